// Every option at once, on random boards, against the naive twin.

import { dealBoard, findSwaps, resolveCascade, settle } from '@stepcade/columns';
import { openStream, seedKey } from '@stepcade/core';
import { runs } from '@stepcade/harness';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CRATE, HOLE, names } from './boards.fixture';
import { colourOf, isLoose, matchesOn, partnerOf, resolveNaively, settleNaively } from './naive.fixture';

const KINDS = [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 7, HOLE, CRATE, 11, 12];
const side = fc.noBias(fc.integer({ min: 1, max: 7 }));
const boardsOf = (kinds) =>
  fc.tuple(side, side).chain(([width, height]) => {
    const row = fc.array(fc.noBias(fc.constantFrom(...kinds)), { minLength: width, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height });
  });

const maybe = (...values) => fc.noBias(fc.constantFrom(undefined, ...values));
const settings = fc
  .record({
    way: fc.constantFrom({}, { match: 'groups' }, { directions: ['horizontal', 'vertical'] }),
    minimum: maybe(2, 4),
    inert: maybe([4]),
    fragile: maybe([CRATE], [3]),
    hiddenRows: maybe(undefined, 1),
    holes: maybe([HOLE], [HOLE]),
    fixed: maybe([CRATE], [CRATE, 12]),
    slide: maybe(true),
    colours: maybe({ 11: 1, 12: 2 }),
    wild: maybe([7]),
    merge: maybe(true),
    refill: maybe(true),
    onWave: maybe(true),
    boards: maybe(true),
  })
  .map(({ way, ...others }) => ({ ...way, ...others }));

/** Fresh callbacks. Each column has a stream of its own, so the order in which columns are filled does not matter. */
function withCallbacks(options) {
  const streams = Array.from({ length: 7 }, (_, x) => openStream(seedKey(x), 'refill'));
  const refill = (x, y) => 1 + ((streams[x].int(6) + y) % 6);
  const onWave = ({ cleared }, board) => {
    const rows = cleared.filter(({ kind }) => kind === 11).map(({ y }) => y);
    const [first] = cleared.toSorted((a, b) => a.y - b.y || a.x - b.x);
    const spawn = cleared.length > 3 ? [{ x: first.x, y: first.y, kind: 11 }] : undefined;
    return { clear: rows.flatMap((y) => board[y].map((_, x) => ({ x, y }))), spawn };
  };
  return { ...options, refill: options.refill && refill, onWave: options.onWave && onWave, maxWaves: 12 };
}

function resolved(board, options) {
  try {
    return resolveCascade(board, options);
  } catch (error) {
    if (error.code !== 'too-large') throw error;
    return null;
  }
}

const HALVES = { 21: ['right', 1], 22: ['left', 2], 23: ['down', 2], 24: ['up', 3] };
const joined = Object.fromEntries(Object.entries(HALVES).map(([kind, [side, single]]) => [kind, { side, single }]));

/** Lays pairs over a board, wherever they do not cross. One at an edge loses its other half. */
function withPairs(plain, places) {
  const board = structuredClone(plain);
  for (const [x, y, isUpright] of places) {
    const [otherX, otherY] = isUpright ? [x, y + 1] : [x + 1, y];
    if (!(board[y]?.[x] < 21) || board[otherY]?.[otherX] >= 21) continue;
    board[y][x] = isUpright ? 23 : 21;
    if (board[otherY]?.[otherX] !== undefined) board[otherY][otherX] = isUpright ? 24 : 22;
  }
  return board;
}

const pairPlaces = fc.array(fc.noBias(fc.tuple(fc.nat(5), fc.nat(5), fc.boolean())), { maxLength: 14, size: 'max' });

/** Half of the boards that need no slides have pairs on them. */
function forAll(check, kinds = KINDS, numRuns = runs(150, 900)) {
  const property = fc.property(
    boardsOf(kinds),
    settings,
    pairPlaces,
    fc.boolean(),
    (board, options, places, isPaired) =>
      isPaired && !options.slide && kinds === KINDS
        ? check(withPairs(board, places), { ...options, joined })
        : check(board, options),
  );
  fc.assert(property, { numRuns });
}

test('the board and the waves are the same', () => {
  forAll((board, options) => {
    const ours = resolved(board, withCallbacks(options));
    const summary = ours && {
      board: ours.board,
      waves: ours.waves.map(({ cleared, matches, board }) => ({
        board,
        cleared: names(cleared),
        matches: [...new Set(matches.map(({ cells }) => `${names(cells)}`))].sort(),
      })),
    };
    expect(summary).toEqual(resolveNaively(board, withCallbacks(options)));
  });
});

