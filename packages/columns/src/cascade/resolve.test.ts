import { clearOnce, resolveCascade, scoreWaves, settle } from '@stepcade/columns';
import { runs } from '@stepcade/harness';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawn, names, read } from './boards.fixture';
import { resolveNaively } from './naive.fixture';

const side = fc.integer({ min: 1, max: 9 });
const boards = fc.tuple(side, side, fc.integer({ min: 2, max: 4 })).chain(([width, height, kinds]) =>
  fc.array(fc.array(fc.noBias(fc.nat(kinds)), { minLength: width, maxLength: width }), {
    minLength: height,
    maxLength: height,
  }),
);
const common = {
  minimum: fc.integer({ min: 2, max: 4 }),
  inert: fc.constant([3]),
  fragile: fc.constant([2]),
  hiddenRows: fc.nat(2),
};
const options = fc.oneof(
  fc.record({ ...common, directions: fc.subarray(['horizontal', 'vertical', 'diagonal']) }, { requiredKeys: [] }),
  fc.record({ ...common, match: fc.constant('groups') }, { requiredKeys: ['match'] }),
);
const always = (check) => () => fc.assert(fc.property(boards, options, check), { numRuns: runs(150, 400) });

describe('on random boards of all shapes', () => {
  test(
    'the result is that of a naive resolver',
    always((board, rules) => {
      const result = resolveCascade(Object.freeze(board.map(Object.freeze)), rules);
      const waves = result.waves.map(({ cleared, matches }) => ({
        cleared: names(cleared),
        matches: matches.map(({ cells }) => `${names(cells)}`).sort(),
      }));
      expect({ board: result.board, waves }).toEqual(resolveNaively(board, rules));
    }),
  );

  test(
    'blocks are conserved',
    always((board, rules) => {
      const result = resolveCascade(board, rules);
      const gone = result.waves.flatMap(({ cleared }) => cleared.map(({ kind }) => kind));
      expect([...result.board.flat(), ...gone].filter(Boolean).sort()).toEqual(board.flat().filter(Boolean).sort());
    }),
  );

  test(
    'a resolved board has no match and nothing floating',
    always((board, rules) => {
      const resolved = resolveCascade(board, rules).board;
      expect([clearOnce(resolved, rules), settle(resolved)]).toEqual([
        { board: resolved, cleared: [], matches: [] },
        resolved,
      ]);
    }),
  );

  test(
    'mirroring a board mirrors the result',
    always((board, rules) => {
      const mirror = (rows) => rows.map((row) => row.toReversed());
      expect(resolveCascade(mirror(board), rules).board).toEqual(mirror(resolveCascade(board, rules).board));
    }),
  );

  test(
    'the waves and falls, played back, give the result',
    always((board, rules) => {
      const result = resolveCascade(board, { ...rules, falls: true });
      const shown = structuredClone(board);
      for (const { cleared = [], falls } of [result, ...result.waves]) {
        for (const { x, y } of cleared) shown[y][x] = 0;
        for (const { x, from, to, kind } of falls) [shown[from][x], shown[to][x]] = [0, kind];
      }
      expect(shown).toEqual(result.board);
    }),
  );
});

test.each([
  ['a block in two lines counts once', '123/132/111', [[3, 3]], 7, '.../.23/.32'],
  ['a match in the last three cells is cleared', '2323/3111', [[3]], 3, '2.../3323'],
  ['two runs in one row are two matches', '221112111', [[3, 3]], 9, '22...2...'],
  ['a run does not wrap round to the next row', '2311/1232', [], 0, '2311/1232'],
  ['a fall starts a chain', '2../1../1../122', [[3], [3]], 8, '.../.../.../...'],
])('%s', (_name, before, sizes, score, after) => {
  const { board, waves } = resolveCascade(read(before));
  expect([
    waves.map(({ matches }) => matches.map(({ cells }) => cells.length)),
    scoreWaves(waves),
    drawn(board),
  ]).toEqual([sizes, score, after]);
});

test('clearOnce leaves the gaps, and scoreWaves takes other rates', () => {
  const wave = clearOnce(read('2.../1111'));
  expect([drawn(wave.board), scoreWaves([wave, wave], { block: 10, extraBlock: 5, chain: 100 })]).toEqual([
    '2.../....',
    190,
  ]);
});

test('the largest board, the smallest, and huge kinds all resolve', () => {
  expect(resolveCascade(Array(256).fill(Array(256).fill(1)), { match: 'groups' }).waves[0].cleared).toHaveLength(
    65_536,
  );
  expect(resolveCascade([])).toEqual({ board: [], waves: [] });
  expect(resolveCascade([[2 ** 32 + 1, 1, 1]]).waves).toEqual([]);
});

test.each([
  [[[1, 2], [1]], undefined, 'invalid-argument', 'board[1]', /2 columns in row 1/],
  [
    [
      [1, 2],
      [1, -1],
    ],
    undefined,
    'invalid-argument',
    'board[1][1]',
    /row 1, column 1, got -1/,
  ],
  [[[1.5]], undefined, 'invalid-argument', 'board[0][0]', /got 1.5/],
  [[['1']], undefined, 'invalid-argument', 'board[0][0]', /got "1"/],
  [['123'], undefined, 'invalid-argument', 'board[0]', /list of columns/],
  [null, undefined, 'invalid-argument', 'board', /list of rows/],
  [Array(257).fill([0]), undefined, 'too-large', 'board', /257 rows; the limit is 256/],
  [[Array(257).fill(0)], undefined, 'too-large', 'board[0]', /257 columns; the limit is 256/],
  [[], { minimun: 3 }, 'invalid-option', 'minimun', /unknown name/],
  [[], { minimum: 1 }, 'invalid-option', 'minimum', /from 2 up/],
  [[], { directions: ['up'] }, 'invalid-option', 'directions[0]', /horizontal/],
  [[], { match: 'groups', directions: [] }, 'invalid-option', 'directions', /groups have no/],
  [[], { fragile: [0] }, 'invalid-option', 'fragile[0]', /from 1 up/],
  [[], null, 'invalid-option', '', /an object/],
])('bad input %# is named', (board, rules, code, path, message) => {
  expect(() => resolveCascade(board, rules)).toRefuse(code, path, message);
});
