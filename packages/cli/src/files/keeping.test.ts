// Nothing is destroyed unasked, and a disk that fills is never taken for success.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { recordReplay, serialize } from '@stepcade/core';
import { tetromino } from '@stepcade/tetromino';
import { expect, test } from 'vitest';
import { CLI, sandbox } from '../command.fixture';

/** Runs the command where no file may grow past that many blocks. */
const withRoomFor = (box, blocks, line) =>
  spawnSync('sh', ['-c', `ulimit -f ${blocks}; "$0" "$1" ${line}`, process.execPath, CLI], {
    cwd: box.path('.'),
    encoding: 'utf8',
  });

const replayOf = (config) => serialize(recordReplay(tetromino, { seed: 1, config, actions: [{ type: 'hardDrop' }] }));

test('output that does not fit its file is a failure', (context) => {
  const { status, stderr } = withRoomFor(
    sandbox(context),
    1,
    'tournament columns --games 0-3 --max-actions 2 --json > out',
  );
  expect(stderr).toMatch(/^error: Cannot write the output: file too large/);
  expect(status).toBe(1);
});

test.for([0, 1])(
  'a world that does not fit in %i blocks is not made, and the next try makes it whole',
  async (blocks, context) => {
    const box = sandbox(context);
    expect(withRoomFor(box, blocks, 'land create w').status).toBe(1);
    await box.refuses('land who w', /There is no world/);
    await box.output('land create w');
    expect(await box.output('land check w')).toBe('All is well.\n');
    expect(readdirSync(box.path('w/robots'))).toHaveLength(5);
  },
);

test('a list that is removed twice leaves both', async (context) => {
  const box = sandbox(context, { 'game.json': replayOf({}) });
  for (const name of ['ANN', 'BO']) {
    await box.output(`scores add game.json --initials ${name}`);
    await box.output('scores remove tetromino --all');
  }
  expect(box.read('home/scores/tetromino/standard.json.removed')).toContain('ANN');
  expect(box.read('home/scores/tetromino/standard.json.removed-2')).toContain('BO');
});

test('--save refuses a file that is no replay, and keeps one that is', async (context) => {
  const box = sandbox(context, { 'notes.json': '{ "name": "mine" }', 'game.json': replayOf({}) });
  await box.refuses('play tetromino --save notes.json', /notes.json is not a replay/);
  await box.feed('', 'play fantasy-land --save game.json');
  expect(box.read('game.json')).toContain('fantasy-land');
  expect(box.read('game.json.replaced')).toBe(replayOf({}));
});

test('verify names options that are not the defaults, and with a seed refuses them', async (context) => {
  const rich = replayOf({ level: 2 });
  const others = Array.from({ length: 20 }, (_, at) => [`all/${at}.json`, replayOf({})]);
  const box = sandbox(context, { 'all/rich.json': rich, ...Object.fromEntries(others) });
  expect(await box.output('verify all/rich.json')).toMatch(/, with level=2\n$/);
  expect(await box.output('verify all')).toMatch(/^1 replay with level=2, such as all.rich.json\n21 of 21/);
  expect(await box.run('verify all/rich.json --seed 1')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/wrong-setup/),
  });
});
