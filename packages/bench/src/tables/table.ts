import type { Probe } from '../measure/probes';

/** What one process measures. */
export type Side = () => Probe;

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
