// Input past the limits, and the costliest input found that is within them.

import { playGame } from 'stepcade/arena';
import { columns, resolveCascade } from 'stepcade/columns';
import { deserialize, limits, recordReplay, StepcadeError, serialize, verifyReplay } from 'stepcade/core';
import { fantasyLand } from 'stepcade/fantasy-land';
import { fromTiled, generateMaze, maze, parseMaze } from 'stepcade/maze';
import { bcts, tetromino } from 'stepcade/tetromino';
import { dice, times } from '../measure.mjs';

const EMPTY = serialize(recordReplay(tetromino, { seed: 0, actions: [] }));
const listOf = (item, count) => `[${`${item},`.repeat(count - 1)}${item}]`;
const withActions = (action, count) => EMPTY.replace('"actions":[]', `"actions":${listOf(action, count)}`);
const verifying = (text) => () => verifyReplay(tetromino, text).reason;

const calling =
  (read, ...input) =>
  () => {
    try {
      read(...input);
    } catch (error) {
      if (error instanceof StepcadeError) return error.code;
      throw error;
    }
  };

/** Each makes its input, and returns a function that reads it and says why it was refused. */
export const pastLimits = {
  'A tick of 1e15': () => verifying(withActions('{"type":"tick","n":1e15}', 1)),
  'A million huge ticks': () => verifying(withActions('{"type":"tick","n":216000}', 1_000_000)),
  'Three million actions': () => verifying(withActions('{"type":"hardDrop"}', 3_000_000)),
  'Nesting 30 million deep': () => verifying('['.repeat(30_000_000) + ']'.repeat(30_000_000)),
  '20 million empty objects': () => verifying(listOf(listOf('{}', 1000), 20_000)),
  'A save of 65 MiB': () => calling(deserialize, maze, `"${'x'.repeat(65 * 2 ** 20)}"`),
  'A save of 66 MiB in 22 million characters': () => calling(deserialize, maze, `"${'€'.repeat(22 * 2 ** 20)}"`),
  'A well a billion wide': () => calling(tetromino.init, 0, { width: 1e9 }),
  'A board of 100,000 by 100,000': () => calling(resolveCascade, Array(1e5).fill(Array(1e5).fill(1))),
  'A maze of 5,000 by 5,000': () => calling(parseMaze, `${'.'.repeat(5000)}\n`.repeat(5000)),
  'A Tiled map a million wide': () => calling(fromTiled, { width: 1e6, height: 1e6, layers: [{}] }, {}),
  'A world of a million areas': () =>
    calling(fantasyLand.init, 0, { world: { name: 'Vast', areas: Array(1e6).fill({ name: 'here' }) } }),
};

/** Verifying a stretch of play with a checkpoint at every action, as a share of the longest replay of its kind. */
function share(engine, config, actions, player) {
  const replay = recordReplay(engine, { seed: 1, config, actions, player, checkpointEvery: 1 });
  const ticks = replay.actions.reduce((sum, { n = 0 }) => sum + n, 0);
  const bytes = serialize([replay.actions, replay.checkpoints]).length;
  const part = Math.max(replay.actions.length / limits.actions, ticks / limits.ticks, bytes / limits.bytes);
  return () => Number(verifyReplay(engine, replay).ok) * part;
}

const randomly = (count, make) => {
  const random = dice();
  return times(count, () => make(random));
};

/** Each returns a runner whose units are whole replays as long as the limits allow. */
export const withinLimits = {
  'Tetromino, default options'() {
    const { replay } = playGame(tetromino, {
      entrant: { name: 'bot', bot: bcts },
      seed: 1,
      maxActions: 500,
      record: true,
    });
    return share(tetromino, {}, replay.actions);
  },
  'Tetromino, 30 by 60 with hidden blocks'() {
    const config = { preset: 'guideline', width: 30, height: 60, initialHeight: 1, hidden: true };
    const { replay } = playGame(tetromino, {
      entrant: { name: 'bot', bot: bcts },
      config,
      seed: 1,
      maxActions: 50,
      record: true,
    });
    return share(tetromino, config, replay.actions);
  },
  'Columns, 256 by 256 and nearly full'() {
    const board = times(250, () => `${'E'.repeat(255)}.`);
    const landing = { type: 'place', column: 255, turns: 0 };
    return share(columns, { width: 256, height: 256, kinds: 1, evilPerMille: 0, board }, Array(50).fill(landing));
  },
  'Maze, 255 by 255 with 64 hunters'() {
    const layout = generateMaze(1, { width: 255, height: 255, monsters: 64 });
    const speeds = { eater: 500, monster: 500 };
    const steering = (random) => [
      { type: 'steer', direction: random.pick(['up', 'left', 'down', 'right']) },
      { type: 'tick', n: 12 },
    ];
    return share(
      maze,
      { layout, brains: ['hunter'], lives: 1000, openingTicks: 0, speeds },
      randomly(500, steering).flat(),
    );
  },
  'Fantasy Land, 1,000 robots and 10,000 bans, reconfigured'() {
    const robot = (name) => ({ name: `${name}`, side: 'sun', seeks: 'both', unwilling: 'No.', willing: 'Yes.' });
    const actions = times(50, (turnsPerDay) => ({ type: 'configure', options: { turnsPerDay: turnsPerDay + 1 } }));
    const arrival = ['join', 'login'].map((type) => ({ type, player: 'ann' }));
    const config = { robots: times(1000, robot), banList: times(10_000, (at) => `ban ${at}`) };
    return share(fantasyLand, config, [...arrival, ...actions]);
  },
};
