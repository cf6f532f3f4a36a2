import type { Probe } from '../measure/probes';
import type { Workload } from '../races/workloads';

/** Today's ES modules, today's CommonJS, or the ES modules of the last release. */
export type Build = 'import' | 'require' | 'release';

/** What one process measures: a probe of today's ES modules, or a workload on a stated build. */
export type Side = (() => Probe) | { readonly build: Build; readonly workload: Workload };

export interface Result {
  /** By the name of the side. */
  readonly figures: Readonly<Record<string, number>>;
  readonly answer: unknown;
  /** The median, over the rounds, of one side's reading divided by another's. A slow spell falls on both, and cancels. */
  ratioOf(side: string, other: string): number;
}

export interface Line {
  readonly name: string;
  readonly sides: Readonly<Record<string, Side>>;
  cells(result: Result): string[];
}

export interface Plan {
  /** How many times the sides are started afresh. */
  readonly heats: number;
  /** The readings of each heat that are thrown away, and those that count. */
  readonly warmUps: number;
  readonly rounds: number;
  readonly nodeFlags?: readonly string[];
}

export interface Table {
  readonly name: string;
  readonly columns: readonly string[];
  readonly plan: Plan;
  readonly needsPeers?: boolean;
  readonly lines: readonly Line[];
}

/** For a table of many sides. */
export const SHORT_PLAN: Plan = { heats: 1, warmUps: 4, rounds: 5 };
