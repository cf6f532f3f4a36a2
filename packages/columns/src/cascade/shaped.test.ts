import { clearOnce, dealBoard, findSwaps, resolveCascade, settle } from '@stepcade/columns';
import { openStream, seedKey } from '@stepcade/core';
import { describe, expect, test, vi } from 'vitest';
import { CRATE, HOLE, names, read } from './boards.fixture';

const shaped = { holes: [HOLE], fixed: [CRATE], directions: ['horizontal', 'vertical'] };
const counting = () => {
  let next = 0;
  return vi.fn(() => ++next);
};
const dice = (seed = 0) => openStream(seedKey(seed), 'deal');

test.each([
  ['blocks fall past a hole', '1/#/./.', {}, './#/./1'],
  ['a fixed block stays, and holds up what is above', '1/./X/.', {}, './1/X/.'],
  ['a gap under a fixed block takes from the upper left first', '1X2/3.4', { slide: true }, '.X2/314'],
  ['or else from the upper right', '.X2/3.4', { slide: true }, '.X./324'],
  ['a block that can fall does not slide', '1X/..', { slide: true }, '.X/1.'],
  ['nothing slides into a gap that a refill can reach', '7./7.', { slide: true, refill: counting() }, '72/71'],
  ['refills slide on until nothing moves', '.X/../..', { slide: true, refill: () => 5 }, '5X/55/55'],
  ['nothing enters where the top cell is fixed', '#/X/.', { refill: () => 5 }, '#/X/.'],
])('%s', (_rule, before, options, after) => {
  expect(settle(read(before), { ...shaped, ...options })).toEqual(read(after));
});

test.each([
  ['a hole matches nothing, and breaks a line', '###/11#', {}, '###/11#'],
  ['fixed blocks do not match', 'XXX', {}, 'XXX'],
  ['but do through colours', '1X1', { colours: { [CRATE]: 1 } }, '...'],
  ['a fixed block may be fragile', '111X', { fragile: [CRATE] }, '....'],
  ['a kind matches as its colour', '1a1b', { colours: { 11: 1, 12: 2 } }, '...b'],
  ['a wild block serves two colours', '11722', { wild: [7] }, '.....'],
  ['wild blocks alone are no match', '777', { wild: [7] }, '777'],
  ['a wild block does not join two colours', '172', { wild: [7] }, '172'],
])('%s', (_rule, before, options, after) => {
  expect(clearOnce(read(before), { ...shaped, ...options }).board).toEqual(read(after));
});

test('a match has its colour, and its blocks their own kinds', () => {
  const [match] = clearOnce(read('7a1'), { wild: [7], colours: { 11: 1 } }).matches;
  expect(match.kind).toBe(1);
  expect(match.cells.map(({ kind }) => kind)).toEqual([7, 11, 1]);
});

test('merged, an L is one match of five, but lines that only touch stay two', () => {
  const sizes = (text) => clearOnce(read(text), { ...shaped, merge: true }).matches.map(({ cells }) => cells.length);
  expect(sizes('123/132/111')).toEqual([5]);
  expect(sizes('111/111')).toEqual([3, 3]);
});

describe('refills', () => {
  test("enter at the column's top cell, and the first comes to rest lowest", () => {
    const refill = counting();
    const { refills } = resolveCascade(read('#/./#/.'), { ...shaped, refill });
    expect(refill.mock.calls).toEqual([
      [0, 1],
      [0, 1],
    ]);
    expect(refills).toEqual([
      {
        x: 0,
        y: 3,
        kind: 1,
        path: [
          { x: 0, y: 1 },
          { x: 0, y: 3 },
        ],
      },
      { x: 0, y: 1, kind: 2, path: [{ x: 0, y: 1 }] },
    ]);
  });

  test('come after each wave, and can match', () => {
    const kinds = [2, 2, 2, 3, 4, 5];
    const { board, waves } = resolveCascade(read('111'), { refill: () => kinds.shift() });
    expect(board).toEqual(read('345'));
    expect(waves.map(({ refills }) => refills.length)).toEqual([3, 3]);
  });

  test('that never end are refused, by their waves or on a large board by their blocks', () => {
    const endless = { refill: () => 1 };
    expect(() => resolveCascade(read('111'), endless)).toRefuse('too-large', 'maxWaves', /after 1000 waves/);
    const large = Array(128).fill(Array(128).fill(1));
    expect(() => resolveCascade(large, { ...endless, directions: ['vertical'] })).toRefuse(
      'too-large',
      'maxWaves',
      /blocks/,
    );
  });
});

test('slides count towards the limit on blocks', () => {
  const crates = Array.from({ length: 16 }, (_, y) =>
    Array.from({ length: 16 }, (_, x) => (y % 2 === 1 && (x + (y - 1) / 2) % 2 === 1 ? 9 : 0)),
  );
  const endless = { fixed: [9], slide: true, refill: () => 1 };
  expect(() => resolveCascade(crates, endless)).toRefuse('too-large', 'maxWaves', /sliding 512000 blocks/);
});

test('onWave may use up its arguments', () => {
  const onWave = ({ cleared, matches }) => {
    cleared.length = 0;
    matches[0].cells[0].kind = 5;
  };
  const [wave] = resolveCascade(read('111'), { onWave }).waves;
  expect(wave.cleared.map(({ kind }) => kind)).toEqual([1, 1, 1]);
  expect(wave.matches[0].cells).toEqual(wave.cleared);
});

test('maxWaves allows just that many', () => {
  const chain = read('2../1../1../122');
  expect(resolveCascade(chain, { ...shaped, maxWaves: 2 }).waves).toHaveLength(2);
  expect(() => resolveCascade(chain, { ...shaped, maxWaves: 1 })).toRefuse('too-large', 'maxWaves');
});

