import { game as columns } from '@stepcade/columns';
import { openStream, seedKey, verifyReplay } from '@stepcade/core';
import { runs } from '@stepcade/harness';
import { accept, defineEngine } from '@stepcade/kit';
import { createEnv } from '@stepcade/learn';
import { generateMaze, game as maze } from '@stepcade/maze';
import { bcts, bctsWeights, placements, srsPlus, game as tetromino } from '@stepcade/tetromino';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';

const ARRAYS = ['observations', 'masks', 'rewards', 'terminated', 'truncated'];
const snapshotOf = (env) => ARRAYS.map((name) => [...env[name]]);
const maskOf = ({ masks, actionCount }, at) => [...masks.subarray(at * actionCount, (at + 1) * actionCount)];
const allowedIn = (mask) => [...mask.keys()].filter((index) => mask[index]);
const anyAllowed = (env, random) =>
  Array.from({ length: env.games }, (_, at) => random.pick(allowedIn(maskOf(env, at))));
const dice = (seed = 1) => openStream(seedKey(seed), 'learner');

const SMALL_MAZE = { layout: generateMaze(1, { width: 11, height: 9, monsters: 2 }), lives: 2, bonus: { after: [2] } };
const TETROMINO_RULES = [
  { preset: 'guideline', height: 8 },
  { preset: 'research', height: 8 },
  { preset: 'nes', level: 19, height: 8 },
  { height: 10, initialHeight: 4, hidden: true, showNext: false },
  { preset: 'guideline', queue: 'TIOSZ', queueOnly: true, rules: { kicks: srsPlus, entryDelay: 3 } },
  { preset: 'guideline', height: 8, dig: { rows: 5 } },
];

describe.each(
  [
    ['keys', tetromino, TETROMINO_RULES],
    ['placements', tetromino, TETROMINO_RULES],
    ['placements', columns, [{ height: 6 }, { width: 4, height: 5, pieceLength: 2 }]],
    ['tiles', maze, [SMALL_MAZE, { lives: 1, releaseTicks: 30 }]],
  ].map(([task, game, configs]) => ({ task, game, configs })),
)('$game.title $task', ({ task, game, configs }) => {
  const { engine } = game;
  const forAll = (check) =>
    fc.assert(fc.property(fc.nat(), fc.noBias(fc.constantFrom(...configs)), check), { numRuns: runs(12, 40) });

  test('an episode is a replay that verifies, and its rewards add up to its score', () => {
    forAll((seed, config) => {
      const env = createEnv(game, { task, games: 2, seed, config, record: true, maxSteps: 60 });
      const random = dice(seed);
      const earned = [0, 0];
      const seeds = [];
      while (seeds.length < 4) {
        env.step(anyAllowed(env, random));
        for (const [at, replay] of env.replays.entries()) {
          earned[at] += env.rewards[at];
          expect(replay !== null).toBe(env.terminated[at] + env.truncated[at] === 1);
          if (!replay) continue;
          const over = env.terminated[at] === 1;
          expect(verifyReplay(engine, replay, { config })).toMatchObject({ ok: true, score: earned[at], over });
          earned[at] = 0;
          seeds.push(replay.seed);
        }
      }
      expect(new Set(seeds).size).toBe(seeds.length);
    });
  });

  test('a game is the same alone and in a batch, recorded or not', () => {
    forAll((seed, config) => {
      const batch = createEnv(game, { task, games: 3, seed, config, maxSteps: 25 });
      const alone = createEnv(game, { task, seed: seed + 2, config, maxSteps: 25, record: true });
      const random = dice(seed);
      for (let step = 0; step < 60; step++) {
        const actions = anyAllowed(batch, random);
        batch.step(actions);
        alone.step(actions.slice(2));
        expect(snapshotOf(batch).map((all) => all.slice((2 * all.length) / 3))).toEqual(snapshotOf(alone));
      }
    });
  });

  test('it shows only what the view does, whatever it showed before, and masks just what is not legal', () => {
    forAll((seed, config) => {
      const random = dice(seed);
      let state = engine.init(seed, config);
      const reader = game.tasks[task].open(state);
      function open() {
        const arrays = [new reader.Numbers(reader.size), new Uint8Array(reader.actionCount)];
        return { arrays, lens: reader.lens(...arrays) };
      }
      const { arrays, lens } = open();
      for (let step = 0; step < 60 && !engine.status(state).over; step++) {
        const fresh = open();
        lens.write(state);
        fresh.lens.write(engine.imagine(engine.view(state), random));
        expect(arrays).toEqual(fresh.arrays);

        const allowed = allowedIn(arrays[1]);
        const kind = ({ type }) => (task === 'placements' ? type === 'place' : type !== 'place' && type !== 'toggle');
        const texts = (actions) => actions.map((action) => JSON.stringify(action)).sort();
        const offered = allowed.map((index) => lens.actionsFor(index, state)[0]);
        if (task !== 'tiles') expect(texts(offered)).toEqual(texts(engine.legalActions(state).filter(kind)));
        for (const action of lens.actionsFor(random.pick(allowed), state)) state = engine.step(state, action).state;
      }
    });
  });
});

