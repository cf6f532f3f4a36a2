import { openStream, seedKey } from '@stepcade/core';
import { cellsOf, pathTo, perft, placements, tetromino } from '@stepcade/tetromino';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { game, KEYS } from './play.fixture';

const outcome = ({ events }) => events.find(({ type }) => type === 'locked');
const nameOf = ({ shape, cells, spin }) => JSON.stringify([shape, cells, spin]);

/** The naive twin: presses every key in every position, and hard-drops from each. Gives each outcome's deepest fall. */
function searchByKeys(start) {
  const found = new Map();
  const seen = new Set();
  const hold = tetromino.step(start, KEYS.h);
  const holdIsShown = hold.ok && hold.state.piece && (start.table.hold !== null || start.table.showNext);
  const queue = (holdIsShown ? [start, hold.state] : [start]).map((state) => [state, state.piece.lowest]);
  for (const [state, lowest] of queue) {
    const { x, y, rotation, lastMove } = state.piece;
    const { swapped } = state.table;
    if (seen.size === seen.add(`${[x, y, rotation, lastMove, swapped]}`).size) continue;
    const drop = tetromino.step(state, KEYS['!']);
    const fall = Math.max(0, y + drop.events[0].rows - lowest);
    found.set(nameOf(outcome(drop)), Math.max(fall, found.get(nameOf(outcome(drop))) ?? 0));
    for (const key of '<>rlv') queue.push([tetromino.step(state, KEYS[key]).state, lowest]);
  }
  return found;
}

const offset = fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 2, maxLength: 2 });
const kickRows = fc.array(fc.array(offset, { minLength: 1, maxLength: 3 }), { minLength: 4, maxLength: 4 });
const RULES = {
  egaint: fc.constant({ shapes: 'hard' }),
  guideline: fc.record({
    preset: fc.constant('guideline'),
    showNext: fc.boolean(),
    queue: fc.constantFrom('', 'TT', 'TI', 'SS'),
  }),
  research: fc.constant({ preset: 'research', shapes: 'medium' }),
  'made-up kicks': fc.record({
    preset: fc.constant('guideline'),
    queue: fc.constantFrom('', 'TI'),
    rules: fc.record({
      softDrop: fc.boolean(),
      extraRows: fc.constantFrom(3, 10),
      kicks: fc.tuple(fc.record({ cw: kickRows, ccw: kickRows })),
    }),
  }),
};

/** Ragged boards with overhangs, up to the brim, and a piece that may have been moved already. */
const positions = (rules) =>
  fc
    .tuple(rules, fc.noBias(fc.nat()), fc.constantFrom(5, 7, 10, 30), fc.nat(10), fc.array(fc.constantFrom(...'<>rlv')))
    .map(([options, seed, width, rows, keys]) => {
      const dice = openStream(seedKey(seed), 'board');
      const roll = () => dice.int(100);
      const density = 15 + roll() / 2;
      const row = () =>
        Array.from({ length: width }, () => (roll() < density ? '#' : '.'))
          .with(roll() % width, '.')
          .join('');
      const start = tetromino.init(seed, { ...options, width, height: 10, board: Array.from({ length: rows }, row) });
      return keys.reduce((state, key) => tetromino.step(state, KEYS[key]).state, start);
    })
    .filter((state) => state.piece !== null);

const unscored = (state) => ({ ...state, table: { ...state.table, score: 0 } });

describe.each(Object.entries(RULES))('%s', (_name, rules) => {
  test('placements are what a search by single keys finds: each once, at its best score', () => {
    fc.assert(
      fc.property(positions(rules), (state) => {
        const listed = placements(JSON.parse(JSON.stringify(tetromino.view(state))));
        const found = listed.map((place) => {
          const { lowest } = (place.hold ? tetromino.step(state, KEYS.h).state : state).piece;
          return [nameOf(outcome(tetromino.step(state, place))), Math.max(0, place.y - lowest)];
        });
        expect(found.sort()).toEqual([...searchByKeys(state)].sort());
        expect(tetromino.legalActions(state).filter(({ type }) => type === 'place')).toEqual(listed);
      }),
      { numRuns: 200 },
    );
  });

  test("a placement's key path leaves the same board, and one with no path is rejected", () => {
    const guess = fc.record({ x: fc.nat(6), y: fc.integer({ min: 4, max: 9 }), rotation: fc.nat(3) });
    fc.assert(
      fc.property(positions(rules), fc.nat(), fc.array(guess), (state, choice, guesses) => {
        const view = tetromino.view(state);
        const listed = placements(view);
        const chosen = listed.filter((place, at) => place.spin || at % 8 === choice % 8);
        for (const place of [...chosen, ...guesses.map((fields) => ({ type: 'place', ...fields }))]) {
          const [placed, path] = [tetromino.step(state, place), pathTo(view, place)];
          expect(path !== null).toBe(placed.ok);
          if (!path) continue;
          const keyed = path.reduce((step, key) => tetromino.step(step.state, key), { state });
          expect(unscored(keyed.state)).toEqual(unscored(placed.state));
          expect(outcome(keyed)).toEqual(outcome(placed));
          expect(cellsOf(view, place)).toEqual(outcome(placed).cells);
        }
      }),
      { numRuns: 60 },
    );
  });
});

test("a tuck is listed, and scores as a hard drop of its pivot's descent", () => {
  const played = game({ queue: 'O', board: ['##........', '..........', '..........'] });
  const tuck = { type: 'place', x: 0, y: 22, rotation: 0 };
  expect(placements(played.view)).toContainEqual(tuck);
  expect(played.play(tuck).event('dropped')).toMatchObject({ rows: 22, points: 5 * 22 + 1 });
});

test('a path is as short as can be', () => {
  const { view } = game({ queue: 'T' });
  expect(pathTo(view, { type: 'place', x: 2, y: 22, rotation: 3 })).toEqual([...'l<<!'].map((key) => KEYS[key]));
});

test.each([
  ['', 1],
  ['I', 17],
  ['IO', 153],
  ['IOL', 5266],
  ['IOLJ', 188_374],
  ['IOLJS', 3_497_187],
])('perft of "%s" is %i, as published with the Cobra move generator', (queue, nodes) =>
  expect(perft(queue)).toBe(nodes),
);
