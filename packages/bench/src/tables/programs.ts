import { figure } from '../markdown';
import { programDecisions } from '../races/program';
import type { Table } from './table';

export const programs: Table = {
  name: 'programs',
  columns: ['Bot', 'Milliseconds a decision'],
  // Each reading starts the command afresh, so there is nothing to warm up.
  plan: { heats: 1, warmUps: 0, rounds: 5 },
  lines: [
    {
      name: 'exec',
      sides: { milliseconds: programDecisions },
      cells: ({ figures }) => ['A program, through `exec:`', figure(figures.milliseconds)],
    },
  ],
};
