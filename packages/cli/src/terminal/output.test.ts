import { recordReplay, serialize } from '@stepcade/core';
import { tetromino } from '@stepcade/tetromino';
import { expect, test } from 'vitest';
import { sandbox } from '../command.fixture';
import { escapeControls } from './output';

const HOSTILE = '\x1b\x7f\x85\x9b\u061c\u200e\u200f\u2028\u202a\u202e\u2066\u2069';
const rawIn = (text) => [...HOSTILE].filter((character) => text.includes(character));

test('escaped JSON holds no control or direction character, and has the same value', () => {
  const value = { [HOSTILE]: [`\\${HOSTILE}\r\n`, '\ud800', 'Zoë 🙂'] };
  const text = escapeControls(JSON.stringify(value, null, 2));
  expect(rawIn(text)).toEqual([]);
  expect(JSON.parse(text)).toEqual(value);
});

test('lines, tabs and letters stay as they are, but a lone carriage return does not', () => {
  expect(escapeControls('Zoë\t🙂\r\nשלום\rx')).toBe('Zoë\t🙂\nשלום\\u000dx');
});

test("no command prints a seed's control characters", async (context) => {
  const replay = recordReplay(tetromino, { seed: HOSTILE, actions: [{ type: 'hardDrop' }] });
  const box = sandbox(context, { 'a.json': serialize(replay) });
  const added = await box.output('scores add a.json --initials A --one-game');
  const lines = ['verify a.json --json', 'scores replay tetromino 1', 'replay a.json', 'verify a.json --seed 1'];
  const [verified, stored, ...others] = await Promise.all(lines.map(async (line) => (await box.run(line)).stdout));
  expect(rawIn([added, verified, stored, ...others].join())).toEqual([]);
  expect(JSON.parse(verified)[0].seed).toBe(HOSTILE);
  expect(JSON.parse(stored)).toEqual(replay);
});
