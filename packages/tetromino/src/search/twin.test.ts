import { runs } from '@stepcade/harness';
import { cellsOf, pathTo, perft, placements, tetromino } from '@stepcade/tetromino';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { KEYS } from '../play.fixture';
import { positions, RULES } from './positions.fixture';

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
    for (const key of '<>rlfv') queue.push([tetromino.step(state, KEYS[key]).state, lowest]);
  }
  return found;
}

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
      { numRuns: runs(8, 200) },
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
      { numRuns: runs(8, 60) },
    );
  });
});

test('deeper counts are those of the Cobra move generator too', () => {
  expect(perft('IOLJ')).toBe(188_374);
  expect(perft('IOLJS')).toBe(3_497_187);
});
