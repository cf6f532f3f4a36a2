import { hashState } from '@stepcade/core';
import { runs } from '@stepcade/harness';
import { distanceField, fromTiled, generateMaze, maze, parseMaze, shortestPath } from '@stepcade/maze';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const tilesOf = ({ tiles }) => tiles.flatMap((row, y) => [...row].map((mark, x) => ({ x, y, mark })));
const neighbours = ({ width, height, tiles }, { x, y }, solid = '#_') =>
  [
    [0, -1],
    [-1, 0],
    [0, 1],
    [1, 0],
  ]
    .map(([dx, dy]) => ({ x: (x + dx + width) % width, y: (y + dy + height) % height }))
    .filter((tile) => !solid.includes(tiles[tile.y][tile.x]));

/** The naive twin: improves every tile's distance until none changes. */
function relax(layout, source, solid) {
  const field = layout.tiles.map((row) => [...row].map(() => Infinity));
  const open = tilesOf(layout).filter(({ mark }) => !solid.includes(mark));
  if (!solid.includes(layout.tiles[source.y][source.x])) field[source.y][source.x] = 0;
  for (const _ of open)
    for (const tile of open)
      for (const { x, y } of neighbours(layout, tile, solid))
        field[y][x] = Math.min(field[y][x], field[tile.y][tile.x] + 1);
  return field.map((row) => row.map((moves) => (moves === Infinity ? null : moves)));
}

test('paths and distance fields agree with a naive search', () => {
  const layouts = fc.tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 })).chain(([width, height]) => {
    const row = fc.string({ unit: fc.noBias(fc.constantFrom(...'##_-. .')), minLength: width, maxLength: width });
    const tile = fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) });
    const layout = fc
      .array(row, { minLength: height, maxLength: height })
      .map((tiles) => ({ width, height, tiles, eater: null, monsters: [] }));
    return fc.tuple(layout, tile, tile);
  });
  fc.assert(
    fc.property(layouts, ([layout, from, to]) => {
      const field = relax(layout, from, '#_');
      expect(distanceField(layout, from)).toEqual(field);
      expect(distanceField(layout, [from], { doors: false })).toEqual(relax(layout, from, '#_-'));
      const path = shortestPath(layout, from, to);
      expect(path && path.length - 1).toBe(field[to.y][to.x]);
      if (path) expect([path[0], path.at(-1)]).toEqual([from, to]);
      for (const [at, tile] of (path ?? []).slice(1).entries())
        expect(neighbours(layout, path[at])).toContainEqual(tile);
    }),
    { numRuns: runs(100, 300) },
  );
  expect(() => shortestPath(parseMaze('..'), { x: 2, y: 0 }, { x: 0, y: 0 })).toRefuse(
    'invalid-argument',
    'from',
    /2 by 1 maze/,
  );
});

test('a generated maze is mirrored and connected, with no dead end, a house, a tunnel and four corner super-candies', () => {
  const size = fc.noBias(fc.integer({ min: 9, max: 36 }));
  fc.assert(
    fc.property(fc.nat(), size, size, (seed, width, height) => {
      const layout = generateMaze(seed, { width, height });
      const open = tilesOf(layout).filter(({ mark }) => mark !== '#');
      const [throughDoors, inTheOpen] = [true, false].map((doors) => distanceField(layout, layout.eater, { doors }));
      expect(layout).toMatchObject({ width, height, tiles: layout.tiles.map((row) => [...row].reverse().join('')) });
      expect(open.filter(({ x, y }) => throughDoors[y][x] === null)).toEqual([]);
      expect(open.filter((tile) => neighbours(layout, tile, tile.mark === '-' ? '#' : '#-').length < 2)).toEqual([]);
      expect(layout.monsters.map(({ x, y }) => inTheOpen[y][x])).toEqual([null, null, null, null]);
      expect(open.filter(({ x }) => x === 0)).toHaveLength(1);
      expect(open.filter(({ mark }) => mark === 'o').map(({ x, y }) => [x, y])).toEqual([
        [1, 1],
        [width - 2, 1],
        [1, height - 2],
        [width - 2, height - 2],
      ]);
      expect(maze.status(maze.init(0, { layout })).over).toBe(false);
    }),
    { numRuns: runs(50, 150) },
  );
  expect(generateMaze(1)).toEqual(generateMaze('1'));
  expect(generateMaze(1)).not.toEqual(generateMaze(2));
});

