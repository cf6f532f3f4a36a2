// The costliest replays that we know how to make, each as long as a share of the limits allows.
import assert from 'node:assert/strict';
import { columns } from 'stepcade/columns';
import { type AnyEngine, createRecorder, limits, StepcadeError, serialize, verifyReplay } from 'stepcade/core';
import { fantasyLand } from 'stepcade/fantasy-land';
import { generateMaze, maze } from 'stepcade/maze';
import { bcts, type TetrominoOptions, type TetrominoState, tetromino } from 'stepcade/tetromino';
import { game as match, type VersusOptions, type VersusState, versus } from 'stepcade/tetromino/versus';
import { dice } from '../dice';
import { times } from '../times';

const SHARE = 100;

const SHARED_LIMITS = {
  actions: limits.actions / SHARE,
  ticks: limits.ticks / SHARE,
  work: limits.work / SHARE,
};

interface Stretch {
  readonly engine: AnyEngine;
  readonly config?: unknown;
  /** Played first, and no part of what is scaled up. */
  readonly opening?: readonly unknown[];
  readonly checkpointEvery?: number;
  next(state: unknown, count: number): unknown;
}

/** Records until a limit stops it. The runner's units are whole replays as long as the real limits allow. */
function runnerFor({ engine, config, opening = [], checkpointEvery, next }: Stretch): () => number {
  const recorder = createRecorder(engine, { seed: 1, config, checkpointEvery, limits: SHARED_LIMITS });
  try {
    for (const action of opening) recorder.step(action);
    for (let count = 0; ; count++) {
      assert(!engine.status(recorder.state).over, 'The game ended before a limit did');
      recorder.step(next(recorder.state, count));
    }
  } catch (error) {
    if (!(error instanceof StepcadeError) || error.code !== 'too-large') throw error;
  }
  const text = serialize(recorder.replay());
  return () => Number(verifyReplay(engine, text).ok) / SHARE;
}

const random = dice();
const tick = (n: number) => ({ type: 'tick', n });

function stacking(config: TetrominoOptions, checkpointEvery?: number): Stretch {
  const choose = bcts();
  const next = (state: TetrominoState) => choose(tetromino.view(state), tetromino.legalActions(state), random);
  return { engine: tetromino, config, checkpointEvery, next };
}

/** A match that lasts as long as a replay may, and whose attacks never grow. */
const ENDLESS = { maxTicks: limits.ticks, marginTime: limits.ticks };

/** The seats place in turn, and then a tick passes. */
function duelling(config: VersusOptions): Stretch {
  const choose = match.bots.bcts();
  function next(state: VersusState, count: number) {
    const seat = versus.seats(state)[count % 3];
    return seat ? choose(versus.view(state, seat), versus.legalActions(state, seat), random) : tick(1);
  }
  return { engine: versus, config: { ...ENDLESS, ...config }, next };
}

/** One shape, which fills a row of the well as it enters. */
const FILLS_A_ROW = {
  shapes: [{ letter: 'I', rows: ['#@##'] }],
  gravity: { unit: 'ticksPerRow', levels: [1] },
  entry: { y: 3, fall: false },
};

const landing = (column: number) => () => ({ type: 'place', column, turns: 0 });
const steering = (_state: unknown, count: number) =>
  count % 2 === 0 ? tick(12) : { type: 'steer', direction: random.pick(['up', 'left', 'down', 'right']) };

const robot = (name: number) => ({ name: `${name}`, side: 'sun', seeks: 'both', unwilling: 'No.', willing: 'Yes.' });
const CROWDED = { robots: times(1000, robot), banList: times(10_000, (at) => `ban ${at}`) };
const visit = (_state: unknown, count: number) => ({ type: count % 2 === 0 ? 'login' : 'logout', player: 'ann' });
const JOIN = [{ type: 'join', player: 'ann' }];

