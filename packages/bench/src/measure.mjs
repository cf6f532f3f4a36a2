import { openStream, seedKey } from 'stepcade/core';

const ROUNDS = 7;
const ROUND_SECONDS = 0.25;

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** `work` does a stretch of work and returns how many units it was. */
function rate(work) {
  const start = cpuSeconds();
  let units = 0;
  do units += work();
  while (cpuSeconds() - start < ROUND_SECONDS);
  return units / (cpuSeconds() - start);
}

/** Each runner's median rate by CPU time. They take turns, so that a busy spell on the machine falls on all alike. */
export function race(runners) {
  const round = () => Object.values(runners).map(rate);
  round();
  round();
  const rounds = Array.from({ length: ROUNDS }, round);
  const median = (at) => rounds.map((rates) => rates[at]).sort((a, b) => a - b)[ROUNDS >> 1];
  return Object.fromEntries(Object.keys(runners).map((name, at) => [name, median(at)]));
}

export const dice = () => openStream(seedKey('bench'), 'work');

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
