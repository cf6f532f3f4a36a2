import { hashState } from '@stepcade/core';
import { cellsOf, pathTo, perft, placements, tetromino } from '@stepcade/tetromino';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { game, KEYS } from '../play.fixture';
import { positions, RULES } from './positions.fixture';

// The twin shows that these are right. Bots go by their order, so that must not change either.
test.each([
  ['egaint', '8735ba6314ee'],
  ['guideline', 'ad8d0898a3a7'],
  ['research', '3257054e991f'],
  ['made-up kicks', 'd2c2e08a48b1'],
])('on ragged boards under %s, placements keep their order, and only they are accepted', (rules, hash) => {
  const listed = fc.sample(positions(RULES[rules]), { seed: 1, numRuns: 16 }).map((state) => {
    const view = tetromino.view(state);
    const places = placements(view);
    const last = places.at(-1);
    const { events } = tetromino.step(state, last);
    expect(events.find(({ type }) => type === 'locked')).toMatchObject({
      cells: cellsOf(view, last),
      spin: last.spin ?? null,
    });
    const nearby = [-1, 1].flatMap((by) => [
      { ...last, x: last.x + by },
      { ...last, y: last.y + by },
    ]);
    return [places, pathTo(view, last), nearby.map((place) => tetromino.step(state, place).ok)];
  });
  expect(hashState(listed).slice(0, 12)).toBe(hash);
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
])('perft of "%s" is %i, as published with the Cobra move generator', (queue, nodes) =>
  expect(perft(queue)).toBe(nodes),
);

test('blocks above the well are in the way of placements too', () => {
  const { view, state } = game({ preset: 'guideline', queue: 'OO', board: Array(21).fill('#.........') });
  for (const place of placements(view)) expect(tetromino.step(state, place).ok).toBe(true);
  expect(placements(view)).toEqual(tetromino.legalActions(state).filter(({ type }) => type === 'place'));
});
