// Runs tournaments through a real queue: a Valkey or Redis server of its own, on loopback.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { root } from '../workspace.mjs';

const cwd = mkdtempSync(join(tmpdir(), 'stepcade-queue-'));
const children = [];
after(() => {
  for (const child of children) child.kill('SIGKILL');
  rmSync(cwd, { recursive: true });
});

function start(program, args) {
  const child = spawn(program, args, { cwd });
  const run = {
    child,
    stdout: '',
    stderr: '',
    ended: once(child, 'close').then(([code]) => ({ code, stdout: run.stdout, stderr: run.stderr })),
  };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (text) => {
      run[stream] += text;
    });
  }
  run.says = async (stream, pattern) => {
    while (!pattern.test(run[stream])) await once(child[stream], 'data');
  };
  children.push(child);
  return run;
}

const stepcade = (line) => start(process.execPath, [join(root, 'dist/cli.js'), ...line.split(' ')]);

/** A server that accepts connections and never answers. */
async function listen() {
  const server = createServer((socket) => socket.unref()).listen(0, '127.0.0.1');
  await once(server.unref(), 'listening');
  return { port: server.address().port, close: () => server.close() };
}

const spare = await listen();
spare.close();
const program = ['valkey-server', 'redis-server'].find((name) => spawnSync(name, ['--version']).status === 0);
assert.ok(program, 'This check needs valkey-server or redis-server');
const server = start(program, ['--bind', '127.0.0.1', '--port', `${spare.port}`, '--save', '']);
await server.says('stdout', /Ready to accept/);
const queue = `--queue redis://127.0.0.1:${spare.port}`;

// On a worker that was told to, it never finishes its first game, so that worker is sure to die holding a job.
writeFileSync(
  join(cwd, 'mine.mjs'),
  `import { writeSync } from 'node:fs';
   export default () => () => {
     if (process.env.HANG) for (writeSync(2, 'hanging'); ; ) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
     return { type: 'hardDrop' };
   };`,
);
writeFileSync(join(cwd, 'other.mjs'), 'export default () => (_view, legal) => legal[0];');
const tournament = 'tournament tetromino --games 0-39 --bots bcts,./mine.mjs,random --verify --json';
const timeout = 60_000;

test('one thread, three threads and two workers give the same bytes, though a worker is killed midway', {
  timeout,
}, async () => {
  const alone = await stepcade(`${tournament} --jobs 1`).ended;
  assert.equal(JSON.parse(alone.stdout).games.length, 120);
  assert.deepEqual(await stepcade(`${tournament} --jobs 3`).ended, alone);

  process.env.HANG = 'yes';
  const doomed = stepcade(`worker ${queue} --jobs 1 --bots ./mine.mjs`);
  delete process.env.HANG;
  const queued = stepcade(`${tournament} ${queue}`);
  await doomed.says('stderr', /Played.*hanging|hanging.*Played/s);
  await stepcade(`worker ${queue} --jobs 1 --bots ./mine.mjs`).says('stderr', /Played/);
  doomed.child.kill('SIGKILL');
  const { code, stdout } = await queued.ended;
  assert.deepEqual([code, stdout], [0, alone.stdout]);
});

test('a worker plays no bot that it was not started with, even one whose file it could read', { timeout }, async () => {
  const { code, stderr } = await stepcade(`tournament tetromino --bots ./other.mjs ${queue}`).ended;
  assert.equal(code, 1);
  assert.match(stderr, /^error: A worker could not play: it was not started with the bot "other".*\n$/);
});

test('a queue that is down or silent is a clear error, which keeps the password to itself', {
  timeout: 30_000,
}, async () => {
  server.child.kill('SIGKILL');
  await server.ended;
  for (const [port, cause] of [
    [spare.port, 'ECONNREFUSED'],
    [(await listen()).port, 'no answer'],
  ]) {
    const { code, stderr } = await stepcade(`tournament maze --queue redis://:hunter2@127.0.0.1:${port}`).ended;
    assert.equal(code, 1);
    assert.match(
      stderr,
      new RegExp(`^error: Cannot reach the queue at 127.0.0.1:${port}: (?!.*hunter2).*${cause}.*\\n$`),
    );
  }
});
