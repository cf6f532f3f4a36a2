import { expect, test } from 'vitest';
import { openStream, seedKey } from '..';
import { botKey, botStream } from './key';

test("a bot's key depends on its seat, and is not the game's", () => {
  const keys = [seedKey(1), botKey(1), botKey(1, 'north'), botKey(1, 'south'), botKey(2, 'north')];
  expect(new Set(keys).size).toBe(keys.length);
});

test("a bot's dice can be made again from its key", () => {
  expect(botStream(1, 'north').int(1e9)).toBe(openStream(botKey(1, 'north'), 'bot').int(1e9));
});

test.each([`g${'0'.repeat(63)}`, `0g${'0'.repeat(62)}`])('%s is no key', (key) => {
  expect(() => openStream(key, 'bot').int(6)).toRefuse('invalid-argument', 'key');
});
