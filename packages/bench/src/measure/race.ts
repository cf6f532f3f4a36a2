// Each side of a line has a process to itself. In a shared one, the sides would pay for each other's garbage, and code
// that both call would be compiled for neither. They take turns, so that a busy spell falls on all alike.
import assert from 'node:assert/strict';
import { type ChildProcess, fork } from 'node:child_process';
import type { Plan, Result } from '../tables/table';

/** A bundle that calls `serve`, and its arguments. */
export type Program = readonly [path: string, ...args: string[]];

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

function start([path, ...args]: Program, { nodeFlags = [] }: Plan): ChildProcess {
  const execArgv = ['--expose-gc', ...nodeFlags];
  return fork(path, args, { execArgv, env: { ...process.env, NODE_ENV: 'production' } });
}

function replyOf<Value>(side: ChildProcess): Promise<Value> {
  return new Promise((resolve, reject) => {
    const onExit = () => reject(new Error(`This side stopped: ${side.spawnargs.join(' ')}`));
    side.once('exit', onExit);
    side.once('message', ({ value }: { value: Value }) => {
      side.off('exit', onExit);
      resolve(value);
    });
  });
}

/** One reading from each side in turn. */
async function round(sides: readonly ChildProcess[]): Promise<number[]> {
  const readings: number[] = [];
  for (const side of sides) {
    side.send('read');
    readings.push(await replyOf(side));
  }
  return readings;
}

/** Starts every side afresh, and returns the answer that they agree on and the rounds that count. */
async function heat(programs: readonly Program[], plan: Plan) {
  const sides = programs.map((program) => start(program, plan));
  try {
    const answers = await Promise.all(sides.map(replyOf));
    const [answer, ...others] = answers.filter((each) => each !== undefined);
    for (const other of others) assert.deepEqual(other, answer, 'The sides do not give the same answer');
    const rounds: number[][] = [];
    while (rounds.length < plan.warmUps + plan.rounds) rounds.push(await round(sides));
    return { answer, rounds: rounds.slice(plan.warmUps) };
  } finally {
    for (const side of sides) side.kill();
  }
}

/** Each side's median reading. */
export async function race(programs: Readonly<Record<string, Program>>, plan: Plan): Promise<Result> {
  const heats = [];
  while (heats.length < plan.heats) heats.push(await heat(Object.values(programs), plan));
  const rounds = heats.flatMap((each) => each.rounds);
  const names = Object.keys(programs);
  const medians = names.map((name, at) => [name, median(rounds.map((readings) => readings[at]))]);
  return {
    figures: Object.fromEntries(medians),
    answer: heats[0].answer,
    ratioOf: (side, other) =>
      median(rounds.map((readings) => readings[names.indexOf(side)] / readings[names.indexOf(other)])),
  };
}
