import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createConnection, createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { CLI } from '../../command.fixture';
import { dropFile, JOIN, watch, worldWith } from '../visit/door.fixture';
import { connect } from './connect';

const worldFor = (context, line) => worldWith(context, undefined, { 'DOOR32.SYS': dropFile('Pat', 1, line) }).box;

function startDoor(box, stdio) {
  const door = spawn(process.execPath, [CLI, 'door', '--world', 'w', '--drop', 'DOOR32.SYS'], {
    cwd: box.path(''),
    stdio,
  });
  box.onEnd(() => door.kill('SIGKILL'));
  return door;
}

/** A board on the loopback address that has taken a call, and lends its socket to a door under this handle. */
async function lendSocket(context, handle) {
  const box = worldFor(context, { type: 2, handle });
  const server = createServer({ pauseOnConnect: true }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const client = createConnection(server.address().port, '127.0.0.1').setNoDelay();
  const [socket] = await once(server, 'connection');
  box.onEnd(() => {
    for (const end of [client, socket]) end.destroy();
    server.close();
  });
  const stdio = ['ignore', 'pipe', 'pipe', 'ignore', 'ignore'];
  stdio[handle] = socket;
  const door = startDoor(box, stdio);
  const ended = once(door, 'close').then(([code]) => code);
  const console = Promise.all([text(door.stdout), text(door.stderr)]).then((both) => both.join(''));
  const type = (bytes) => client.write(bytes, 'latin1');
  return {
    box,
    socket,
    client,
    ended,
    console,
    type,
    caller: watch(
      client,
      ended.then((code) => code || once(client, 'close')),
    ),
  };
}

test.for([5, 0])('a caller plays on the telnet socket %i, and is then back with the board', async (handle, context) => {
  const { socket, ended, console, type, caller } = await lendSocket(context, handle);
  type('\xff\xfd\x01\xff\xfb\x1f\xff\xfa\x1f\x00P');
  await caller.sees(/sun or of the moon/);
  type(`\x00\x18\xff\xf0${JOIN.replaceAll('\r', '\r\0')}\x1b`);
  await caller.sees(/50 turns, 30 min/);
  type('[A');
  await caller.sees(/Market Cross.*49 turns, 30 min/s);
  type('map\r\n');
  await caller.sees(/Enter for more/);
  type('exit\r\n');
  expect(await ended).toBe(0);
  socket.write('Main menu');
  await caller.sees(/Safe home, Pat\.\r\nMain menu$/);
  expect(caller.screen).not.toMatch(/does not know|nothing of the kind|\xff/);
  expect(await console).toBe('');
});

test.runIf(process.platform === 'linux')('the board gets back a socket that still blocks', async (context) => {
  const box = worldFor(context, { type: 2, handle: 3 });
  const board = spawn(
    'sh',
    ['-c', `"$0" "$1" door --world w --drop DOOR32.SYS; cat /proc/self/fdinfo/3`, process.execPath, CLI],
    {
      cwd: box.path(''),
      stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
    },
  );
  board.stdio[3].resume().write(`${JOIN}q\r`);
  expect(await text(board.stdout)).toMatch(/^flags:\s+02$/m);
});

test('a caller who hangs up on the socket is logged out', async (context) => {
  const { box, client, ended, type, caller } = await lendSocket(context, 3);
  type(JOIN);
  await caller.sees(/50 turns, 30 min/);
  client.resetAndDestroy();
  expect(await ended).toBe(0);
  expect(box.read('w/state.json')).not.toContain('hasMap');
});

test.for([
  ['ENiGMA½', { type: 2, handle: -1 }, '', /^$/],
  ['Mystic', { type: 2, handle: 0 }, '', /^$/],
  ['a board that keeps its socket', { type: 2, handle: 99 }, '', /^warning: .*socket 99.*--io stdio\n$/],
  ['a serial line', { type: 1, handle: 1 }, '', /^warning: .*serial line/],
  ['a serial line with --io stdio', { type: 1, handle: 1 }, ' --io stdio', /^$/],
])('%s is served on standard input and output', async ([_, line, flags, warning], context) => {
  const box = worldFor(context, line);
  const { stdout, stderr } = await box.child.feed(`${JOIN}q\r`, `door --world w --drop DOOR32.SYS${flags}`);
  expect(stdout).toContain('Safe home, Pat.');
  expect(stderr).toMatch(warning);
});

test('a handle that is no socket is an error where there is nothing else, or nothing else is allowed', async (context) => {
  const box = worldFor(context, { type: 2, handle: 3 });
  await box.child.refuses('door --world w --drop DOOR32.SYS --io socket', /socket 3, but the door has inherited no/);
  const door = startDoor(box, ['ignore', 'pipe', 'ignore']);
  const [shown, [code]] = await Promise.all([text(door.stdout), once(door, 'close')]);
  expect(shown).toBe('');
  expect(code).toBe(1);
  expect(box.read('w/errors.log').match(/socket 3/g)).toHaveLength(2);
});

test('on Windows the door says that it cannot take a socket', () => {
  const connecting = () => connect({ type: 'telnet', handle: 812 }, 'socket', () => {}, 'win32');
  expect(connecting).toThrow(/socket 812, and on Windows/);
});
