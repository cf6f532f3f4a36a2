import { resolveCascade } from 'stepcade/columns';
import { deserialize, recordReplay, StepcadeError, serialize, verifyReplay } from 'stepcade/core';
import { fantasyLand } from 'stepcade/fantasy-land';
import { fromTiled, maze, parseMaze } from 'stepcade/maze';
import { tetromino } from 'stepcade/tetromino';

/** Reads an input that is already made, and says why it was refused, if it was. */
export type Reading = () => string | undefined;

const EMPTY = serialize(recordReplay(tetromino, { seed: 0, actions: [] }));
const listOf = (item: string, count: number) => `[${`${item},`.repeat(count - 1)}${item}]`;
const withActions = (action: string, count: number) =>
  EMPTY.replace('"actions":[]', `"actions":${listOf(action, count)}`);

function verifying(text: string): Reading {
  return () => {
    const verdict = verifyReplay(tetromino, text);
    return verdict.ok ? undefined : verdict.reason;
  };
}

function calling<Input extends unknown[]>(read: (...input: Input) => unknown, ...input: Input): Reading {
  return () => {
    try {
      read(...input);
      return undefined;
    } catch (error) {
      if (error instanceof StepcadeError) return error.code;
      throw error;
    }
  };
}

/** Each makes its input first, so that only the reading is timed. */
export const pastLimits: Record<string, () => Reading> = {
  'A tick of 1e15': () => verifying(withActions('{"type":"tick","n":1e15}', 1)),
  'A million huge ticks': () => verifying(withActions('{"type":"tick","n":216000}', 1_000_000)),
  'Three million actions': () => verifying(withActions('{"type":"hardDrop"}', 3_000_000)),
  'Nesting 30 million deep': () => verifying('['.repeat(30_000_000) + ']'.repeat(30_000_000)),
  '20 million empty objects': () => verifying(listOf(listOf('{}', 1000), 20_000)),
  'A save of 65 MiB': () => calling(deserialize, maze, `"${'x'.repeat(65 * 2 ** 20)}"`),
  'A save of 66 MiB in 22 million characters': () => calling(deserialize, maze, `"${'€'.repeat(22 * 2 ** 20)}"`),
  'A well a billion wide': () => calling(tetromino.init, 0, { width: 1e9 }),
  'A board of 100,000 by 100,000': () => calling(resolveCascade, Array(1e5).fill(Array(1e5).fill(1))),
  'A maze of 5,000 by 5,000': () => calling(parseMaze, `${'.'.repeat(5000)}\n`.repeat(5000)),
  'A Tiled map a million wide': () => calling(fromTiled, { width: 1e6, height: 1e6, layers: [{}] }, {}),
  'A world of a million areas': () =>
    calling(fantasyLand.init, 0, { world: { name: 'Vast', areas: Array(1e6).fill({ name: 'here' }) } }),
};