const STRETCHES: Record<string, () => Stretch> = {
  'Tetromino, `guideline`': () => stacking({ preset: 'guideline' }),
  'Tetromino, a checkpoint at every piece': () => stacking({}, 1),
  'Tetromino, 30 by 60 with hidden blocks': () =>
    stacking({ preset: 'guideline', width: 30, height: 60, initialHeight: 1, hidden: true }),
  'Tetromino, a piece locks at every tick': () => ({
    engine: tetromino,
    config: { width: 4, height: 4, rules: FILLS_A_ROW },
    next: () => tick(100),
  }),
  'Versus, with garbage that rises row by row': () => duelling({ well: { height: 60 }, messiness: 0.01 }),
  'Versus, both seats attack at every tick': () => ({
    engine: versus,
    config: { ...ENDLESS, well: { preset: 'egaint', width: 4, height: 4, rules: FILLS_A_ROW } },
    next: () => tick(100),
  }),
  'Versus, 100 attacks wait while more are sent': () => ({
    engine: versus,
    config: { ...ENDLESS, well: { preset: 'research', width: 4, height: 4, rules: { ...FILLS_A_ROW, gravity: null } } },
    next: (_state, count) => (count % 2 ? tick(1) : { type: 'input', player: '1', input: { type: 'hardDrop' } }),
  }),
  'Columns, a match at every landing': () => ({
    engine: columns,
    config: { kinds: 1, evilPerMille: 0, board: times(10, () => 'EE.EEE') },
    next: landing(2),
  }),
  'Columns, the same by ticks on a full board': () => ({
    engine: columns,
    config: { kinds: 1, evilPerMille: 0, magicPerMille: 0, ticksPerRow: [1], board: times(12, () => 'EEEEEE') },
    next: () => tick(100),
  }),
  'Columns, 64 by 64 with runs that are just too short': () => {
    const board = times(55, () => `${'2'.repeat(63)}.`);
    const config = { width: 64, height: 64, minimum: 64, evilPerMille: 0, magicPerMille: 500, kinds: 1, board };
    return { engine: columns, config, next: landing(63) };
  },
  'Columns, a piece lands at every tick': () => ({
    engine: columns,
    config: { height: 1, pieceLength: 8, kinds: 1, evilPerMille: 0, ticksPerRow: [1] },
    next: () => tick(100),
  }),
  'Columns, 256 by 256 and nearly full': () => ({
    engine: columns,
    config: { width: 256, height: 256, kinds: 1, evilPerMille: 0, board: times(250, () => `${'E'.repeat(255)}.`) },
    next: landing(255),
  }),
  'Maze, the default one': () => ({ engine: maze, config: { demo: true }, next: () => tick(100) }),
  'Maze, 64 monsters at a junction on every tile': () => ({
    engine: maze,
    config: { demo: true, speeds: { monster: 500 }, layout: `P.${'G'.repeat(64)}\n${'.'.repeat(66)}` },
    next: () => tick(10),
  }),
  'Maze, 255 by 255 with 64 hunters': () => {
    const layout = generateMaze(1, { width: 255, height: 255, monsters: 64 });
    const speeds = { eater: 500, monster: 500 };
    return {
      engine: maze,
      config: { layout, brains: ['hunter'], lives: 1000, openingTicks: 0, speeds },
      next: steering,
    };
  },
  'Maze, 256 by 256 and open, with 64 hunters': () => {
    const rows = times(255, () => `${'o'.repeat(255)}#`);
    rows[0] = `P${rows[0].slice(1)}`;
    rows[128] = `${'o'.repeat(100)}${'G'.repeat(64)}${'o'.repeat(91)}#`;
    const layout = [...rows, '#'].join('\n');
    const speeds = { eater: 500, monster: 500, edible: 500, eaten: 500 };
    const config = { layout, brains: ['hunter'], lives: 1000, homeTicks: 1, openingTicks: 0, speeds };
    return { engine: maze, config, next: steering };
  },
  'Fantasy Land, log-ins among 1,000 robots': () => ({
    engine: fantasyLand,
    config: CROWDED,
    opening: JOIN,
    next: visit,
  }),
  'Fantasy Land, a checkpoint at every action': () => ({
    engine: fantasyLand,
    opening: JOIN,
    checkpointEvery: 1,
    next: visit,
  }),
  'Fantasy Land, joining past 1,000 bans': () => ({
    engine: fantasyLand,
    config: { banList: times(1000, (at) => `ban ${at}`) },
    next: (_state, count) => ({ type: 'join', player: `${count}` }),
  }),
  'Fantasy Land, reconfigured': () => ({
    engine: fantasyLand,
    next: (_state, count) => ({ type: 'configure', options: { turnsPerDay: count + 1 } }),
  }),
};

export const withinLimits = Object.fromEntries(
  Object.entries(STRETCHES).map(([name, stretch]) => [name, () => runnerFor(stretch())]),
);
