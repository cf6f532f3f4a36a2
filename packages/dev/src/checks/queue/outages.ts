// Servers that are down, restarted, short of memory or strict.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { freePort, startQueueServer, startSilentServer } from '../servers';
import { startWorker, stepcade, TWO_MINUTES } from './stepcade';

const LONG = 'tournament tetromino --games 0-99 --bots bcts,random --json';
const OTHER = 'tournament columns --games 0-3 --max-actions 20 --json';

const outputOf = async (line: string) => (await stepcade(line).ended).stdout;

test('a restart midway loses nothing, and is reported', TWO_MINUTES, async () => {
  const server = await startQueueServer();
  const worker = await startWorker(server.flag);
  const queued = stepcade(`${LONG} ${server.flag}`);
  await worker.says('stderr', /(Played.*\n){10}/);
  await server.restart();
  const { stdout, stderr } = await queued.ended;
  assert.match(stderr, /has gone. Waiting for it to come back/);
  assert.equal(stdout, await outputOf(LONG));
});

test('a tournament that waits through a restart never takes the results of another', TWO_MINUTES, async () => {
  const server = await startQueueServer();
  const first = stepcade(`${LONG} ${server.flag}`);
  await first.says('stderr', /Waiting for a worker/);
  await server.restart();
  const second = stepcade(`${OTHER} ${server.flag}`);
  await startWorker(server.flag);
  assert.equal((await second.ended).stdout, await outputOf(OTHER));
  assert.equal((await first.ended).stdout, await outputOf(LONG));
});

test('three runs with --out fit in 3 MB, and leave no job, answer or event behind', TWO_MINUTES, async () => {
  const server = await startQueueServer('--maxmemory', '3mb');
  await startWorker(server.flag);
  for (const out of ['a', 'b', 'c']) {
    const { code, stderr } = await stepcade(`${LONG} ${server.flag} --out ${out}`).ended;
    assert.equal(code, 0, stderr);
  }
  const left = server.ask('keys', '*').split('\n');
  assert.deepEqual(
    left.filter((key) => key && !/:(meta|id|marker|stalled-check|workers|worker:.*)$/.test(key)),
    [],
  );
});

test('a server that is full is a clear error', TWO_MINUTES, async () => {
  const server = await startQueueServer('--maxmemory', '1');
  const { code, stderr } = await stepcade(`${OTHER} ${server.flag}`).ended;
  assert.equal(code, 1);
  assert.match(stderr, /^error: The queue at [\d.:]+: OOM [^\n]*\n$/);
});

test('a user without the admin commands can play', TWO_MINUTES, async () => {
  const server = await startQueueServer();
  server.ask('acl', 'setuser', 'player', 'on', '>secret', '~bull:*', '+@all', '-@admin', '-@dangerous');
  const flag = server.flag.replace('//', '//player:secret@');
  await startWorker(flag);
  assert.equal(await outputOf(`${OTHER} ${flag}`), await outputOf(OTHER));
});

test('a worker that is denied what it needs says so, and ends', TWO_MINUTES, async () => {
  const server = await startQueueServer();
  server.ask('acl', 'setuser', 'player', 'on', '>secret', '~*', '+@all', '-@scripting');
  const { code, stderr } = await stepcade(`worker ${server.flag.replace('//', '//player:secret@')}`).ended;
  assert.equal(code, 1);
  assert.match(stderr, /error: The queue at [\d.:]+: NOPERM/);
});

test('a server that freezes is reported', TWO_MINUTES, async () => {
  const server = await startQueueServer();
  const queued = stepcade(`${OTHER} ${server.flag}`);
  await queued.says('stderr', /Waiting for a worker/);
  server.ask('client', 'pause', '30000');
  await queued.says('stderr', /has gone/);
});

test('a queue that is down or silent is a clear error, which keeps the password to itself', TWO_MINUTES, async () => {
  const server = await startQueueServer();
  await server.stop();
  await assertUnreachable(server.port, 'ECONNREFUSED');
  await assertUnreachable((await startSilentServer()).port, 'no answer');
});

async function assertUnreachable(port: number, cause: string): Promise<void> {
  const { code, stderr } = await stepcade(`tournament maze --queue redis://:hunter2@127.0.0.1:${port}`).ended;
  assert.equal(code, 1);
  assert.match(stderr, new RegExp(`^error: Cannot reach the queue at 127.0.0.1:${port}: .*${cause}.*\\n$`));
  assert.doesNotMatch(stderr, /hunter2/);
}

test('a cluster is refused with the reason', TWO_MINUTES, async () => {
  const { flag } = await startQueueServer('--cluster-enabled', 'yes', '--cluster-port', `${await freePort()}`);
  for (const command of ['tournament maze', 'worker']) {
    const { code, stderr } = await stepcade(`${command} ${flag}`).ended;
    assert.equal(code, 1);
    assert.match(stderr, /it is a cluster, and the queue needs a single server/);
  }
});
