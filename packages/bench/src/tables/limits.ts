import assert from 'node:assert/strict';
import { figure } from '../markdown';
import { durationOf, type Probe, speedOf } from '../measure/probes';
import { pastLimits, type Reading } from '../races/past-limits';
import { withinLimits } from '../races/within-limits';
import type { Table } from './table';

function refusing(input: string, attempt: Reading): Probe {
  const refusal = attempt();
  assert(refusal, `${input} was not refused`);
  return { answer: refusal, read: () => durationOf(attempt) };
}

export const past: Table = {
  name: 'past',
  columns: ['Past a limit', 'Rejected as', 'Milliseconds'],
  plan: { heats: 1, warmUps: 0, rounds: 3, nodeFlags: ['--max-old-space-size=256'] },
  lines: Object.entries(pastLimits).map(([input, prepare], index) => ({
    name: `past-${index}`,
    sides: { milliseconds: () => refusing(input, prepare()) },
    cells: ({ figures, answer }) => [input, `\`${answer}\``, figure(Math.ceil(figures.milliseconds))],
  })),
};

export const within: Table = {
  name: 'within',
  columns: ['Within the limits', 'Seconds to verify'],
  plan: { heats: 1, warmUps: 2, rounds: 3 },
  lines: Object.entries(withinLimits).map(([input, prepare], index) => ({
    name: `within-${index}`,
    sides: { replays: () => speedOf({ run: prepare() }) },
    cells: ({ figures }) => [input, figure(1 / figures.replays)],
  })),
};
