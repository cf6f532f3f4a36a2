// The costliest input found that is within the limits.
import assert from 'node:assert/strict';
import { playGame } from 'stepcade/arena';
import { type ColumnsAction, columns } from 'stepcade/columns';
import { type Engine, limits, recordReplay, serialize, verifyReplay } from 'stepcade/core';
import { type FantasyLandAction, fantasyLand, type Robot } from 'stepcade/fantasy-land';
import { generateMaze, type MazeAction, maze } from 'stepcade/maze';
import { bcts, type TetrominoOptions, tetromino } from 'stepcade/tetromino';
import { dice, type Runner, times } from '../measure';

const ticksIn = (action: object) => ('n' in action ? Number(action.n) : 0);

/** Verifying a stretch of play with a checkpoint at every action, as a share of the longest replay of its kind. */
function share<Config, State, Action extends object, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  config: NoInfer<Config>,
  actions: readonly NoInfer<Action>[],
): Runner {
  const replay = recordReplay(engine, { seed: 1, config, actions, checkpointEvery: 1 });
  const ticks = replay.actions.reduce((sum, action) => sum + ticksIn(action), 0);
  const bytes = serialize([replay.actions, replay.checkpoints]).length;
  const part = Math.max(replay.actions.length / limits.actions, ticks / limits.ticks, bytes / limits.bytes);
  return () => Number(verifyReplay(engine, replay).ok) * part;
}

function shareOfBotGame(config: TetrominoOptions, maxActions: number): Runner {
  const entrant = { name: 'bot', bot: bcts };
  const { replay } = playGame(tetromino, { entrant, config, seed: 1, maxActions, record: true });
  assert(replay);
  return share(tetromino, config, replay.actions);
}

/** Each returns a runner whose units are whole replays as long as the limits allow. */
export const withinLimits: Record<string, () => Runner> = {
  'Tetromino, default options'() {
    return shareOfBotGame({}, 500);
  },
  'Tetromino, 30 by 60 with hidden blocks'() {
    return shareOfBotGame({ preset: 'guideline', width: 30, height: 60, initialHeight: 1, hidden: true }, 50);
  },
  'Columns, 256 by 256 and nearly full'() {
    const board = times(250, () => `${'E'.repeat(255)}.`);
    const landing: ColumnsAction = { type: 'place', column: 255, turns: 0 };
    return share(columns, { width: 256, height: 256, kinds: 1, evilPerMille: 0, board }, Array(50).fill(landing));
  },
  'Maze, 255 by 255 with 64 hunters'() {
    const layout = generateMaze(1, { width: 255, height: 255, monsters: 64 });
    const speeds = { eater: 500, monster: 500 };
    const random = dice();
    const steering = (): MazeAction[] => [
      { type: 'steer', direction: random.pick(['up', 'left', 'down', 'right'] as const) },
      { type: 'tick', n: 12 },
    ];
    const actions = times(500, steering).flat();
    return share(maze, { layout, brains: ['hunter'], lives: 1000, openingTicks: 0, speeds }, actions);
  },
  'Fantasy Land, 1,000 robots and 10,000 bans, reconfigured'() {
    const robot = (at: number): Robot => ({
      name: `${at}`,
      side: 'sun',
      seeks: 'both',
      unwilling: 'No.',
      willing: 'Yes.',
    });
    const change = (at: number): FantasyLandAction => ({ type: 'configure', options: { turnsPerDay: at + 1 } });
    const config = { robots: times(1000, robot), banList: times(10_000, (at) => `ban ${at}`) };
    return share(fantasyLand, config, [
      { type: 'join', player: 'ann' },
      { type: 'login', player: 'ann' },
      ...times(50, change),
    ]);
  },
};
