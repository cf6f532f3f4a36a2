import { figure } from '../markdown';
import { speedOf } from '../measure/probes';
import { programDecisions } from '../races/program';
import { rollbacks } from '../races/rollback';
import { SHORT_PLAN, type Table } from './table';

const TICKS_ROLLED_BACK = 8;

export const waits: Table = {
  name: 'waits',
  columns: ['Wait', 'Milliseconds'],
  plan: SHORT_PLAN,
  lines: [
    {
      name: 'rollback',
      sides: { frames: () => speedOf({ run: rollbacks(TICKS_ROLLED_BACK) }) },
      cells: ({ figures }) => [`A frame that rolls back ${TICKS_ROLLED_BACK} ticks`, figure(1000 / figures.frames)],
    },
    {
      name: 'exec',
      sides: { milliseconds: programDecisions },
      cells: ({ figures }) => ['A decision through `exec:`', figure(figures.milliseconds)],
    },
  ],
};
