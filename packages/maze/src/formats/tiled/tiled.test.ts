import { deflateSync, gzipSync } from 'node:zlib';
import { fromTiled } from '@stepcade/maze';
import { fromTmx } from '@stepcade/maze/tmx';
import { describe, expect, test } from 'vitest';
import { base64, EMPTY, LEGEND, oneTile, read, tileset, tmxOf } from './maps.fixture';

describe('an object is under its middle', () => {
  const tile = { gid: 9, width: 16, height: 16 };
  const large = { gid: 9, width: 48, height: 48 };

  test.each([
    ['a tile of size 0', { gid: 9 }, {}, 3, 2],
    ['a large tile of size 0', { gid: 9 }, tileset({ tilewidth: 48, tileheight: 48 }), 4, 1],
    ['an image of size 0', { gid: 9 }, tileset({ tiles: [{ id: 8, imagewidth: 48, imageheight: 16 }] }), 4, 2],
    ['a flipped tile', { ...tile, gid: 0xc0000009 }, {}, 3, 2],
    ['a tile aligned at the top left', tile, tileset({ objectalignment: 'topleft' }), 3, 3],
    ['a tile aligned at the bottom right', tile, tileset({ objectalignment: 'bottomright' }), 2, 2],
    ['a tile aligned at the top', large, tileset({ objectalignment: 'top' }), 3, 4],
    ['a tile aligned at the top right', large, tileset({ objectalignment: 'topright' }), 1, 4],
    ['a tile aligned at the left', large, tileset({ objectalignment: 'left' }), 4, 3],
    ['a tile aligned at the centre', large, tileset({ objectalignment: 'center' }), 3, 3],
    ['a tile aligned at the right', large, tileset({ objectalignment: 'right' }), 1, 3],
    ['a tile aligned at the bottom left', large, tileset({ objectalignment: 'bottomleft' }), 4, 1],
    ['a tile aligned at the bottom', large, tileset({ objectalignment: 'bottom' }), 3, 1],
    ['a tall image of size 0', { gid: 9 }, tileset({ tiles: [{ id: 8, imageheight: 48 }] }), 3, 1],
    ['a tall tile with an offset', { ...tile, height: 48 }, tileset({ tileoffset: { y: 16 } }), 3, 4],
    [
      'one that keeps its proportions',
      { ...tile, height: 48 },
      tileset({ tileoffset: { x: 16, y: 16 }, fillmode: 'preserve-aspect-fit' }),
      4,
      2,
    ],
    ['a tile with an offset', tile, tileset({ tileoffset: { x: -16, y: 16 } }), 2, 3],
    ['a stretched tile with an offset', { ...tile, width: 32 }, tileset({ tileoffset: { x: -16 } }), 2, 2],
    ['a tile turned a quarter', { ...tile, rotation: 90 }, {}, 3, 3],
    ['a tile turned back a quarter', { ...tile, rotation: -90 }, {}, 2, 2],
    ['a rectangle turned a half', { width: 32, height: 32, rotation: 180 }, {}, 2, 2],
    ['a line turned 330 degrees', { width: 80, rotation: 330 }, {}, 5, 1],
    ['an ellipse', { ellipse: true, width: 48, height: 16 }, {}, 4, 3],
    ['a point', { point: true, width: 48, height: 48 }, {}, 3, 3],
    [
      'a polygon',
      {
        polygon: [
          { x: 0, y: 0 },
          { x: -48, y: 0 },
          { x: 0, y: 48 },
        ],
      },
      {},
      1,
      4,
    ],
    [
      'a polyline',
      {
        polyline: [
          { x: 0, y: 0 },
          { x: 48, y: 0 },
        ],
      },
      {},
      4,
      3,
    ],
  ])('%s at 48, 48', (_name, object, more, x, y) => {
    expect(read([{ objects: [{ name: 'eater', x: 48, y: 48, ...object }] }], more).eater).toEqual({ x, y });
  });

  test("its layer's offset moves it, and so does each group's", () => {
    const layer = { offsetx: 32, offsety: 16, objects: [{ name: 'eater', x: 16, y: 16, width: 16, height: 16 }] };
    expect(read([layer]).eater).toEqual({ x: 3, y: 2 });
    expect(read([{ offsetx: 16, layers: [{ offsety: 32, layers: [layer] }] }]).eater).toEqual({ x: 4, y: 4 });
  });
});

