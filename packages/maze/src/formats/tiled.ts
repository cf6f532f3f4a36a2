import { validate } from '@stepcade/core';
import { describe, integer, list, object, oneOf, parseJson, safeInteger } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { type Layout, MOST_MONSTERS, type Tile, tileSchema, trustedLayout } from '../model/layout';
import { checkSize, MAZE_CHARACTERS, readRows } from './text';

/** What a Tiled map's tiles mean, and where the actors start if the map does not say. */
export interface TiledLegend {
  /** A character of the text format for each global tile id. Ids that are left out are walls, but 0 is floor. */
  readonly [id: number]: string;
  readonly eater?: Tile;
  readonly monsters?: readonly Tile[];
}

/** The top four bits of an id say how the tile is flipped or turned. */
const ID_BITS = 0x0fffffff;
const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

const label = v.optional(v.string('text'), '');
const pixels = v.optional(v.pipe(v.number('a number'), v.finite('a number')), 0);
const globalId = integer(0, 0xffffffff);

const mapSchema = v.object(
  {
    width: safeInteger(1),
    height: safeInteger(1),
    tilewidth: v.optional(safeInteger(1), 1),
    tileheight: v.optional(safeInteger(1), 1),
    orientation: v.optional(oneOf(['orthogonal'])),
    infinite: v.optional(v.literal(false, 'false, since infinite maps are not read')),
    layers: list(v.unknown(), 1, 256),
  },
  'a Tiled map in JSON',
);

const layerSchema = v.object(
  {
    visible: v.optional(v.boolean('true or false'), true),
    encoding: v.optional(oneOf(['csv', 'base64'])),
    compression: v.optional(v.literal('', 'none: save the layer as CSV or as uncompressed Base64')),
    data: v.optional(v.union([v.string(), list(globalId, 1, 65_536)], 'tile ids')),
    layers: v.optional(list(v.unknown(), 0, 256), []),
    objects: v.optional(
      list(
        v.object({
          name: label,
          type: label,
          class: label,
          gid: v.optional(globalId),
          x: pixels,
          y: pixels,
          width: pixels,
          height: pixels,
        }),
        0,
        65_536,
      ),
      [],
    ),
  },
  'a layer',
);

const startsSchema = object({
  eater: v.optional(tileSchema),
  monsters: v.optional(list(tileSchema, 0, MOST_MONSTERS)),
});
const markSchema = v.picklist([...MAZE_CHARACTERS], 'a space or one of #%.oPG1234-_');

type Layer = v.InferOutput<typeof layerSchema> & { path: string };

const failFile = (path: string, problem: string) => fail('invalid-file', path, problem, 'Tiled map');

/**
 * Reads a map that [Tiled](https://www.mapeditor.org) saved as JSON, from text or a parsed value. Of its visible tile
 * layers, the top one that has a tile counts. An actor starts on a tile that the legend reads as one, or at an object
 * whose name or class is `eater` or `monster`. Starts in the legend take the place of those.
 */
export function fromTiled(map: unknown, legend: TiledLegend): Layout {
  const { marks, starts } = readLegend(legend);
  const document = validate(mapSchema, typeof map === 'string' ? parseJson(map) : map, 'invalid-file');
  const { width, height } = document;
  checkSize(width, height);
  const layers = flatten(document.layers, '', { left: 256 });
  if (!layers.some(({ data }) => data !== undefined)) failFile('layers', 'there is no visible tile layer');

  const ids = new Uint32Array(width * height);
  for (const { data, path } of layers) {
    if (data === undefined) continue;
    const layerIds = typeof data === 'string' ? decodeIds(data, `${path}.data`) : data;
    if (layerIds.length !== ids.length)
      failFile(`${path}.data`, `expected ${ids.length} tiles, got ${layerIds.length}`);
    for (let at = 0; at < ids.length; at++) ids[at] = layerIds[at] & ID_BITS || ids[at];
  }
  const text = Array.from(ids, (id) => marks.get(id) ?? (id === 0 ? ' ' : '#')).join('');
  const rows = Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width));
  const drawn = readRows(rows, ({ x, y }) => `x ${x}, y ${y}`);

  const objectsOf = (role: string) =>
    layers
      .flatMap(({ objects }) => objects)
      .filter((object) => [object.name, object.type, object.class].some((word) => word.toLowerCase() === role))
      .map((object) => ({
        x: Math.floor((object.x + object.width / 2) / document.tilewidth),
        // An object that is a tile hangs from its bottom edge, and any other from its top.
        y: Math.floor((object.y + (object.gid ? -object.height : object.height) / 2) / document.tileheight),
      }));
  const eaters = starts.eater ? [starts.eater] : [...(drawn.eater ? [drawn.eater] : []), ...objectsOf('eater')];
  if (eaters.length > 1) failFile('layers', `there is a second eater at x ${eaters[1].x}, y ${eaters[1].y}`);
  const monsters = (starts.monsters ?? [...drawn.monsters, ...objectsOf('monster')]).sort(
    (a, b) => a.y - b.y || a.x - b.x,
  );
  return trustedLayout({ ...drawn, eater: eaters[0] ?? null, monsters });
}

function readLegend(legend: TiledLegend) {
  const entries = Object.entries(
    validate(v.record(v.string(), v.unknown(), 'an object'), legend, 'invalid-argument', 'legend'),
  );
  const isId = ([key]: [string, unknown]) => /^\d+$/.test(key);
  const markOf = ([id, mark]: [string, unknown]) =>
    [+id, validate(markSchema, mark, 'invalid-argument', `legend.${id}`)] as const;
  const others = Object.fromEntries(entries.filter((entry) => !isId(entry)));
  return {
    marks: new Map(entries.filter(isId).map(markOf)),
    starts: validate(startsSchema, others, 'invalid-argument', 'legend'),
  };
}

/** The visible layers from the bottom up, those in groups included. */
function flatten(layers: readonly unknown[], within: string, budget: { left: number }): Layer[] {
  return layers.flatMap((input, index) => {
    const path = `${within}layers[${index}]`;
    if (budget.left-- === 0) failFile('layers', 'there are more than the limit of 256');
    const layer = validate(layerSchema, input, 'invalid-file', path);
    return layer.visible ? [{ ...layer, path }, ...flatten(layer.layers, `${path}.`, budget)] : [];
  });
}

/** Base64 of little-endian 32-bit ids. `atob` is not part of the language. */
function decodeIds(text: string, path: string): number[] {
  if (text.length > 400_000) failFile(path, 'it holds more tiles than the map');
  const ids: number[] = [];
  let [bits, held, bytes] = [0, 0, 0];
  for (const digit of text.replace(/[\s=]/g, '')) {
    if (!BASE64.includes(digit)) failFile(path, `expected Base64, got ${describe(digit)}`);
    bits = (bits << 6) | BASE64.indexOf(digit);
    held += 6;
    if (held < 8) continue;
    held -= 8;
    ids[bytes >> 2] |= ((bits >> held) & 0xff) << (8 * (bytes & 3));
    bytes++;
  }
  return ids;
}
