// Runs tournaments through a real queue: a Valkey or Redis server of its own, on loopback.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../workspace.mjs';
import { cleanUp, folder, start } from './processes';
import { startQueueServer, startSilentServer } from './servers';

/** With HANG set it never finishes its first game, so that its worker is sure to die holding a job. */
const HANGING_BOT = `
  import { writeSync } from 'node:fs';
  export default () => () => {
    if (process.env.HANG) {
      writeSync(2, 'hanging');
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    }
    return { type: 'hardDrop' };
  };
`;

after(cleanUp);
const server = await startQueueServer();
writeFileSync(join(folder, 'mine.mjs'), HANGING_BOT);
writeFileSync(join(folder, 'other.mjs'), 'export default () => (_view, legal) => legal[0];');

writeFileSync(
  join(folder, 'own.mjs'),
  `import { columns } from '${pathToFileURL(join(root, 'dist/columns.js'))}';
   export default { ...columns, id: 'own' };`,
);

const queue = `--queue redis://127.0.0.1:${server.port}`;
const tournament = 'tournament tetromino --games 0-39 --bots bcts,./mine.mjs,random --verify --json';
const worker = `worker ${queue} --jobs 1 --bots ./mine.mjs`;
const aMinute = { timeout: 60_000 };
const halfAMinute = { timeout: 30_000 };

function stepcade(line: string, env?: Record<string, string>) {
  return start(process.execPath, [join(root, 'dist/cli.js'), ...line.split(' ')], env);
}

async function assertUnreachable(port: number, cause: string): Promise<void> {
  const { code, stderr } = await stepcade(`tournament maze --queue redis://:hunter2@127.0.0.1:${port}`).ended;
  assert.equal(code, 1);
  assert.match(stderr, new RegExp(`^error: Cannot reach the queue at 127.0.0.1:${port}: .*${cause}.*\\n$`));
  assert.doesNotMatch(stderr, /hunter2/);
}

test('one thread, three threads and two workers give the same bytes, though a worker is killed', aMinute, async () => {
  const alone = await stepcade(`${tournament} --jobs 1`).ended;
  assert.equal(alone.code, 0);
  assert.equal(JSON.parse(alone.stdout).games.length, 120);
  assert.deepEqual(await stepcade(`${tournament} --jobs 3`).ended, alone);

  const doomed = stepcade(worker, { HANG: 'yes' });
  const queued = stepcade(`${tournament} ${queue}`);
  await doomed.says('stderr', /Played/);
  await doomed.says('stderr', /hanging/);
  await stepcade(worker).says('stderr', /Played/);
  doomed.kill();
  const { code, stdout } = await queued.ended;
  assert.equal(code, 0);
  assert.equal(stdout, alone.stdout);
});

test('a worker plays no bot that it was not started with, even one whose file it could read', aMinute, async () => {
  const { code, stderr } = await stepcade(`tournament tetromino --bots ./other.mjs ${queue}`).ended;
  assert.equal(code, 1);
  assert.match(stderr, /^error: A worker could not play: it was not started with the bot "other".*\n$/);
});

test("a user's game is played only by a worker that was started with it", aMinute, async () => {
  const own = 'tournament ./own.mjs --games 0-9 --verify --json';
  const refused = await stepcade(`${own} ${queue}`).ended;
  assert.equal(refused.code, 1);
  assert.match(refused.stderr, /it was not started with the game "own"; give the same file to its --game/);

  const otherServer = await startQueueServer();
  const otherQueue = `--queue redis://127.0.0.1:${otherServer.port}`;
  stepcade(`worker ${otherQueue} --jobs 1 --game ./own.mjs`);
  const { code, stdout } = await stepcade(`${own} ${otherQueue}`).ended;
  assert.equal(code, 0);
  assert.equal(stdout, (await stepcade(own).ended).stdout);
});

test('a queue that is down or silent is a clear error, which keeps the password to itself', halfAMinute, async () => {
  server.kill();
  await server.ended;
  const silent = await startSilentServer();
  await assertUnreachable(server.port, 'ECONNREFUSED');
  await assertUnreachable(silent.port, 'no answer');
});
