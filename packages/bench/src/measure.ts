import assert from 'node:assert/strict';
import { openStream, type Random, seedKey } from 'stepcade/core';

/** Does a stretch of work and returns how many units it was. */
export type Runner = () => number;

export type Runners = Record<string, Runner>;

const WARM_UP_ROUNDS = 2;
const ROUNDS = 7;
const ROUND_SECONDS = 0.25;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function rate(work: Runner): number {
  const start = cpuSeconds();
  let units = 0;
  do units += work();
  while (cpuSeconds() - start < ROUND_SECONDS);
  assert(units > 0, 'A runner got nothing done');
  return units / (cpuSeconds() - start);
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.floor(sorted.length / 2)];
}

/** Each runner's median rate by CPU time. They take turns, so that a busy spell on the machine falls on all alike. */
export function race(runners: Runners): Record<string, number> {
  const round = () => Object.values(runners).map(rate);
  times(WARM_UP_ROUNDS, round);
  const rounds = times(ROUNDS, round);
  const medianAt = (at: number) => median(rounds.map((rates) => rates[at]));
  return Object.fromEntries(Object.keys(runners).map((name, at) => [name, medianAt(at)]));
}

export const dice = (): Random => openStream(seedKey('bench'), 'work');

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