test("a placement's features are those that bcts weighs", () => {
  const config = { preset: 'guideline' };
  const env = createEnv(tetromino, { task: 'placements', config, record: true, maxSteps: 40 });
  const weights = [...Object.values(bctsWeights), -1e9];
  const worthAt = (slot) => weights.reduce((sum, weight, at) => sum + weight * env.observations[9 * slot + at], 0);
  while (!env.replays[0])
    env.step([allowedIn(env.masks).reduce((best, slot) => (worthAt(slot) > worthAt(best) ? slot : best))]);

  let state = tetromino.engine.init(env.replays[0].seed, config);
  for (const action of env.replays[0].actions) {
    const view = tetromino.engine.view(state);
    expect(action).toEqual(bcts()(view, placements(view)));
    state = tetromino.engine.step(state, action).state;
  }
});

test('keys draws the stack, the piece and the figures', () => {
  const config = { preset: 'nes', width: 4, height: 4, board: ['#...'], queue: 'OT' };
  const { observations } = createEnv(tetromino, { task: 'keys', config });
  expect([...observations]).toEqual([
    ...[0, 2, 2, 0],
    ...[0, 2, 2, 0],
    ...[0, 0, 0, 0],
    ...[1, 0, 0, 0],
    3,
    66,
    64,
    0,
    0,
    2,
  ]);
});

test("Columns' placements draws the board and both pieces, and an index is a column and a number of turns", () => {
  const config = {
    width: 3,
    height: 4,
    entryColumn: 0,
    board: ['.6.', '.7.', '.8.', 'E9.'],
    queue: ['123', 'MMM', '445'],
  };
  const env = createEnv(columns, { task: 'placements', config });
  expect([...env.observations]).toEqual([0, 6, 0, 0, 7, 0, 0, 8, 0, 10, 9, 0, 1, 2, 3, 11, 11, 11]);
  expect([...env.masks]).toEqual([1, 1, 1, 0, 0, 0, 0, 0, 0]);

  const open = createEnv(columns, { task: 'placements', config: { ...config, board: [] } });
  open.step([2 * 3 + 1]);
  expect([...open.observations]).toEqual([0, 0, 0, 0, 0, 3, 0, 0, 1, 0, 0, 2, 11, 11, 11, 4, 4, 5]);
});

test('tiles has a bit for each thing on a tile, and a step takes the eater to the next', () => {
  const env = createEnv(maze, { task: 'tiles', config: { layout: '#P.o.#G#' } });
  expect([[...env.observations], [...env.masks]]).toEqual([
    [1, 8, 2, 4, 2, 1, 16, 1, 3, 0, 4, 4],
    [0, 0, 0, 1],
  ]);
  env.step([3]);
  env.step([3]);
  expect([...env.observations]).toEqual([1, 0, 0, 8, 2, 1, 32, 1, 3, 60, 3, 4]);
});

test('with next-step, the last observation is shown, and the next step only starts again', () => {
  const options = { task: 'placements', maxSteps: 1 };
  const [same, next] = [createEnv(columns, options), createEnv(columns, { ...options, autoreset: 'next-step' })];
  for (const env of [same, next]) env.step([0]);
  expect([next.truncated[0], next.observations.slice(0, -6).filter(Boolean).length]).toEqual([1, 3]);
  next.step([5]);
  expect(snapshotOf(next)).toEqual([...snapshotOf(same).slice(0, 2), [0], [0], [0]]);
});

test('reset starts again from a seed, or goes on to new games', () => {
  const env = createEnv(columns, { task: 'placements', games: 4, seed: 7 });
  const first = snapshotOf(env);
  env.reset();
  expect(snapshotOf(env)).not.toEqual(first);
  env.reset([7, 8, 9, 10]);
  expect(snapshotOf(env)).toEqual(first);
});

