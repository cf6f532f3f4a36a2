// Which of a map's objects mean something to a maze, and where they are.
import { describe } from '@stepcade/core/internal';
import type { Tile } from '../../model/layout';
import { type Role, roleOf } from '../marks';
import type { Legend } from './legend';
import { failMap, ID_BITS, type Layer, type MapObject } from './map';
import { middleOf } from './middle';
import { type Frame, isWithin, tileAt } from './tile-layers';
import { type TileFacts, tileFinder } from './tilesets';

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

/** In the order of the layers, and of the objects in each. */
export function objectMarkers(frame: Frame, legend: Legend): Marker[] {
  const { map } = frame;
  const markers: Marker[] = [];
  const templateCanMatter = templateTest(legend);
  const findTile = tileFinder(map);
  const tileOf = ({ gid }: MapObject) => {
    if ((gid & ID_BITS) === 0) return undefined;
    return findTile(gid & ID_BITS);
  };
  for (const layer of map.layers) {
    for (const [index, object] of layer.objects.entries()) {
      const path = `${layer.path}.objects[${index}]`;
      if (object.template && templateCanMatter(object, layer)) {
        const fix = 'detach it, or export with "Detach templates"';
        failObject(object, path, `is made from the template ${describe(object.template)}, another file; ${fix}`);
      }
      const facts = tileOf(object);
      const meaning = meaningOf(object, facts, layer, legend);
      if (!meaning) continue;
      markers.push({ ...meaning, tile: placeOf(object, facts, layer, frame, path), visible: layer.visible, path });
    }
  }
  return markers;
}

/** A maze to play in that seems to have no monsters may have them as tile objects whose class is in another file. */
export function rejectUnknownClasses({ map }: Frame, legend: Legend): void {
  const findTile = tileFinder(map);
  for (const layer of map.layers) {
    for (const [index, object] of layer.objects.entries()) {
      const id = object.gid & ID_BITS;
      if (id === 0 || legend.marks.has(id) || object.class || object.type || namedRole(object)) continue;
      const { externalFile } = findTile(id);
      if (!externalFile) continue;
      const fix = 'embed that tileset, name its id in the legend, or give the legend "monsters": []';
      const problem = `may be a monster by its class in ${describe(externalFile)}, another file; ${fix}`;
      failObject(object, `${layer.path}.objects[${index}]`, problem);
    }
  }
}

function failObject({ id, name }: MapObject, path: string, problem: string): never {
  const words = ['object', id === undefined ? '' : describe(id), name && describe(name), problem];
  return failMap(path, words.filter(Boolean).join(' '));
}

/** By its name, its class, or the class of its tile if it has none of its own. */
function namedRole(object: MapObject, tile?: TileFacts): Role | undefined {
  const inherited = object.class || object.type ? '' : (tile?.className ?? '');
  const words = [object.name, object.class, object.type, inherited].map((word) => word.trim().toLowerCase());
  return words.find((word): word is Role => ROLES.some((role) => role === word));
}

/** An actor counts even when it is hidden, and nothing else does. */
function meaningOf(object: MapObject, tile: TileFacts | undefined, layer: Layer, legend: Legend): Meaning | undefined {
  const named = namedRole(object, tile);
  if (named) return legend.starts[named] ? undefined : { role: named };
  const id = object.gid & ID_BITS;
  const mark = id === 0 ? undefined : legend.marks.get(id);
  if (mark === undefined) return undefined;
  const role = roleOf(mark);
  if (role) return legend.starts[role] ? undefined : { role, mark };
  return layer.visible && object.visible ? { mark } : undefined;
}

/** Tells whether what an object may have from its template (name, class, tile, shape) could change the layout. */
function templateTest(legend: Legend): (object: MapObject, layer: Layer) => boolean {
  const { marks, starts } = legend;
  const wantsActors = ROLES.some((role) => !starts[role]);
  const namesGround = [...marks].some(([id, mark]) => id !== 0 && !roleOf(mark));
  return (object, layer) => {
    const isKnown = object.name !== '' && (object.class || object.type) !== '' && object.gid !== 0;
    // An object that says itself what it is needs its template only to be placed.
    if (isKnown || namedRole(object)) return meaningOf(object, undefined, layer, legend) !== undefined;
    const mayBeGround = object.gid === 0 ? namesGround : marks.has(object.gid & ID_BITS);
    return wantsActors || (mayBeGround && layer.visible && object.visible);
  };
}

function placeOf(object: MapObject, facts: TileFacts | undefined, layer: Layer, frame: Frame, path: string): Tile {
  if (facts?.externalFile && (object.width === 0 || object.height === 0)) {
    failObject(object, path, `has its size from ${describe(facts.externalFile)}, another file; embed that tileset`);
  }
  const middle = middleOf(object, facts);
  const tile = tileAt(frame, { x: middle.x + layer.offset.x, y: middle.y + layer.offset.y });
  if (!isWithin(frame.map, tile)) failObject(object, path, `is off the map, at x ${tile.x}, y ${tile.y}`);
  return tile;
}
