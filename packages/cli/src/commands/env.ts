// Serves a batch of games to a learner in another language. docs/guides/learning.md describes the frames.
import { readSync } from 'node:fs';
import { StepcadeError } from '@stepcade/core';
import { messageOf, parseJson } from '@stepcade/core/internal';
import { createEnv, type Env } from '@stepcade/learn';
import { Command } from 'commander';
import { failCommand } from '../failure';
import type { SettingFlags } from '../flags';
import { loadGame } from '../games';
import { GAME_ARGUMENT, optionsFrom, withGameFlags } from './game-flags';

interface Flags extends SettingFlags {
  readonly task: string;
  readonly games?: number;
  readonly maxSteps?: number;
  readonly slots?: number;
  readonly record?: boolean;
}

/** A frame is a letter, the length of the rest as four bytes, and the rest. */
const HEADER = 5;
const LONGEST_REQUEST = 1 << 24;

export const envCommand = withGameFlags(new Command('env'))
  .description('serve a batch of games to a learner such as python/stepcade.py, over standard input and output')
  .argument('<game>', GAME_ARGUMENT)
  .requiredOption('--task <name>', "one of the game's tasks")
  .option('--games <n>', 'how many games are played at once (default: 1)', Number)
  .option('--max-steps <n>', 'the steps after which an episode is truncated (default: 100000)', Number)
  .option('--slots <n>', "how many placements a piece may have, in tetromino's placements", Number)
  .option('--record', "send each episode's replay as it ends")
  .action(run);

async function run(source: string, flags: Flags): Promise<void> {
  const { task, games, maxSteps, slots, record } = flags;
  const config = await optionsFrom(flags);
  const env = createEnv(await loadGame(source), {
    task,
    games,
    maxSteps,
    slots,
    record,
    config,
    autoreset: 'next-step',
  });
  if (process.stdout.isTTY) failCommand('env speaks bytes to a program. See "Learning to play" in the manual');
  const { actionCount, observationSize, observations } = env;
  const type = observations instanceof Uint8Array ? 'uint8' : 'float32';
  await send('H', [jsonOf({ protocol: 1, games: env.games, actionCount, observationSize, type })]);

  for (let header = read(HEADER); header; header = read(HEADER)) {
    const length = header.readUInt32LE(1);
    if (length > LONGEST_REQUEST) failCommand(`A request is longer than the limit of ${LONGEST_REQUEST} bytes`);
    const body = read(length);
    if (body) await answer(env, String.fromCharCode(header[0]), body, flags);
  }
}

/** Null once the input has ended. There is nothing else to do meanwhile, and a stream would double the cost of a step. */
function read(length: number): Buffer | null {
  const bytes = Buffer.alloc(length);
  for (let filled = 0; filled < length; ) {
    const count = readSync(0, bytes, filled, length - filled, null);
    if (count === 0) return null;
    filled += count;
  }
  return bytes;
}

function answer(env: Env, kind: string, body: Buffer, { record }: Flags): Promise<void> {
  try {
    if (kind === 'S' && body.length % 4 === 0) env.step(new Int32Array(body.buffer, body.byteOffset, body.length / 4));
    else if (kind === 'R') env.reset((parseJson(body.toString()) ?? undefined) as number);
    else
      throw new StepcadeError('invalid-argument', 'Expected a request R with a seed, or S with 4 bytes for each game');
  } catch (error) {
    return send('E', [Buffer.from(messageOf(error))]);
  }
  const arrays = [env.rewards, env.observations, env.masks, env.terminated, env.truncated];
  const bytes = arrays.map(({ buffer }) => new Uint8Array(buffer));
  return send('O', record ? [...bytes, jsonOf(env.replays)] : bytes);
}

const jsonOf = (value: unknown) => Buffer.from(JSON.stringify(value));

/** The parts are not copied, so nothing may change them until this resolves. */
function send(kind: string, parts: readonly Uint8Array[]): Promise<void> {
  const header = Buffer.alloc(HEADER, kind);
  header.writeUInt32LE(
    parts.reduce((sum, { length }) => sum + length, 0),
    1,
  );
  const { stdout } = process;
  stdout.cork();
  for (const part of [header, ...parts.slice(0, -1)]) stdout.write(part);
  const written = new Promise<void>((resolve) => stdout.write(parts[parts.length - 1], () => resolve()));
  stdout.uncork();
  return written;
}
