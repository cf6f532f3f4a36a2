import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLI, sandbox } from '../command.fixture';
import { dropFile, JOIN } from '../door/visit/door.fixture';
import { tryLocking, withFile } from './locks';
import { replaceFile } from './replace';

const modeOf = (path) => statSync(path).mode & 0o777;

test('a lock has one holder at a time', async (context) => {
  const path = sandbox(context).path('lock');
  const first = await tryLocking(path);
  expect(await tryLocking(path)).toBeNull();
  first.release();
  (await tryLocking(path)).release();
});

test('a change by a process that cannot see the lock is not overwritten', async (context) => {
  const box = sandbox(context, { list: 'old' });
  const writing = withFile(box.path('list'), (write) => {
    replaceFile(box.path('list'), 'theirs');
    write('ours');
  });
  await expect(writing).rejects.toThrow(/Another process has changed/);
  expect(box.read('list')).toBe('theirs');
});

test('a file that is replaced keeps its mode, whatever a killed writer left', async (context) => {
  const box = sandbox(context, { list: 'old', '.list.new': 'half' });
  chmodSync(box.path('list'), 0o664);
  await withFile(box.path('list'), (write) => write('new'));
  expect(box.read('list')).toBe('new');
  expect(modeOf(box.path('list'))).toBe(0o664);
});

test.runIf(process.getuid?.() === 0)('a file that root replaces keeps its owner', async (context) => {
  const box = sandbox(context, { list: 'old' });
  chownSync(box.path('list'), 1234, 5678);
  await withFile(box.path('list'), (write) => write('new'));
  expect(statSync(box.path('list'))).toMatchObject({ uid: 1234, gid: 5678 });
});

test('a door holds its lock against others until it is killed', async (context) => {
  const box = sandbox(context, { 'DOOR32.SYS': dropFile('pat', 1) });
  await box.output('land create w');
  const door = spawn(process.execPath, [CLI, 'door', '--world', 'w', '--drop', 'DOOR32.SYS'], {
    cwd: box.path('.'),
  });
  box.onEnd(() => door.kill('SIGKILL'));
  door.stdin.write(JOIN);
  let screen = '';
  for await (const bytes of door.stdout.iterator({ destroyOnReturn: false })) {
    screen += bytes;
    if (screen.includes(' turns, ')) break;
  }
  const lock = box.path('w/.online/pat');
  expect(await tryLocking(lock)).toBeNull();

  door.kill('SIGKILL');
  await once(door, 'exit');
  const freed = await tryLocking(lock);
  expect(freed).not.toBeNull();
  freed.release();
});
