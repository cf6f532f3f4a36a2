// The model of a map that both formats are read into. Its names are those of Tiled's JSON.
// What only some maps need (a layer's data and objects, the tilesets) is checked where it is used, so that it never stops the rest.
import { validate } from '@stepcade/core';
import { flag, integer, isRecord, list, safeInteger } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { checkSize } from '../marks';

/** The top four bits of a global id say how the tile is flipped or turned, which moves no tile's middle. */
export const ID_BITS = 0x0fffffff;

export const MOST_ITEMS = 65_536;
const MOST_LAYERS = 256;

export const label = v.optional(v.string('expected text'), '');
export const pixels = v.optional(v.pipe(v.number('a number'), v.finite('a number')), 0);
export const globalId = integer(0, 0xffffffff);
export const pointSchema = v.object({ x: pixels, y: pixels }, 'a point');

export const objectSchema = v.object(
  {
    id: v.optional(v.unknown()),
    name: label,
    type: label,
    class: label,
    gid: v.optional(globalId, 0),
    visible: v.optional(flag(), true),
    x: pixels,
    y: pixels,
    width: pixels,
    height: pixels,
    rotation: pixels,
    point: v.optional(flag(), false),
    polygon: v.optional(list(pointSchema, 0, MOST_ITEMS)),
    polyline: v.optional(list(pointSchema, 0, MOST_ITEMS)),
  },
  'an object',
);

const coordinate = integer(-1e9, 1e9);
const chunkSchema = v.object(
  { x: coordinate, y: coordinate, width: safeInteger(1), height: safeInteger(1), data: v.unknown() },
  'a chunk',
);

const layerSchema = v.object(
  {
    visible: v.optional(flag(), true),
    x: pixels,
    y: pixels,
    offsetx: pixels,
    offsety: pixels,
    encoding: label,
    compression: label,
    data: v.optional(v.unknown()),
    chunks: v.optional(list(chunkSchema, 0, MOST_ITEMS)),
    layers: v.optional(list(v.unknown(), 0, MOST_LAYERS), []),
    objects: v.optional(list(v.unknown(), 0, MOST_ITEMS), []),
  },
  'a layer',
);

const mapSchema = v.object(
  {
    orientation: v.optional(v.literal('orthogonal', 'expected orthogonal, since a maze has square tiles')),
    infinite: v.optional(flag(), false),
    width: safeInteger(),
    height: safeInteger(),
    tilewidth: v.optional(safeInteger(1), 1),
    tileheight: v.optional(safeInteger(1), 1),
    tilesets: v.optional(v.unknown(), []),
    layers: list(v.unknown(), 1, MOST_LAYERS),
  },
  'a Tiled map',
);

/** A place or a distance in pixels. */
export type Point = v.InferOutput<typeof pointSchema>;

export type MapObject = v.InferOutput<typeof objectSchema>;

/** What a layer has from the groups that it is in as well as from itself. */
interface Inherited {
  readonly visible: boolean;
  readonly offset: Point;
}

export type Layer = v.InferOutput<typeof layerSchema> & Inherited & { readonly path: string };

export interface TiledMap extends Omit<v.InferOutput<typeof mapSchema>, 'layers'> {
  /** From the bottom up, with those in groups and those that are hidden. */
  readonly layers: readonly Layer[];
}

export function failMap(path: string, problem: string): never {
  return fail('invalid-file', path, problem, 'Tiled map');
}

export function readMap(document: unknown): TiledMap {
  if (isRecord(document) && ['__header__', 'defs', 'layerInstances'].some((name) => name in document)) {
    failMap('', "this is LDtk's format; turn on Tiled export in its project settings, and read the TMX file");
  }
  const map = validate(mapSchema, document, 'invalid-file');
  if (!map.infinite) {
    for (const side of ['width', 'height'] as const) validate(safeInteger(1), map[side], 'invalid-file', side);
    checkSize(map.width, map.height);
  }
  const layers: Layer[] = [];
  const addLayers = (inputs: readonly unknown[], prefix: string, group: Inherited) => {
    for (const [index, input] of inputs.entries()) {
      if (layers.length === MOST_LAYERS) failMap('layers', `there are more than the limit of ${MOST_LAYERS}`);
      const path = `${prefix}layers[${index}]`;
      const own = validate(layerSchema, input, 'invalid-file', path);
      const offset = { x: group.offset.x + own.offsetx, y: group.offset.y + own.offsety };
      const layer = { ...own, path, offset, visible: group.visible && own.visible };
      layers.push(layer);
      addLayers(own.layers, `${path}.`, layer);
    }
  };
  addLayers(map.layers, '', { visible: true, offset: { x: 0, y: 0 } });
  return { ...map, layers };
}