test('settling is the same', () => {
  forAll((board, options) => {
    expect(settle(board, withCallbacks(options))).toEqual(
      settleNaively(structuredClone(board), withCallbacks(options)),
    );
  });
});

/** Moves the blocks of a picture as a renderer would, knowing only the report. */
function animate(shown, { falls, slides = [], refills = [] }, seen) {
  const fallen = falls.map(({ x, from, to, kind }) => ({
    x,
    y: to,
    kind,
    path: [
      { x, y: from },
      { x, y: to },
    ],
  }));
  for (const {
    kind,
    path: [start],
  } of [...fallen, ...slides]) {
    expect(shown[start.y][start.x]).toBe(kind);
    shown[start.y][start.x] = 0;
  }
  for (const { x, y, kind, path } of [...fallen, ...slides, ...refills]) {
    expect(shown[y][x]).toBe(0);
    expect(path.at(-1)).toEqual({ x, y });
    shown[y][x] = kind;
    for (const [at, to] of path.slice(1).entries()) {
      expect(to.y).toBeGreaterThan(path[at].y);
      expect([0, to.y - path[at].y]).toContain(Math.abs(to.x - path[at].x));
    }
  }
  for (const [name, list] of Object.entries({ falls, slides, refills })) if (list.length > 0) seen.add(name);
}

const cellAt = ([{ length }], at) => ({ x: at % length, y: Math.floor(at / length) });

test('a renderer that follows only the waves ends on the right board', () => {
  const seen = new Set();
  forAll(
    (board, options) => {
      const cascade = resolved(board, { ...withCallbacks(options), falls: true });
      fc.pre(cascade !== null);
      fc.pre(board.flat().every((kind, at) => !joined[kind] || partnerOf(board, cellAt(board, at), options)));
      const shown = structuredClone(board);
      animate(shown, cascade, new Set());
      for (const wave of cascade.waves) {
        for (const { x, y, kind } of wave.cleared) {
          expect(shown[y][x]).toBe(kind);
          shown[y][x] = 0;
        }
        for (const { x, y, kind } of wave.spawned ?? []) shown[y][x] = kind;
        animate(shown, wave, seen);
      }
      expect(shown).toEqual(cascade.board);
    },
    KINDS,
    runs(50, 300),
  );
  expect(seen).toEqual(new Set(['falls', 'slides', 'refills']));
});

function swapsNaively(board, options) {
  const pairs = board.flatMap((row, y) =>
    row.flatMap((_, x) =>
      [
        { x: x + 1, y },
        { x, y: y + 1 },
      ].map((to) => ({ from: { x, y }, to })),
    ),
  );
  return pairs.filter(({ from, to }) => {
    const kinds = [from, to].map(({ x, y }) => board[y]?.[x]);
    if (from.y < options.hiddenRows || !kinds.every((kind) => isLoose(kind, options))) return false;
    if ([from, to].some((cell) => partnerOf(board, cell, options))) return false;
    if (colourOf(kinds[0], options) === colourOf(kinds[1], options)) return false;
    const after = structuredClone(board);
    after[from.y][from.x] = kinds[1];
    after[to.y][to.x] = kinds[0];
    const matched = names(matchesOn(after, { ...options, merge: false }).flatMap(({ cells }) => cells));
    return names([from, to]).some((name) => matched.includes(name));
  });
}

test('the swaps are the same', () => {
  forAll(
    (board, options) => {
      expect(findSwaps(board, withCallbacks(options))).toEqual(swapsNaively(board, options));
    },
    KINDS,
    300,
  );
});

test('a dealt board keeps its shape, and has no match but a swap', () => {
  let dealt = 0;
  forAll(
    (shape, given) => {
      const options = { ...withCallbacks(given), holes: [HOLE], fixed: [CRATE], fragile: [CRATE] };
      // Four gaps in a row can always be dealt, as 1 1 2 1.
      fc.pre(options.minimum === undefined && shape.slice(1).some((row) => row.join('').includes('0000')));
      const board = dealBoard(shape, [1, 2, 3, 5, 6], openStream(seedKey(dealt++), 'deal'), options);
      expect(board.map((row) => row.map((kind) => (kind < HOLE && kind > 0 ? 0 : kind)))).toEqual(shape);
      expect(board.flat()).not.toContain(0);
      expect(matchesOn(board, options)).toEqual([]);
      expect(swapsNaively(board, options)).not.toEqual([]);
    },
    [0, 0, 0, 0, HOLE, CRATE],
    100,
  );
});