test("a seed's maze never changes, since programs name it and do not store it", () => {
  expect(generateMaze(1, { width: 17, height: 15 }).tiles).toMatchInlineSnapshot(`
    [
      "#################",
      "#o.............o#",
      "#.#.###.#.###.#.#",
      "#...............#",
      "#.#.####-####.#.#",
      " .#.#       #.#. ",
      "#.#.#       #.#.#",
      "#.#.#########.#.#",
      "#.#...........#.#",
      "#.#####.#.#####.#",
      "#.#...#.#.#...#.#",
      "#.#.#.#.#.#.#.#.#",
      "#.#.#.#.#.#.#.#.#",
      "#o...... ......o#",
      "#################",
    ]
  `);
  const others = [{}, { width: 9, height: 9 }, { width: 40, height: 31, monsters: 7 }];
  expect(hashState(others.map((options) => generateMaze(2, options)))).toMatchInlineSnapshot(
    `"4e1cdfc5060bb918485a46f9b5046a8d8806892e9cac4d679de6ff9336ed0e45"`,
  );
});

test('the built-in maze has no dead end outside the house', () => {
  const { layout } = maze.view(maze.init(0));
  const field = distanceField(layout, layout.eater, { doors: false });
  expect(
    tilesOf(layout).filter((tile) => field[tile.y][tile.x] !== null && neighbours(layout, tile, '#-').length < 2),
  ).toEqual([]);
});

const ROWS = ['%%-%_', ' P.2 ', '%Go%%'];
const LAYOUT = {
  width: 5,
  height: 3,
  tiles: ['##-#_', '  .  ', '# o##'],
  eater: { x: 1, y: 1 },
  monsters: [
    { x: 3, y: 1 },
    { x: 1, y: 2 },
  ],
};

describe('text', () => {
  test.each([
    ['clean', ROWS.join('\n')],
    ['with CRLF, a byte-order mark and a DOS end', `\ufeff${ROWS.join('\r\n')}\r\n\x1a`],
    ['with blank lines round it', `\n \n${ROWS.join('\n')}\n\t\n\n`],
    ['with trailing spaces added', ROWS.map((row) => `${row}   \t`).join('\n')],
    ['with trailing spaces stripped', ROWS.map((row) => row.trimEnd()).join('\n')],
    ['indented by spaces', `\n    ${ROWS.join('\n    ')}\n  `],
    ['indented by tabs', `\n\t${ROWS.join('\n\t')}\n`],
  ])('%s it reads the same', (_name, text) => expect(parseMaze(text)).toEqual(LAYOUT));

  test.each([
    ['\n  ###\n  #x#', 'invalid-file', 'line 3, column 4', /unknown character "x"/],
    ['#P#\n#P#', 'invalid-file', 'line 2, column 2', /second eater, after the one at line 1, column 2/],
    [' \n', 'invalid-file', '', /empty/],
    ['#'.repeat(257), 'too-large', '', /257 by 1; the limit is 256/],
    ['#\n'.repeat(257), 'too-large', '', /1 by 257/],
    ['G'.repeat(65), 'too-large', '', /65 monsters/],
  ])('bad text %# names its fault', (text, code, path, message) =>
    expect(() => parseMaze(text)).toRefuse(code, path, message),
  );

  test.each([
    ['#..#', 'layout', /no eater/],
    ['#P #', 'layout', /no candy/],
    ['####\n#P.#\n#-##\n#.##\n####', 'layout', /cannot reach the candy at x 1, y 3/],
    [{ ...LAYOUT, eater: { x: 0, y: 0 } }, 'layout.eater', /not open ground/],
    [{ ...LAYOUT, monsters: [{ x: 9, y: 0 }] }, 'layout.monsters[0]', /not open ground/],
    [{ ...LAYOUT, width: 4 }, 'layout.tiles[0]', /expected 4 tiles/],
    [{ ...LAYOUT, height: 4 }, 'layout.tiles', /expected 4 rows/],
    [{ ...LAYOUT, tiles: ROWS }, 'layout.tiles[0]', /unknown tile "%"/],
  ])('init refuses layout %#', (layout, path, message) =>
    expect(() => maze.init(0, { layout })).toRefuse('invalid-option', path, message),
  );
});