describe('bad input moves no game', () => {
  test.each([
    [[0, 39], 'actions[1]', /39 is masked/],
    [[0, 40], 'actions[1]', /from 0 to 39, got 40/],
    [[0, -1], 'actions[1]', /got -1/],
    [[0, 0.5], 'actions[1]', /got 0.5/],
    [[0], 'actions', /expected 2, one for each game, got 1/],
    [null, 'actions', /got null/],
  ])('%j', (actions, path, message) => {
    const make = () => createEnv(tetromino, { task: 'placements', games: 2, config: { preset: 'research' } });
    const [env, twin] = [make(), make()];
    expect(() => env.step(actions)).toRefuse('invalid-argument', path, message);
    for (const each of [env, twin]) each.step([1, 1]);
    expect(snapshotOf(env)).toEqual(snapshotOf(twin));
  });

  test.each([false, true])('more placements than slots, with record %s', (record) => {
    const config = { preset: 'research', queue: 'OOT' };
    const make = () => createEnv(tetromino, { task: 'placements', games: 2, slots: 9, config, record });
    const env = make();
    env.step([0, 3]);
    const before = snapshotOf(env);
    expect(() => env.step([1, 1])).toRefuse('too-large', 'slots', /34 placements, and there are 9 slots/);
    expect(snapshotOf(env)).toEqual(before);
  });

  test.each([
    [{ task: 'fly' }, 'invalid-argument', 'task', /one of keys, placements, got "fly"/],
    [{ task: 'constructor' }, 'invalid-argument', 'task', /got "constructor"/],
    [{ games: 0 }, 'invalid-argument', 'games', /from 1/],
    [{ seed: 0.5 }, 'invalid-seed', 'seed', /0.5/],
    [{ slots: 5 }, 'invalid-argument', 'slots', /always has 9/],
    [{ config: { levl: 1 } }, 'invalid-option', 'levl', /unknown/],
    [{ task: 'placements', games: 65_536, slots: 4096 }, 'too-large', 'games', /1 GiB/],
  ])('the options %j', (options, code, path, message) => {
    expect(() => createEnv(tetromino, { task: 'keys', ...options })).toRefuse(code, path, message);
  });
});

describe("a user's game", () => {
  const other = (seat) => (seat === 'a' ? 'b' : 'a');
  /** Whoever takes the last stick wins. */
  const sticks = defineEngine({
    id: 'sticks',
    state: v.strictObject({ left: v.number(), turn: v.string() }),
    actions: { take: { seat: v.string(), count: v.number() } },
    init: () => ({ left: 6, turn: 'a' }),
    step: (state, { count }) => accept({ ...state, left: state.left - count, turn: other(state.turn) }),
    seats: () => ['a', 'b'],
    toMove: ({ turn }) => [turn],
    winners: ({ turn }) => [other(turn)],
    legalActions: ({ left }, seat) =>
      [1, 2, 3].filter((count) => count <= left).map((count) => ({ count, seat, type: 'take' })),
    isOver: ({ left }) => left === 0,
    score: () => 0,
    view: ({ left }) => ({ left }),
    render: ({ left }) => `${left}`,
  });
  const task = {
    actions: (seat) => [1, 2, 3].map((count) => ({ type: 'take', seat, count })),
    size: 1,
    observe: ({ left }, numbers) => numbers.set([left]),
    opponent: () => (_view, legal) => legal[0],
  };
  const envOf = (more, options) =>
    createEnv({ engine: sticks, tasks: { play: { ...task, ...more } } }, { task: 'play', ...options });

  test('the learner takes each seat, an opponent the rest, and a win is worth 1', () => {
    const env = envOf({}, { games: 2 });
    expect([...env.observations]).toEqual([6, 5]);
    env.step([2, 2]);
    expect(snapshotOf(env)).toEqual([
      [2, 1],
      [1, 1, 0, 1, 0, 0],
      [0, 0],
      [0, 0],
      [0, 0],
    ]);
    env.step([0, 0]);
    expect(snapshotOf(env)).toEqual([[5, 6], Array(6).fill(1), [-1, 1], [1, 1], [0, 0]]);
  });

  test.each([false, true])('when its code throws, the games before are put back: record %s', (record) => {
    const observe = ({ left }, numbers) => numbers.set([left === 1 ? Number.NaN : left]);
    const [env, twin] = [0, 1].map(() => envOf({ observe }, { games: 2, record }));
    expect(() => env.step([0, 2])).toRefuse('invalid-argument', 'tasks.play.observe', /NaN/);
    for (const each of [env, twin])
      for (const actions of [
        [1, 0],
        [2, 2],
      ])
        each.step(actions);
    expect([snapshotOf(env), env.replays]).toEqual([snapshotOf(twin), twin.replays]);
  });

  test.each([
    [{ size: 0 }, 'tasks.play.size'],
    [{ obsreve: 1 }, 'tasks.play.obsreve'],
    [{ actions: [{ type: 'take', seat: 'z', count: 1 }] }, 'task'],
  ])('the task %j is refused', (more, path) => expect(() => envOf(more)).toRefuse('invalid-argument', path));
});