test('a slide reports each turn of its way', () => {
  const { slides, falls } = resolveCascade(read('1X/X./X.'), { ...shaped, slide: true, falls: true });
  expect(falls).toEqual([]);
  expect(slides).toEqual([
    {
      x: 1,
      y: 2,
      kind: 1,
      path: [
        { x: 0, y: 0 },
        { x: 1, y: 1 },
        { x: 1, y: 2 },
      ],
    },
  ]);
});

test('onWave sees the board as it was, clears more, and spawns before the fall', () => {
  const row = [0, 1, 2, 3, 3].map((x) => ({ x, y: 1 }));
  const onWave = vi.fn(() => ({ clear: row, spawn: [{ x: 0, y: 0, kind: 11 }] }));
  const { board, waves } = resolveCascade(read('1112/3#X4'), { ...shaped, onWave });
  expect(onWave.mock.calls[0][1]).toEqual(read('1112/3#X4'));
  expect(names(waves[0].cleared)).toEqual(['0,0', '0,1', '1,0', '2,0', '2,1', '3,1']);
  expect(waves[0].spawned).toEqual([{ x: 0, y: 0, kind: 11 }]);
  expect(board).toEqual(read('..../a#.2'));
});

test.each([
  [{ holes: [0] }, 'holes[0]', /integer from 1 up/],
  [{ holes: [9], fixed: [9] }, 'holes', /kind 9 is in fixed too/],
  [{ wild: [7], inert: [7] }, 'wild', /kind 7 is in inert too/],
  [{ colours: [1] }, 'colours', /a colour for each kind/],
  [{ colours: { red: 1 } }, 'colours.red', /integer from 1 up/],
  [{ colours: { 11: 0 } }, 'colours.11', /integer from 1 up/],
  [{ colours: { 11: 7 }, wild: [7] }, 'colours.11', /kind 7 is in wild/],
  [{ holes: [8, 0] }, 'holes[1]', /got 0/],
  [{ colours: { 2: 1, 3: 0 } }, 'colours.3', /got 0/],
  [{ refill: async () => 1 }, 'refill', /got a promise/],
  [new Map([['slide', true]]), '', /got a Map/],
  [{ slide: 1 }, 'slide', /true or false/],
  [{ refill: 1 }, 'refill', /a function/],
  [{ maxWaves: -1 }, 'maxWaves', /from 0 up/],
  ...[0, 1.5, '1', undefined, HOLE].map((kind) => [{ holes: [HOLE], refill: () => kind }, 'refill', /at x 0, y 0/]),
  [{ onWave: () => 3 }, 'onWave', /got 3/],
  [{ onWave: async () => ({}) }, 'onWave', /\{ clear, spawn \}/],
  [{ onWave: () => ({ cleared: [] }) }, 'onWave.cleared', /unknown name/],
  [{ onWave: () => ({ clear: { x: 0, y: 0 } }) }, 'onWave.clear', /a list of cells/],
  [{ onWave: () => ({ clear: [{ x: 4, y: 0 }] }) }, 'onWave.clear[0]', /4 by 1 board, got x 4, y 0/],
  [{ onWave: () => ({ clear: [null] }) }, 'onWave.clear[0]', /got x nothing/],
  [{ onWave: () => ({ spawn: [{ x: 0, y: 0 }] }) }, 'onWave.spawn[0].kind', /got nothing/],
  [{ holes: [HOLE], onWave: () => ({ spawn: [{ x: 3, y: 0, kind: 1 }] }) }, 'onWave.spawn[0]', /is a hole/],
])('the options %o are refused', (options, path, message) => {
  expect(() => resolveCascade(read('111#'), options)).toRefuse('invalid-option', path, message);
});

test('a swap needs two loose blocks', () => {
  expect(findSwaps(read('1121'), shaped)).toEqual([{ from: { x: 2, y: 0 }, to: { x: 3, y: 0 } }]);
  for (const stuck of ['11.1', '11#1', '11X1']) expect(findSwaps(read(stuck), shaped)).toEqual([]);
});

describe('dealing', () => {
  const empty = (width, height) => Array.from({ length: height }, () => Array(width).fill(0));

  test.each([
    ['two kinds', empty(8, 8), [1, 2]],
    ['fifty kinds in four cells', empty(4, 1), Array.from({ length: 50 }, (_, at) => 20 + at)],
    ['the largest board', empty(256, 256), [1, 2, 3]],
  ])('works with %s', (_name, shape, kinds) => {
    const board = dealBoard(shape, kinds, dice(), shaped);
    expect(clearOnce(board, shaped).matches).toEqual([]);
    expect(findSwaps(board, shaped)).not.toEqual([]);
  });

  test('follows its stream', () => {
    const deal = (seed) => dealBoard(empty(5, 5), [1, 2, 3, 4], dice(seed));
    expect(deal(1)).toEqual(deal(1));
    expect(deal(1)).not.toEqual(deal(2));
  });

  test.each([
    [empty(3, 1), [1, 2], dice(), 'kinds', /no way to deal/],
    [empty(9, 9), [1], dice(), 'kinds', /no way to deal/],
    [empty(4, 4), [], dice(), 'kinds', /a list of 0/],
    [empty(4, 4), [1, HOLE], dice(), 'kinds', /blocks that can move/],
    [empty(4, 4), [1, 2], Math.random, 'random', /openStream/],
    [read('111.'), [1, 2], dice(), 'shape', /a match already, at x 0, y 0/],
  ])('refuses case %#', (shape, kinds, random, path, message) => {
    expect(() => dealBoard(shape, kinds, random, shaped)).toRefuse('invalid-argument', path, message);
  });
});
