// Maps as Tiled saves them by default: with external tilesets, with templates, and infinite.
import { deflateSync } from 'node:zlib';
import { fromTiled } from '@stepcade/maze';
import { fromTmx } from '@stepcade/maze/tmx';
import { describe, expect, test } from 'vitest';
import { base64, EMPTY, EMPTY_LAYER, LEGEND, tmxOf } from './maps.fixture';

const FILES = {
  'art/actors.tsx': `\uFEFF<?xml version="1.0"?>
    <tileset name="actors" tilewidth="16" tileheight="16" objectalignment="topleft"><tile id="1" type="monster"/></tileset>`,
  'art/actors.tsj': JSON.stringify({
    type: 'tileset',
    tilewidth: 16,
    tileheight: 16,
    objectalignment: 'topleft',
    tiles: [{ id: 1, class: 'monster' }],
  }),
  'lamp.tx': '<template><object name="lamp" width="8" height="8"><ellipse/></object></template>',
  'parts/start.tx': '<template><object type="eater" width="64" height="64"><point/></object></template>',
  'parts/ghost.tx':
    '<template><tileset firstgid="1" source="../art/actors.tsx"/><object gid="2" width="16" height="16"/></template>',
  'parts/sweet.tj': JSON.stringify({
    type: 'template',
    tileset: { firstgid: 1, source: '../art/actors.tsx' },
    object: { gid: 3 },
  }),
  'broken.tsx': '<tileset objectalignment="middle"/>',
};

function files(path) {
  if (path in FILES) return FILES[path];
  throw new Error('there is no such file');
}

/** The same map in both formats. Its tileset's first id is 11. */
const READERS = {
  fromTiled(objects, source, options) {
    const layers = [{ data: EMPTY }, { objects }];
    const map = { width: 6, height: 6, tilewidth: 16, tileheight: 16, tilesets: [{ firstgid: 11, source }], layers };
    return fromTiled(map, { 13: '.' }, options);
  },
  fromTmx(objects, source, options) {
    const attributesOf = (object) => Object.entries(object).map(([name, value]) => `${name}="${value}"`);
    const group = objects.map((object) => `<object ${attributesOf(object).join(' ')}/>`).join('');
    const body = `<tileset firstgid="11" source="${source}"/>${EMPTY_LAYER}<objectgroup>${group}</objectgroup>`;
    return fromTmx(tmxOf(body), { 13: '.' }, options);
  },
};

const EATER = { name: 'eater', gid: 11, x: 16, y: 48, width: 16, height: 16 };

describe.each(Object.entries(READERS))('%s', (_name, reader) => {
  const read = (objects, source = 'art/actors.tsx') => reader(objects, source, { files });

  test.each(['art/actors.tsx', 'art/actors.tsj'])('an object is aligned and classed by %s', (source) => {
    const layout = read([EATER, { name: 'monster', x: 0, y: 0 }, { gid: 12, x: 32, y: 0 }], source);
    expect([layout.eater, ...layout.monsters]).toEqual([
      { x: 1, y: 3 },
      { x: 0, y: 0 },
      { x: 2, y: 0 },
    ]);
  });

  test.each([
    ['no way to read it', 'art/actors.tsx', undefined, /tileset "art\/actors.tsx": give the option files/],
    ['no such file', 'gone.tsx', { files }, /tileset "gone.tsx": there is no such file/],
    ['no text', 'gone.tsx', { files: () => undefined }, /"gone.tsx": expected its text/],
    ['a damaged file', 'broken.tsx', { files }, /"broken.tsx": .*objectalignment/],
    ['another kind of file', 'lamp.tx', { files }, /"lamp.tx": it is not a tileset/],
  ])('with %s, the tileset is named', (_name, source, options, message) => {
    expect(() => reader([EATER], source, options)).toRefuse('invalid-file', '', message);
  });

  test('a file is read once, and only if it matters', () => {
    const asked = [];
    const noting = (path) => asked.push(path) && files(path);
    reader(
      [
        { name: 'eater', x: 0, y: 0 },
        { gid: 11, type: 'tree' },
      ],
      'gone.tsx',
      { files: noting },
    );
    reader([EATER, { gid: 12, x: 32, y: 0 }], 'art/actors.tsx', { files: noting });
    expect(asked).toEqual(['art/actors.tsx']);
  });

  test('without its tileset, an object of no class is refused, unless the map has no actor at all', () => {
    const unknown = { gid: 12, x: 32, y: 0 };
    expect(() => reader([unknown, { name: 'monster' }], 'gone.tsx')).toRefuse('invalid-file', '', /"gone.tsx"/);
    expect(reader([unknown], 'gone.tsx').monsters).toEqual([]);
  });

  test('an unrelated template changes nothing', () => {
    expect(read([EATER, { template: 'lamp.tx', x: 5, y: 5 }])).toEqual(read([EATER]));
  });

  test('an object has its class, shape and tile from its template', () => {
    const layout = read([
      { template: 'parts/start.tx', x: 20, y: 20 },
      { template: 'parts/ghost.tx', x: 48, y: 16 },
      { template: 'parts/sweet.tj', x: 0, y: 0 },
    ]);
    expect([layout.eater, layout.monsters, layout.tiles[0]]).toEqual([{ x: 1, y: 1 }, [{ x: 3, y: 1 }], '.     ']);
  });

  test('what it says itself comes first', () => {
    const layout = read([
      { template: 'parts/start.tx', class: 'monster', x: 0, y: 0 },
      { template: 'parts/ghost.tx', gid: 11 },
    ]);
    expect([layout.eater, layout.monsters]).toEqual([null, [{ x: 0, y: 0 }]]);
  });
});