describe('what an object is', () => {
  const objects = (...list) => [{ objects: list.map((object) => ({ x: 16, y: 32, ...object })) }];

  test.each([
    ['type', [{ id: 8, type: 'monster' }]],
    ['class', [{ id: 8, class: 'Monster' }]],
    ['type, before Tiled 1.2', { 8: { type: 'monster' } }],
  ])("it inherits its tile's %s, unless it has a class", (_name, tiles) => {
    expect(read(objects({ gid: 9 }), tileset({ tiles })).monsters).toEqual([{ x: 1, y: 1 }]);
    expect(read(objects({ gid: 9, type: 'statue' }), tileset({ tiles })).monsters).toEqual([]);
  });

  test('its tile is in the last tileset that starts at or below its id', () => {
    const tilesets = [{ firstgid: 1 }, { firstgid: 9, tiles: [{ id: 0, type: 'eater' }] }, { firstgid: 10 }];
    expect(read(objects({ gid: 9 }), { tilesets }).eater).toEqual({ x: 1, y: 1 });
  });

  test('a tile object marks a tile if the legend names its id, and otherwise nothing', () => {
    const layout = read(objects({ gid: 2 }, { gid: 3, x: 32 }, { gid: 9, x: 48 }, { gid: 5, x: 64 }));
    expect(layout.tiles[1]).toBe(' .o   ');
    expect(layout.monsters).toEqual([{ x: 4, y: 1 }]);
  });

  test('an actor by name leaves the candy under it, and counts once', () => {
    const layout = read([{ data: oneTile(2, 1, 1) }, ...objects({ name: 'monster', gid: 5 })]);
    expect(layout.tiles[1]).toBe(' .    ');
    expect(layout.monsters).toHaveLength(1);
  });

  test('a name may have spaces round it, and monsters are listed in reading order', () => {
    const { monsters } = read(objects({ name: ' Monster ', x: 48 }, { name: 'monster' }, { name: 'monster', x: 64 }));
    expect(monsters.map(({ x }) => x)).toEqual([1, 3, 4]);
  });

  test("the legend's eater stands in for any number of marked ones", () => {
    const layers = [{ data: oneTile(4, 1, 1).with(0, 4) }];
    expect(read(layers, {}, { ...LEGEND, eater: { x: 5, y: 5 } }).eater).toEqual({ x: 5, y: 5 });
  });

  test('a tile object on the same tile is one actor', () => {
    expect(read([{ data: oneTile(4, 1, 1) }, ...objects({ gid: 4 })]).eater).toEqual({ x: 1, y: 1 });
  });
});

describe('what is hidden', () => {
  const hidden = (layer) => ({ visible: false, layers: [layer] });

  test('actors count, and candy does not', () => {
    const objects = [{ name: 'eater' }, { gid: 5, x: 16, y: 16 }, { gid: 2, x: 32, y: 16 }];
    const layout = read([hidden({ objects }), { objects: [{ gid: 2, x: 48, y: 16, visible: false }] }]);
    expect(layout.eater).toEqual({ x: 0, y: 0 });
    expect(layout.monsters).toEqual([{ x: 1, y: 0 }]);
    expect(layout.tiles[0]).toBe('      ');
  });

  test('a tile layer gives its actors and not its walls', () => {
    const layout = read([hidden({ data: oneTile(4, 1, 0).with(0, 1).with(2, 5) })]);
    expect(layout.eater).toEqual({ x: 1, y: 0 });
    expect(layout.monsters).toEqual([{ x: 2, y: 0 }]);
    expect(layout.tiles[0]).toBe('      ');
  });

  test('the monsters of several layers add up', () => {
    const layout = read([hidden({ data: oneTile(5, 0, 0) }), hidden({ data: oneTile(5, 1, 0) })]);
    expect(layout.monsters).toHaveLength(2);
  });

  test('a draft gives way to what is shown', () => {
    const shown = { data: oneTile(4, 1, 1).with(0, 5) };
    const draft = hidden({ data: oneTile(4, 2, 2).with(1, 5), objects: [{ name: 'eater' }] });
    expect(read([shown, draft])).toEqual(read([shown]));
  });
});

