import { figure } from '../markdown';
import { speedOf } from '../measure/probes';
import { rollbacks } from '../races/rollback';
import type { Table } from './table';

export const rollback: Table = {
  name: 'rollback',
  columns: ['Ticks rolled back', 'Milliseconds a frame'],
  plan: { heats: 1, warmUps: 5, rounds: 7 },
  lines: [8].map((depth) => ({
    name: `rollback-${depth}`,
    sides: { frames: () => speedOf({ run: rollbacks(depth) }) },
    cells: ({ figures }) => [`${depth}`, figure(1000 / figures.frames)],
  })),
};