describe('Tiled', () => {
  const ids = [1, 0x0302, 2, 1, 3, 0, 4, 5, 6, 0, 1, 6, 7, 1, 1];
  const legend = { 2: '-', 3: '_', 4: 'P', 5: '.', 6: 'G', 7: 'o' };
  const bare = ids.map((id) => (id === 4 || id === 6 ? 0 : id));
  const map = (...layers) => ({ width: 5, height: 3, tilewidth: 16, tileheight: 8, orientation: 'orthogonal', layers });
  const objects = [
    { name: 'Eater', x: 20, y: 12 },
    { type: 'monster', gid: 8, x: 16, y: 24, width: 16, height: 8 },
    { class: 'monster', x: 48, y: 8, width: 16, height: 8 },
  ];

  test.each([
    ['a list', map({ data: ids }), legend],
    ['text with flipped tiles', JSON.stringify(map({ data: ids.map((id) => id && id + 0xa0000000) })), legend],
    [
      'Base64',
      map({ encoding: 'base64', compression: '', data: Buffer.from(new Uint32Array(ids).buffer).toString('base64') }),
      legend,
    ],
    [
      'layers and groups',
      map(
        { data: bare },
        { layers: [{ data: ids.map((id, at) => id - bare[at]) }] },
        { data: ids.map(() => 1), visible: false },
      ),
      legend,
    ],
    ['objects for actors', map({ data: bare }, { objects }), legend],
    [
      'starts in the legend',
      map({ data: bare }),
      { ...legend, eater: LAYOUT.eater, monsters: LAYOUT.monsters.toReversed() },
    ],
  ])('a map with %s reads as the text does', (_name, input, meanings) =>
    expect(fromTiled(input, meanings)).toEqual(LAYOUT),
  );

  test.each([
    [
      map({ encoding: 'base64', compression: 'zstd', data: 'eJw=' }),
      legend,
      'invalid-file',
      'layers[0].compression',
      /got "zstd"/,
    ],
    [{ ...map({}), orientation: 'isometric' }, legend, 'invalid-file', 'orientation', /isometric/],
    [map({ data: [1] }), legend, 'invalid-file', 'layers[0].data', /15 tiles, got 1/],
    [map({ data: '!!' }), legend, 'invalid-file', 'layers[0].data', /Base64/],
    [map({ objects }), legend, 'invalid-file', 'layers', /no visible tile layer/],
    [map({ data: ids }, { objects }), legend, 'invalid-file', 'layers', /second eater at x 1, y 1/],
    [{ ...map({}), width: 1e9 }, legend, 'too-large', '', /limit is 256/],
    [map({ data: ids }), { 1: 'wall' }, 'invalid-argument', 'legend.1', /got "wall"/],
    [map({ data: ids }), { player: {} }, 'invalid-argument', 'legend.player', /eater, monsters/],
  ])('bad map %# names its fault', (input, meanings, code, path, message) =>
    expect(() => fromTiled(input, meanings)).toRefuse(code, path, message),
  );
});
