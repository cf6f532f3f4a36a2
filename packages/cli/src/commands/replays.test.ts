import { recordReplay, serialize } from '@stepcade/core';
import { tetromino } from '@stepcade/tetromino';
import { test } from 'vitest';
import { sandbox } from '../command.fixture';

const replay = recordReplay(tetromino, {
  seed: 42,
  config: { queue: 'TI' },
  actions: [{ type: 'hardDrop' }, { type: 'hardDrop' }],
});
const text = serialize(replay);
const pretty = `${JSON.stringify(replay, null, 2)}\n`;
const files = {
  'good.json': text,
  'raised.json': serialize({ ...replay, result: { ...replay.result, score: replay.result.score + 1 } }),
  'cut.json': text.slice(0, 500),
  'other.json': '{"name":"not a replay"}',
  'empty/notes.txt': '',
};

test('verify exits with 1 unless all hold, and gives the cause for each that does not', async (context) => {
  const { code, stdout } = await sandbox(context, files).child.run('verify .');
  context
    .expect([code, ...stdout.split('\n')])
    .toEqual([
      1,
      context.expect.stringMatching(/^FAILED +cut.json \(malformed\): .*cut short/),
      'ok      good.json: tetromino game 42, score 239, with queue=TI',
      context.expect.stringMatching(/^FAILED +other.json \(malformed\): It names no engine/),
      'FAILED  raised.json (mismatch): The replay claims a score of 240, but its actions score 239',
      '1 of 4 replays verified.',
      '',
    ]);
});

test('verify can demand a seed and options', async (context) => {
  const box = sandbox(context, files);
  await box.output('verify good.json --seed 42 --set queue=TI');
  const { stdout } = await box.run('verify good.json --set level=5 --json');
  context.expect(JSON.parse(stdout)).toMatchObject([{ file: 'good.json', ok: false, reason: 'wrong-setup' }]);
});

test('a replay as Windows or an editor saves it verifies', async (context) => {
  const wide = Buffer.from(`\ufeff${pretty}`, 'utf16le');
  const box = sandbox(context, {
    'bom.json': `\ufeff${pretty.replaceAll('\n', '\r\n')}`,
    'WIDE.JSON': wide,
    'big-endian.json': Buffer.from(wide).swap16(),
    'sub/plain.json': pretty,
    '._bom.json': 'left by macOS',
  });
  context.expect(await box.output('verify .')).toContain('4 of 4 replays verified');
});

test('replay shows the end, or any action', async (context) => {
  const box = sandbox(context, files);
  context.expect(await box.output('replay good.json')).toMatch(/after 2 of 2 actions.*Score 239.*IIII/s);
  context.expect(await box.output('replay good.json --at 1')).toMatch(/after 1 of 2.*@@@@.*Score 122/s);
});

test.concurrent.for([
  ['verify missing.json', /missing.json: no such file/],
  ['verify empty', /holds no .json file/],
  ['verify good.json --set level=11', /1 to 10/],
  ['replay cut.json', /cut.json: Invalid JSON: the text is cut short/],
  ['replay raised.json', /claims a score of 240/],
  ['replay empty', /empty: illegal operation on a directory/],
  ['replay good.json --at 3', /past the end: the replay has 2 actions/],
])('%s is refused in one line', async ([line, cause], context) => {
  await sandbox(context, files).refuses(line, cause);
});
