import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { median, race } from './race';

const folder = mkdtempSync(join(tmpdir(), 'stepcade-race-'));
afterAll(() => rmSync(folder, { recursive: true }));

const script = join(folder, 'side.mjs');
writeFileSync(
  script,
  `const { answer, readings } = JSON.parse(process.argv[2]);
  process.on('message', () => (readings.length > 0 ? process.send({ value: readings.shift() }) : process.exit(1)));
  process.send({ value: answer });`,
);

const side = (answer, readings) => [script, JSON.stringify({ answer, readings })];
const plan = { heats: 1, warmUps: 1, rounds: 3 };

test('a figure is the median of the rounds after the warm-up', async () => {
  const { figures } = await race({ ours: side(7, [99, 1, 30, 2]), theirs: side(7, [99, 5, 4, 6]) }, plan);
  expect(figures).toEqual({ ours: 2, theirs: 5 });
});

test('a ratio is taken round by round, so a slow spell that begins between two readings spoils only one', async () => {
  const { ratioOf } = await race({ ours: side(7, [99, 20, 20, 10]), theirs: side(7, [99, 10, 5, 5]) }, plan);
  expect(ratioOf('ours', 'theirs')).toBe(2);
});

test('the median of an even count lies between the middle two', () => {
  expect(median([10, 1, 2, 4])).toBe(3);
});

test('sides that give different answers are not timed', async () => {
  await expect(race({ ours: side([1, 2], []), theirs: side([1, 3], []) }, plan)).rejects.toThrow('same answer');
});

test('a side that stops fails the race', async () => {
  await expect(race({ ours: side(7, [1]) }, plan)).rejects.toThrow('This side stopped');
});
