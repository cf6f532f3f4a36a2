// What a tile object has from its tile and from that tile's tileset.
import { validate } from '@stepcade/core';
import { isRecord, list, oneOf, safeInteger } from '@stepcade/core/internal';
import * as v from 'valibot';
import { type Open, pathFrom } from './files';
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
  if (!isRecord(tiles)) return tiles;
  return Object.entries(tiles).map(([id, tile]) => ({ ...(tile as object), id: Number(id) }));
}

const tilesetSchema = v.object(
  {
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
}

/** How a map or a template lists a tileset. It is either written out there, or in the file `source`. */
export const referenceSchema = v.looseObject({ firstgid: safeInteger(1), source: label }, 'a tileset');

type Reference = v.InferOutput<typeof referenceSchema>;

function readTileset(fields: unknown, path: string) {
  const tileset = validate(tilesetSchema, fields, 'invalid-file', path);
  return { ...tileset, byId: new Map(tileset.tiles.map((tile) => [tile.id, tile])) };
}

/** A tile object's tile. */
export interface TileOfObject {
  /** Its global id in the map, or 0 if it comes with a template, from a tileset that the map does not have. */
  readonly id: number;
  /** This may open a file, so it is asked only where the answer matters. */
  facts(): TileFacts;
  /** The same, but a file that cannot be had is only noted, for `requireClasses`. */
  className(): string;
}

export type Tilesets = ReturnType<typeof tilesetsOf>;

/** Nothing is read until a tile is asked for. */
export function tilesetsOf(map: TiledMap, open: Open) {
  let references: Reference[] | undefined;
  const embedded = new Map<Reference, ReturnType<typeof readTileset>>();

  function listed(): Reference[] {
    references ??= validate(list(referenceSchema, 0, MOST_TILESETS), map.tilesets, 'invalid-file', 'tilesets');
    return references;
  }

  function tilesetAt(reference: Reference) {
    // Some tools embed a tileset, and name its file too.
    if (reference.source && !reference.tilewidth)
      return open('tileset', reference.source, (fields) => readTileset(fields, ''));
    const tileset = embedded.get(reference) ?? readTileset(reference, `tilesets[${listed().indexOf(reference)}]`);
    embedded.set(reference, tileset);
    return tileset;
  }

  /** An id in no tileset is a plain tile of the map's own size. */
  function factsIn(reference: Reference | undefined, id: number): TileFacts {
    const tileset = reference && tilesetAt(reference);
    const tile = reference && tileset?.byId.get(id - reference.firstgid);
    return {
      className: tile?.class || tile?.type || '',
      width: tile?.width || tile?.imagewidth || tileset?.tilewidth || map.tilewidth,
      height: tile?.height || tile?.imageheight || tileset?.tileheight || map.tileheight,
      anchor: ANCHORS[tileset?.objectalignment ?? 'unspecified'],
      offset: tileset?.tileoffset ?? { x: 0, y: 0 },
      keepsAspect: tileset?.fillmode === 'preserve-aspect-fit',
    };
  }

  function holderOf(id: number): Reference | undefined {
    const earlier = listed().filter(({ firstgid }) => firstgid <= id);
    return earlier.sort((a, b) => b.firstgid - a.firstgid)[0];
  }

  let unknownClass: unknown;

  function tileOf(id: number, facts: () => TileFacts): TileOfObject {
    function className(): string {
      try {
        return facts().className;
      } catch (error) {
        unknownClass ??= error;
        return '';
      }
    }
    return { id, facts, className };
  }

  return {
    tile: (id: number) => tileOf(id, () => factsIn(holderOf(id), id)),

    /** Throws if some object's class could not be found out. */
    requireClasses(): void {
      if (unknownClass) throw unknownClass;
    },

    /** A template numbers the tiles of its tileset in its own way. */
    tileOfTemplate(id: number, own: Reference, template: string): TileOfObject {
      const source = pathFrom(template, own.source);
      const inMap = listed().find((reference) => pathFrom('', reference.source) === source);
      return tileOf(inMap ? id - own.firstgid + inMap.firstgid : 0, () =>
        factsIn({ firstgid: own.firstgid, source }, id),
      );
    },
  };
}
