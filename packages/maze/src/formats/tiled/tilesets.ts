// What a tile object has from its tile and from that tile's tileset.
import { validate } from '@stepcade/core';
import { list, oneOf, safeInteger } from '@stepcade/core/internal';
import * as v from 'valibot';
import { label, MOST_ITEMS, type Point, pixels, pointSchema, type TiledMap } from './map';

const MOST_TILESETS = 1024;

/** For each `objectalignment`, where an object's position is within it, as shares of its width and height. */
const ANCHORS = {
  unspecified: { x: 0, y: 1 },
  topleft: { x: 0, y: 0 },
  top: { x: 0.5, y: 0 },
  topright: { x: 1, y: 0 },
  left: { x: 0, y: 0.5 },
  center: { x: 0.5, y: 0.5 },
  right: { x: 1, y: 0.5 },
  bottomleft: { x: 0, y: 1 },
  bottom: { x: 0.5, y: 1 },
  bottomright: { x: 1, y: 1 },
};

const tileSchema = v.object(
  {
    id: safeInteger(),
    type: label,
    class: label,
    width: pixels,
    height: pixels,
    imagewidth: pixels,
    imageheight: pixels,
  },
  'a tile',
);

/** Before Tiled 1.2, `tiles` was an object with the ids as its keys. */
function asList(tiles: unknown): unknown {
  if (typeof tiles !== 'object' || tiles === null || Array.isArray(tiles)) return tiles;
  return Object.entries(tiles).map(([id, tile]) => ({ ...tile, id: Number(id) }));
}

const tilesetSchema = v.object(
  {
    firstgid: safeInteger(1),
    source: label,
    tilewidth: pixels,
    tileheight: pixels,
    objectalignment: v.optional(oneOf(Object.keys(ANCHORS) as (keyof typeof ANCHORS)[]), 'unspecified'),
    tileoffset: v.optional(pointSchema, {}),
    fillmode: label,
    tiles: v.optional(v.pipe(v.unknown(), v.transform(asList), list(tileSchema, 0, MOST_ITEMS)), []),
  },
  'a tileset',
);

export interface TileFacts {
  readonly className: string;
  readonly width: number;
  readonly height: number;
  readonly anchor: Point;
  /** How far the tile is drawn from its place, at its own size. */
  readonly offset: Point;
  /** Whether it keeps its proportions in an object that has others. */
  readonly keepsAspect: boolean;
  /** The file that holds its tileset, if the map does not. The facts above are then Tiled's defaults. */
  readonly externalFile: string;
}

const readTilesets = (map: TiledMap) =>
  validate(list(tilesetSchema, 0, MOST_TILESETS), map.tilesets, 'invalid-file', 'tilesets')
    .map((tileset) => ({ ...tileset, byId: new Map(tileset.tiles.map((tile) => [tileset.firstgid + tile.id, tile])) }))
    .sort((a, b) => b.firstgid - a.firstgid);

/**
 * Looks a global id up in the map's tilesets, which are read only once an id is asked for. An id in none of them is a
 * plain tile of the map's own size.
 */
export function tileFinder(map: TiledMap): (id: number) => TileFacts {
  let tilesets: ReturnType<typeof readTilesets> | undefined;
  return (id) => {
    tilesets ??= readTilesets(map);
    const tileset = tilesets.find(({ firstgid }) => firstgid <= id);
    const tile = tileset?.byId.get(id);
    return {
      className: tile?.class || tile?.type || '',
      width: tile?.width || tile?.imagewidth || tileset?.tilewidth || map.tilewidth,
      height: tile?.height || tile?.imageheight || tileset?.tileheight || map.tileheight,
      anchor: ANCHORS[tileset?.objectalignment ?? 'unspecified'],
      offset: tileset?.tileoffset ?? { x: 0, y: 0 },
      keepsAspect: tileset?.fillmode === 'preserve-aspect-fit',
      externalFile: tileset?.tilewidth ? '' : (tileset?.source ?? ''),
    };
  };
}