describe('an infinite map', () => {
  const chunks = [
    { x: -2, y: -2, width: 2, height: 2, data: [0, 0, 0, 1] },
    { x: 0, y: -2, width: 2, height: 2, data: [0, 0, 2, 0] },
    { x: 0, y: 0, width: 2, height: 2, data: [0, 3, 0, 0] },
  ];
  const cropped = { width: 3, height: 2, tiles: ['#. ', '  o'], eater: { x: 0, y: 1 }, monsters: [] };
  const mapOf = (layer) => ({
    infinite: true,
    width: 999,
    height: 0,
    tilewidth: 16,
    tileheight: 16,
    layers: [layer, { chunks: [] }, { objects: [{ name: 'eater', x: -8, y: 8 }] }],
  });

  test('is cropped to its tiles, and its objects with it', () => {
    expect(fromTiled(mapOf({ chunks }), LEGEND)).toEqual(cropped);
  });

  test.each([
    ['encoding="csv"', String],
    ['encoding="base64" compression="zlib"', (ids) => base64(ids, deflateSync)],
    ['', (ids) => ids.map((id) => `<tile gid="${id}"/>`).join('')],
  ])('is the same from TMX with %j', (format, write) => {
    const stored = chunks.map(
      ({ x, y, data }) => `<chunk x="${x}" y="${y}" width="2" height="2">${write(data)}</chunk>`,
    );
    const layers = `<layer><data ${format}>${stored.join('')}</data></layer><layer><data ${format}/></layer>`;
    const text = tmxOf(`${layers}<objectgroup><object name="eater" x="-8" y="8"/></objectgroup>`, 'infinite="1"');
    expect(fromTmx(text, LEGEND)).toEqual(cropped);
  });

  test.each([
    ['has no tile', [], 'invalid-file', 'layers'],
    ['spans too far', [chunks[0], { ...chunks[0], x: 1e6 }], 'too-large', ''],
    ['has a huge chunk', [{ ...chunks[0], width: 1e6 }], 'too-large', 'layers[0]'],
    ['has a short chunk', [{ ...chunks[0], data: [1] }], 'invalid-file', 'layers[0].chunks[0].data'],
  ])('that %s is refused', (_name, chunks, code, path) => {
    expect(() => fromTiled(mapOf({ chunks }), LEGEND)).toRefuse(code, path);
  });
});

test.each([
  ['project', { __header__: { app: 'LDtk' }, defs: { layers: [] }, levels: [] }],
  ['level', { identifier: 'Level_0', layerInstances: [] }],
])('an LDtk %s is named, with what to do', (_name, document) => {
  expect(() => fromTiled(document, LEGEND)).toRefuse('invalid-file', '', /LDtk.*TMX/);
});
