// The work that every build is given. These modules may import only what the last release exports too.
import type { Work } from '../measure/probes';
import { cascades } from './cascades';
import { decisions } from './decisions';
import { commands } from './fantasy-land';
import { ticks } from './maze-ticks';
import { keys, pieces } from './tetromino';
import { verification } from './verification';

export const WORKLOADS = {
  decisions: { title: '`bcts` decisions, `research`', prepare: () => decisions('research') },
  keys: { title: 'Tetromino keys', prepare: keys },
  pieces: { title: 'Tetromino pieces, by `place`', prepare: () => pieces('place') },
  cascades: { title: 'Cascades', prepare: cascades },
  ticks: { title: 'Maze ticks', prepare: ticks },
  commands: { title: 'Fantasy Land commands', prepare: commands },
  verification: { title: 'Verifying a replay of each game', prepare: verification },
} satisfies Record<string, { title: string; prepare(): Work }>;

export type Workload = keyof typeof WORKLOADS;
