// Which worker plays what.
import assert from 'node:assert/strict';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../workspace.mjs';
import { folder } from '../processes';
import { startQueueServer } from '../servers';
import { startWorker, stepcade, TWO_MINUTES, writeFiles } from './stepcade';

const WITH_TIPS = "import { pick } from './tips.mjs'; export default () => (_view, legal) => pick(legal);";

writeFiles({
  // While there is a file named `hang` it never finishes a game, so that its worker is sure to die holding a job.
  'mine.mjs': `
    import { existsSync, writeSync } from 'node:fs';
    export default () => () => {
      if (existsSync('hang')) {
        writeSync(2, 'hanging');
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
      }
      return { type: 'hardDrop' };
    };`,
  'here/bot.mjs': WITH_TIPS,
  'here/tips.mjs': 'export const pick = (legal) => legal[0];',
  'there/bot.mjs': WITH_TIPS,
  'there/tips.mjs': 'export const pick = (legal) => legal.at(-1);',
  'own.mjs': `
    import { columns } from '${pathToFileURL(join(root, 'dist/columns.js'))}';
    export default { ...columns, id: 'own' };`,
});

async function assertAsAlone(line: string, flag: string, ...more: string[]): Promise<void> {
  const [alone, queued] = await Promise.all([
    stepcade(line, ...more).ended,
    stepcade(line, ...more, ...flag.split(' ')).ended,
  ]);
  assert.equal(queued.code, 0, queued.stderr);
  assert.equal(queued.stdout, alone.stdout);
}

test(
  'one thread, three threads and two workers give the same bytes, though a worker is killed',
  TWO_MINUTES,
  async () => {
    const { flag } = await startQueueServer();
    const tournament = 'tournament tetromino --games 0-39 --bots bcts,./mine.mjs,random --verify --json';
    const alone = await stepcade(`${tournament} --jobs 1`).ended;
    assert.equal(JSON.parse(alone.stdout).games.length, 120);
    assert.deepEqual(await stepcade(`${tournament} --jobs 3`).ended, alone);

    writeFiles({ hang: '' });
    const doomed = await startWorker(`${flag} --bots ./mine.mjs`);
    const queued = stepcade(`${tournament} ${flag}`);
    await doomed.says('stderr', /hanging/);
    rmSync(join(folder, 'hang'));
    await (await startWorker(`${flag} --bots ./mine.mjs`)).says('stderr', /Played/);
    doomed.kill();
    assert.deepEqual(await queued.ended, alone);
  },
);

test('each bot is played by the worker that has it, and so are matches and programs', TWO_MINUTES, async () => {
  const { flag } = await startQueueServer();
  const python = `py=exec:python3 "${join(root, 'examples/low-bot.py')}"`;
  await startWorker(`${flag} --bots ./mine.mjs`);
  await startWorker(`${flag} --game ./own.mjs --bots`, `here/bot.mjs,${python}`);
  await assertAsAlone('tournament tetromino --games 0-9 --json --bots', flag, `./mine.mjs,here/bot.mjs,${python}`);
  await assertAsAlone('match versus --games 0-2 --json --move-ms 20000 --bots', flag, `bcts,${python}`);
  await assertAsAlone('tournament ./own.mjs --games 0-9 --verify --json', flag);
});

test('three bots at a table of four get the same bytes on one thread, two and the queue', TWO_MINUTES, async () => {
  const { flag } = await startQueueServer();
  const hearts = join(root, 'examples/games/hearts.mjs');
  const match = 'match --games 0-3 --json --bots ducker,random,again=random';
  await startWorker(`${flag} --game`, hearts);
  const [one, two, queued] = await Promise.all(
    ['--jobs 1', '--jobs 2', flag].map((where) => stepcade(`${match} ${where}`, hearts).ended),
  );
  assert.equal(JSON.parse(one.stdout).matches[0].ranks.length, 4);
  assert.deepEqual([two.stdout, queued.stdout], [one.stdout, one.stdout]);
});

test('a worker plays nothing that it was not started with, even what it could run', TWO_MINUTES, async () => {
  const { flag } = await startQueueServer();
  await startWorker(`${flag} --bots there/bot.mjs`);
  const refusals: [string[], RegExp][] = [
    [['maze --bots ./mine.mjs'], /the bot "mine"/],
    [['maze --bots here/bot.mjs'], /the bot "bot"; give the same files/],
    [['maze --bots', 'exec:touch touched'], /the bot "touch"/],
    [['./own.mjs'], /the game "own"; give the same files to its --game/],
  ];
  const runs = refusals.map(([[line, ...more]]) => stepcade(`tournament ${flag} ${line}`, ...more).ended);
  for (const [at, { code, stderr }] of (await Promise.all(runs)).entries()) {
    assert.equal(code, 1);
    assert.match(stderr, /error: A worker could not play: it was not started with/);
    assert.match(stderr, refusals[at][1]);
  }
  assert(!existsSync(join(folder, 'touched')));
});

test('a worker that cannot start one of its programs does not serve', TWO_MINUTES, async () => {
  const { flag } = await startQueueServer();
  const { code, stderr } = await stepcade(`worker ${flag} --bots exec:no-such-program`).ended;
  assert.equal(code, 1);
  assert.match(stderr, /^error: Cannot start the bot no-such-program/);
});

test('a worker whose files have changed since it started says so', TWO_MINUTES, async () => {
  const { flag } = await startQueueServer();
  writeFiles({ 'moved/bot.mjs': WITH_TIPS, 'moved/tips.mjs': 'export const pick = (legal) => legal[0];' });
  await startWorker(`${flag} --bots moved/bot.mjs`);
  writeFiles({ 'moved/tips.mjs': 'export const pick = (legal) => legal[1];' });
  const { code, stderr } = await stepcade(`tournament maze ${flag} --bots here/bot.mjs`).ended;
  assert.equal(code, 1);
  assert.match(stderr, /moved\/bot.mjs has changed since it started/);
});

for (const signal of ['SIGINT', 'SIGKILL'] as const) {
  test(`a worker gives up the games of a tournament that gets ${signal}`, TWO_MINUTES, async () => {
    const { flag } = await startQueueServer();
    writeFiles({
      'endless.mjs':
        "import { writeSync } from 'node:fs'; export default () => () => { writeSync(2, 'playing'); for (;;); };",
    });
    const worker = await startWorker(`${flag} --bots ./endless.mjs`);
    const abandoned = stepcade(`tournament maze ${flag} --max-actions none --bots ./endless.mjs`);
    await worker.says('stderr', /playing/);
    abandoned.kill(signal);
    await worker.says('stderr', /Gave up/);
    await assertAsAlone('tournament columns --games 0-3 --max-actions 20', flag);
  });
}
