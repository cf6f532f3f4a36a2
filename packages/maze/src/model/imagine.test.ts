import { openStream, seedKey } from '@stepcade/core';
import { createMaze, maze, survivor } from '@stepcade/maze';
import { expect, test } from 'vitest';

const dice = () => openStream(seedKey(0), 'dice');

/** A bot's game, with the step that each of its actions made. */
function botGame(engine, options, length) {
  const choose = survivor();
  const random = dice();
  const turns = [];
  for (let state = engine.init(3, options); turns.length < length && !engine.status(state).over; ) {
    const action = choose(engine.view(state), engine.legalActions(state), random);
    const step = engine.step(state, action);
    turns.push({ before: state, action, step });
    state = step.state;
  }
  return turns;
}

function expectToPlayOnAlike(engine, turns) {
  for (let from = 0; from < turns.length; from += 17) {
    const view = JSON.parse(JSON.stringify(engine.view(turns[from].before)));
    let state = engine.imagine(view, dice());
    for (const { action, step } of turns.slice(from, from + 100)) {
      const again = engine.step(state, action);
      expect(again.events).toEqual(step.events);
      state = again.state;
      expect(engine.fingerprint(state)).toEqual(engine.fingerprint(step.state));
    }
  }
}

test('a state imagined among hunters plays on exactly as the real one does', () => {
  const turns = botGame(maze, { brains: ['hunter'], schedule: [3, 5, 3], lives: 5 }, 900);
  const seen = new Set(turns.flatMap(({ step }) => step.events.map(({ type }) => type)));
  for (const type of ['ateMonster', 'home', 'revived', 'phase', 'edibleEnded']) expect(seen).toContain(type);
  expectToPlayOnAlike(maze, turns);
});

test("what a user's brain remembers carries over", () => {
  const counting = ({ exits }, memory) => {
    const count = (memory?.count ?? 0) + 1;
    return { direction: exits[count % exits.length].direction, memory: { count } };
  };
  const engine = createMaze({ brains: { counting } });
  expectToPlayOnAlike(engine, botGame(engine, { brains: ['counting'] }, 200));
});

test("the brains' dice are drawn afresh", () => {
  const real = maze.init(1, { demo: true });
  const later = (state) => maze.view(maze.step(state, { type: 'tick', n: 600 }).state).monsters;
  expect(later(maze.imagine(maze.view(real), dice()))).not.toEqual(later(real));
});

test.each([
  ['edible', { edibleTicks: 300 }],
  ['blinking', { edibleTicks: 30 }],
  ['eaten', {}],
  ['waiting', {}],
])('a monster that is %s is imagined so', (mode, timers) => {
  const start = maze.view(maze.init(1));
  const monsters = start.monsters.map((monster) => ({ ...monster, mode }));
  const state = maze.imagine({ ...start, ...timers, monsters }, dice());
  expect(maze.view(state).monsters.map((monster) => monster.mode)).toEqual(monsters.map(() => mode));
});