describe('tile layers', () => {
  test.each([
    [{ offsetx: 32, offsety: -16 }, 3, 0],
    [{ offsetx: 1, offsety: -7 }, 1, 1],
    [{ x: 1 }, 2, 1],
    [{ y: 2 }, 1, 3],
  ])('one moved by %j has its tiles under their middles', (offset, x, y) => {
    expect(read([{ data: oneTile(4, 1, 1), ...offset }]).eater).toEqual({ x, y });
  });

  test('a maze that is moved as a whole is the same maze', () => {
    const layers = [{ data: oneTile(1, 5, 5) }, { objects: [{ name: 'eater', x: 20, y: 20 }] }];
    expect(read([], { layers: [{ offsetx: 40, offsety: 8, layers }] })).toEqual(read([], { layers }));
  });

  const ids = oneTile(4, 1, 1).with(0, 0x80000002);
  const expected = () => read([{ data: ids }]);

  test.each([
    ['', undefined],
    ['zlib', deflateSync],
    ['gzip', gzipSync],
  ])('Base64 with compression %j reads the same in both formats', (compression, compress) => {
    const data = base64(ids, compress);
    const tmx = tmxOf(`<layer><data encoding="base64" compression="${compression}">\n  ${data}\n</data></layer>`);
    expect(read([{ encoding: 'base64', compression, data }])).toEqual(expected());
    expect(fromTmx(tmx, LEGEND)).toEqual(expected());
  });

  test.each([
    ['CSV', `<data encoding="csv">\r\n${ids.join(',\r\n')}\r\n</data>`],
    ['elements', `<data>${ids.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('')}</data>`],
  ])('so does TMX with %s', (_name, data) =>
    expect(fromTmx(tmxOf(`<layer>${data}</layer>`), LEGEND)).toEqual(expected()),
  );

  test.each([
    ['zlib', deflateSync],
    ['gzip', gzipSync],
  ])('the largest layer inflates from %s', (compression, compress) => {
    const data = Array.from({ length: 65_536 }, (_, at) => 6 + ((at * at) % 9973));
    const layers = [{ compression, data: base64(data.with(-1, 4), compress) }];
    expect(fromTiled({ width: 256, height: 256, layers }, LEGEND).eater).toEqual({ x: 255, y: 255 });
  });
});

describe('refusals', () => {
  const external = { tilesets: [{ firstgid: 1, source: 'a.tsx' }] };
  const zlib = (data) => ({ compression: 'zlib', data });
  const stored = deflateSync(Buffer.alloc(144), { level: 0 });
  const wrongCrc = gzipSync(Buffer.alloc(144)).map((byte, at, { length }) => (at === length - 8 ? byte ^ 1 : byte));

  test.each([
    [{ objects: [{ name: 'eater', y: -1 }] }, {}, 'layers[1].objects[0]', /off the map, at x 0, y -1/],
    [{ objects: [{ name: 'eater', y: 96 }] }, {}, 'layers[1].objects[0]', /off the map, at x 0, y 6/],
    [{ objects: [7] }, {}, 'layers[1].objects[0]', /expected an object/],
    [{ objects: [{ name: 7 }] }, {}, 'layers[1].objects[0].name', /expected text/],
    [{ objects: [{ x: Infinity }] }, {}, 'layers[1].objects[0].x', /expected a number/],
    [{ objects: [{ polygon: [7] }] }, {}, 'layers[1].objects[0].polygon[0]', /expected a point/],
    [{ objects: [{ gid: 2 }] }, { tilesets: [7] }, 'tilesets[0]', /expected a tileset/],
    [{ objects: [{ gid: 2 }] }, tileset({ tiles: [7] }), 'tilesets[0].tiles[0]', /expected a tile,/],
    [{ objects: [{ gid: 2 }] }, tileset({ tiles: 7 }), 'tilesets[0].tiles', /got 7/],
    [{ objects: [{ gid: 2 }] }, tileset({ tiles: null }), 'tilesets[0].tiles', /got null/],
    [{ encoding: 'csv', data: '1e1' }, {}, 'layers[1].data[0]', /got "1e1"/],
    [{ data: 'AAAA' }, {}, 'layers[1].data', /expected 144 bytes, got 3/],
    [{ data: 'AA*A' }, {}, 'layers[1].data', /expected Base64, got "\*"/],
    [{ data: 'AAAAA' }, {}, 'layers[1].data', /Base64 is cut short/],
    [zlib('eJw='), {}, 'layers[1].data', /cut short or damaged/],
    [{ compression: 'gzip', data: wrongCrc.toString('base64') }, {}, 'layers[1].data', /damaged/],
    [{ objects: [{ name: 'eater', x: -1 }] }, {}, 'layers[1].objects[0]', /"eater" is off the map, at x -1, y 0/],
    [{ data: oneTile(1, 0, 0), objects: [{ name: 'eater' }] }, {}, 'layers[1].objects[0]', /not on open ground/],
    [{ data: oneTile(2, 5, 0), offsetx: 16 }, {}, 'layers[1]', /moves tile 2 off the map/],
    [{ compression: 'zstd', data: 'AAAA' }, {}, 'layers[1].compression', /got "zstd"; choose another/],
    [{ encoding: 'hex', data: '00' }, {}, 'layers[1].encoding', /got "hex"/],
    [zlib(base64(EMPTY, deflateSync).slice(0, 12)), {}, 'layers[1].data', /cut short or damaged/],
    [zlib(Buffer.from(stored.with(20, 1)).toString('base64')), {}, 'layers[1].data', /damaged/],
    [{ objects: [{ gid: 2 }] }, tileset({ objectalignment: 'up' }), 'tilesets[0].objectalignment', /got "up"/],
  ])('map %# names its fault', (layer, more, path, message) =>
    expect(() => read([layer], more)).toRefuse('invalid-file', path, message),
  );

  test.each([
    ['a hidden layer in zstd', { visible: false, compression: 'zstd', data: 'AAAA' }, { 2: '.' }],
    ['a template of another thing', { objects: [{ template: 'a.tx', name: 'oak', type: 'tree', gid: 9 }] }, LEGEND],
    [
      'a template, when the legend says all',
      { objects: [{ template: 'a.tx' }] },
      { eater: { x: 0, y: 0 }, monsters: [] },
    ],
    ['scenery off the map', { objects: [{ gid: 9, class: 'tree', x: -99 }] }, LEGEND],
  ])('%s cannot matter, and is not refused', (_name, layer, legend) => {
    expect(read([layer], external, legend)).toEqual(read([], {}, legend));
  });

  test.each([
    ['zlib', deflateSync],
    ['gzip', gzipSync],
  ])('%s that inflates past the map is stopped', (compression, compress) => {
    const data = compress(Buffer.alloc(20_000_000)).toString('base64');
    expect(() => read([{ compression, data }])).toRefuse('too-large', 'layers[1].data', /inflates past the 144 bytes/);
  });

  test('an actor cannot start in a door', () => {
    const layers = [{ data: oneTile(6, 0, 0), objects: [{ name: 'eater' }] }];
    expect(() => read(layers, {}, { 6: '-' })).toRefuse('invalid-file', 'layers[1].objects[0]', /not on open ground/);
  });

  test('a layer is held to a length', () => {
    expect(() => read([{ data: ' '.repeat(1_000_001) }])).toRefuse('too-large', 'layers[1].data', /1000000 characters/);
  });

  test.each(['a1', '1a'])('%s is no id in a legend', (key) => {
    expect(() => read([], {}, { [key]: '.' })).toRefuse('invalid-argument', `legend.${key}`, /unknown name/);
  });

  test('a legend names ids without their flip bits', () => {
    expect(() => read([], {}, { 2147483650: '.' })).toRefuse('invalid-argument', 'legend.2147483650', /flip bits/);
  });
});

