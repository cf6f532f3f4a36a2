import { ratio } from '../markdown';
import { WORKLOADS, type Workload } from '../races/workloads';
import type { Line, Table } from './table';

function lineOf(workload: Workload): Line {
  return {
    name: `builds-${workload}`,
    sides: {
      today: { build: 'import', workload },
      released: { build: 'release', workload },
      required: { build: 'require', workload },
    },
    cells({ ratioOf }) {
      return [WORKLOADS[workload].title, ratio(ratioOf('today', 'released')), ratio(ratioOf('required', 'today'))];
    },
  };
}

export const builds: Table = {
  name: 'builds',
  columns: ['Work', 'Against the previous release', '`require` against `import`'],
  // These sides are close, and two processes may compile the very same code to different speeds.
  plan: { heats: 9, warmUps: 4, rounds: 3 },
  lines: (Object.keys(WORKLOADS) as Workload[]).map(lineOf),
};
