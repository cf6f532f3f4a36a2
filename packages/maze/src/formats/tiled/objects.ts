// Which of a map's objects mean something to a maze, and where they are.
import { validate } from '@stepcade/core';
import { describe, isRecord } from '@stepcade/core/internal';
import * as v from 'valibot';
import type { Tile } from '../../model/layout';
import { type Role, roleOf } from '../marks';
import type { Open } from './files';
import type { Legend } from './legend';
import { failMap, ID_BITS, type Layer, label, type MapObject, objectSchema } from './map';
import { middleOf } from './middle';
import { type Frame, isWithin, tileAt } from './tile-layers';
import { referenceSchema, type TileOfObject, type Tilesets } from './tilesets';

interface Meaning {
  /** Who starts here. */
  readonly role?: Role;
  /** What the tile becomes. An actor that is known by its name or class leaves the tile as it is. */
  readonly mark?: string;
}

/** Something in the map that places an actor, changes a tile, or both. */
export interface Marker extends Meaning {
  readonly tile: Tile;
  /** Whether its layer is shown. */
  readonly visible: boolean;
  /** Where it is in the map's document. */
  readonly path: string;
}

const ROLES: readonly Role[] = ['eater', 'monster'];

/** An object, with all that it has from its template. */
interface Found {
  readonly object: MapObject;
  readonly tile: TileOfObject | undefined;
}

const instanceSchema = v.object({ ...objectSchema.entries, template: label }, 'an object');

const templateSchema = v.object({
  object: v.custom<object>(isRecord, 'an object'),
  tileset: v.optional(referenceSchema),
});

/** In the order of the layers, and of the objects in each. */
export function objectMarkers(frame: Frame, legend: Legend, tilesets: Tilesets, open: Open): Marker[] {
  const markers: Marker[] = [];
  const wantsActors = ROLES.some((role) => !legend.starts[role]);
  const namesGround = [...legend.marks].some(([id, mark]) => id !== 0 && !roleOf(mark));
  for (const layer of frame.map.layers) {
    for (const [index, fields] of layer.objects.entries()) {
      const path = `${layer.path}.objects[${index}]`;
      const own = validate(instanceSchema, fields, 'invalid-file', path);
      const id = own.gid & ID_BITS;
      const mayBeGround = layer.visible && own.visible && (id === 0 ? namesGround : legend.marks.has(id));
      // No file is opened for an object that can be neither an actor nor a tile.
      if (!wantsActors && !mayBeGround) continue;
      const plain = { object: own, tile: id === 0 ? undefined : tilesets.tile(id) };
      const isWhole = own.name !== '' && (own.class || own.type) !== '' && id !== 0;
      const needsTemplate = own.template !== '' && (!isWhole || meaningOf(plain, layer, legend, wantsActors));
      const found = needsTemplate ? fromTemplate(own.template, fields as object, plain, tilesets, open) : plain;
      const meaning = meaningOf(found, layer, legend, wantsActors);
      if (meaning) markers.push({ ...meaning, tile: placeOf(found, layer, frame, path), visible: layer.visible, path });
    }
  }
  return markers;
}

/** What an object gives itself overrides its template. */
function fromTemplate(file: string, fields: object, plain: Found, tilesets: Tilesets, open: Open): Found {
  const template = open('template', file, (content) => {
    const checked = validate(templateSchema, content, 'invalid-file');
    validate(objectSchema, checked.object, 'invalid-file', 'object');
    return checked;
  });
  // Tiled has called a class `type` and `class` by turns, and either overrides both.
  const ownClass = (plain.object.class || plain.object.type) && { class: '', type: '' };
  const object = validate(objectSchema, { ...template.object, ...ownClass, ...fields }, 'invalid-file');
  const id = object.gid & ID_BITS;
  if (plain.tile || id === 0) return { object, tile: plain.tile };
  return { object, tile: template.tileset ? tilesets.tileOfTemplate(id, template.tileset, file) : tilesets.tile(id) };
}

/** By its name, its class, or the class of its tile if it has none of its own. */
function namedRole({ object, tile }: Found, asksTile: boolean): Role | undefined {
  const roleCalled = (word: string) => ROLES.find((role) => role === word.trim().toLowerCase());
  const named = roleCalled(object.name) ?? roleCalled(object.class) ?? roleCalled(object.type);
  const inherits = !named && asksTile && !object.class && !object.type;
  return inherits && tile ? roleCalled(tile.className()) : named;
}

/** An actor counts even when it is hidden, and nothing else does. */
function meaningOf(found: Found, layer: Layer, legend: Legend, wantsActors: boolean): Meaning | undefined {
  const id = found.tile?.id ?? 0;
  const mark = id === 0 ? undefined : legend.marks.get(id);
  const named = namedRole(found, wantsActors || mark !== undefined);
  if (named) return legend.starts[named] ? undefined : { role: named };
  if (mark === undefined) return undefined;
  const role = roleOf(mark);
  if (role) return legend.starts[role] ? undefined : { role, mark };
  return layer.visible && found.object.visible ? { mark } : undefined;
}

function placeOf({ object, tile }: Found, layer: Layer, frame: Frame, path: string): Tile {
  const middle = middleOf(object, tile?.facts());
  const place = tileAt(frame, { x: middle.x + layer.offset.x, y: middle.y + layer.offset.y });
  if (isWithin(frame, place)) return place;
  const names = [object.id === undefined ? '' : describe(object.id), object.name && describe(object.name)];
  return failMap(
    path,
    `${['object', ...names].filter(Boolean).join(' ')} is off the map, at x ${place.x}, y ${place.y}`,
  );
}