describe('a tile object whose class is in an external tileset', () => {
  const external = { tilesets: [{ firstgid: 1, source: 'actors.tsx' }] };
  const unknown = { gid: 9, x: 48, y: 48, width: 16, height: 16 };
  const eater = { name: 'eater', x: 8, y: 8 };

  test('is refused where it could be a monster and that file cannot be read', () => {
    const advice = /tileset "actors.tsx": give the option files, or embed it/;
    expect(() => read([{ objects: [eater, unknown] }], external)).toRefuse('invalid-file', '', advice);
  });

  test.each([{ class: 'tree' }, { type: 'tree' }])('is no monster with %j', (own) => {
    expect(read([{ objects: [eater, { ...unknown, ...own }] }], external).monsters).toEqual([]);
  });

  test('is scenery where the legend gives all the starts', () => {
    expect(read([{ objects: [unknown] }], external, { eater: { x: 0, y: 0 }, monsters: [] }).monsters).toEqual([]);
  });
});

describe('an object from a template is refused only if the template could change the maze', () => {
  const STARTS = { eater: { x: 0, y: 0 }, monsters: [] };
  const CANDY = { ...STARTS, 2: '.' };
  const readWith = (own, legend) => () => read([{ objects: [{ template: 'a.tx', y: 16, ...own }] }], {}, legend);

  test.each([
    ['it may be a monster', {}, { eater: STARTS.eater }],
    ['it may have an actor for its name', { type: 'tree', gid: 9 }, {}],
    ['it may have one for its class', { name: 'oak', gid: 9 }, {}],
    ['it may have one for its tile', { name: 'oak', class: 'tree' }, {}],
    ['it is an actor, and needs a size', { name: 'eater' }, {}],
    ['it may be a candy', {}, CANDY],
    ['it is a candy, and needs a size', { gid: 2 }, CANDY],
  ])('%s', (_name, own, legend) => {
    expect(readWith(own, legend)).toRefuse('invalid-file', '', /template "a.tx"/);
  });

  test.each([
    ['its tile means nothing', { gid: 9 }, CANDY],
    ['it is hidden, and so no candy', { visible: false }, CANDY],
    ['the legend names only actors that it has placed', {}, { ...STARTS, 4: 'P' }],
    ['the legend names only the empty cell', {}, { ...STARTS, 0: '.' }],
  ])('not if %s', (_name, own, legend) => {
    expect(readWith(own, legend)()).toEqual(read([], {}, legend));
  });
});
