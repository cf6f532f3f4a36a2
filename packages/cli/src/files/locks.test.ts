import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, closeSync, openSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLI, sandbox } from '../command.fixture';
import { dropFile, JOIN } from '../games/fantasy-land/door/door.fixture';
import { tryLocking, withFile } from './locks';
import { loadNativeLock } from './native-lock';

const modeOf = (path) => statSync(path).mode & 0o777;

test('the native lock loads here, and has one holder at a time', (context) => {
  const box = sandbox(context, { lock: '' });
  const tryLock = loadNativeLock();
  const [first, second] = [openSync(box.path('lock'), 'a+'), openSync(box.path('lock'), 'a+')];
  expect(tryLock(first)).toBe(true);
  expect(tryLock(second)).toBe(false);
  closeSync(first);
  expect(tryLock(second)).toBe(true);
  closeSync(second);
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

/** The library takes a machine for Alpine if it has this file. */
const AS_ALPINE = `
  const fs = require('node:fs');
  const { existsSync } = fs;
  fs.existsSync = (path) => path === '/etc/alpine-release' || existsSync(path);`;

test.runIf(process.platform === 'linux').for([
  ['on Alpine', ['--require', './alpine.cjs'], ''],
  ['with no native code', ['--no-addons'], 'Also locked without native code.\n'],
])('%s a door holds its lock against others until it is killed', async ([_, nodeFlags, mark], context) => {
  const box = sandbox(context, { 'alpine.cjs': AS_ALPINE, 'DOOR32.SYS': dropFile('pat', 1) });
  await box.output('land create w');
  const door = spawn(process.execPath, [...nodeFlags, CLI, 'door', '--world', 'w', '--drop', 'DOOR32.SYS'], {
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
  expect(box.read('w/.online/pat')).toBe(mark);
  expect(await tryLocking(lock)).toBeNull();

  door.kill('SIGKILL');
  await once(door, 'exit');
  const release = await tryLocking(lock);
  expect(release).not.toBeNull();
  release();
});
