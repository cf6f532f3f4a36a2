import { expect, test } from 'vitest';
import { defineEngine } from '.';
import { counter } from './counter.fixture';

const turns = {
  ...counter,
  tick: undefined,
  seats: () => ['even', 'odd'],
  legalActions: ({ count }, player) => (player === (count % 2 === 0 ? 'even' : 'odd') ? [{ type: 'add' }] : []),
  score: ({ count }, player) => (player === 'odd' ? count : 1),
};
const at = (engine, count) => ({ ...engine.init(1), count });

test('by default, those with a legal action are to move, and the best score wins', () => {
  const engine = defineEngine(turns);
  expect(engine.toMove(at(engine, 1))).toEqual(['odd']);
  expect(engine.winners(at(engine, 5))).toEqual(['odd']);
});

test('nobody has won before the end, and nobody is to move after it', () => {
  const engine = defineEngine({ ...turns, toMove: () => ['even'], winners: () => ['even'] });
  expect(engine.winners(at(engine, 4))).toEqual([]);
  expect(engine.winners(at(engine, 5))).toEqual(['even']);
  expect(engine.toMove(at(engine, 5))).toEqual([]);
});

test('a game without seats has none of the three members', () => {
  for (const name of ['seats', 'toMove', 'winners']) expect(defineEngine(counter)).not.toHaveProperty(name);
});

test('a state of an earlier version has the seats and the winners of its own rules', () => {
  const solo = defineEngine(counter);
  const second = defineEngine({ ...turns, rulesVersion: 2, earlier: [solo] });
  const third = defineEngine({ ...turns, rulesVersion: 3, earlier: [second], winners: () => ['even'] });
  expect(third.seats(solo.init(1))).toEqual([]);
  expect(third.winners(at(second, 5))).toEqual(['odd']);
  expect(third.winners(at(third, 5))).toEqual(['even']);
});
