import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { game as columns } from 'stepcade/columns';
import type { Game } from 'stepcade/core';
import { createEnv } from 'stepcade/learn';
import { game as maze } from 'stepcade/maze';
import { game as tetromino } from 'stepcade/tetromino';
import { dice } from '../dice';
import { figure, ratio } from '../markdown';
import { type Probe, speedOf, type Work } from '../measure/probes';
import { baselineDecisions } from '../races/decisions';
import type { Line, Table } from './table';

interface Setting {
  readonly title: string;
  readonly game: Game;
  readonly task: string;
  readonly config?: object;
}

const GAMES = 256;

const SETTINGS: Record<string, Setting> = {
  keys: { title: 'Tetromino `keys`, `guideline`', game: tetromino, task: 'keys', config: { preset: 'guideline' } },
  research: {
    title: 'Tetromino `placements`, `research`',
    game: tetromino,
    task: 'placements',
    config: { preset: 'research' },
  },
  guideline: {
    title: 'Tetromino `placements`, `guideline`',
    game: tetromino,
    task: 'placements',
    config: { preset: 'guideline' },
  },
  columns: { title: 'Columns `placements`', game: columns, task: 'placements' },
  maze: { title: 'Maze `tiles`', game: maze, task: 'tiles' },
};

function inProcess({ game, task, config }: Setting): Work {
  const env = createEnv(game, { task, games: GAMES, seed: 1, config });
  const { masks, actionCount } = env;
  const random = dice();
  const actions = new Int32Array(GAMES);
  return {
    reset() {
      for (let at = 0; at < GAMES; at++) {
        do actions[at] = random.int(actionCount);
        while (!masks[at * actionCount + actions[at]]);
      }
    },
    run() {
      env.step(actions);
      return GAMES;
    },
  };
}

function fromPython({ game, task, config = {} }: Setting): Probe {
  const root = join(process.argv[1], '..', '..', '..'); // the bundle is in .cache/bench
  const args = [join(root, 'packages/bench/src/learner.py'), game.engine.id, task, JSON.stringify(config)];
  const env = { ...process.env, PYTHONPATH: join(root, 'python') };
  return { read: () => Number(execFileSync(join(root, '.cache/python/bin/python'), args, { env })) };
}

function lineOf([name, setting]: [string, Setting]): Line {
  return {
    name: `learning-${name}`,
    sides: {
      ours: () => speedOf(inProcess(setting)),
      bare: () => speedOf({ run: baselineDecisions().run }),
      python: () => fromPython(setting),
    },
    cells: ({ figures, ratioOf }) => [
      setting.title,
      figure(figures.ours),
      ratio(ratioOf('ours', 'bare')),
      ratio(ratioOf('python', 'ours')),
    ],
  };
}

export const learning: Table = {
  name: 'learning',
  columns: ['Task', 'Steps a second', 'Against decisions of the bare loop', 'From Python, against in process'],
  plan: { heats: 1, warmUps: 2, rounds: 5 },
  needsPeers: true,
  lines: Object.entries(SETTINGS).map(lineOf),
};
