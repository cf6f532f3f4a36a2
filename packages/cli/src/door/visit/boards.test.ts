// What real boards do to a door.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sandbox } from '../../command.fixture';
import { createKeyDecoder } from '../line/keys';
import { call, dropFile, JOIN, worldWith } from './door.fixture';

test('a new call takes over from a door that was left running, which then ends', async (context) => {
  const { box } = worldWith(context);
  const first = call(box, 'Ann', 1);
  await first.sees(/ turns, /);
  const second = call(box, 'Ann', 2);
  await Promise.all([second.sees(/ turns, /), first.sees(/called again/)]);
  expect(await first.ended).toBe(0);
  expect(await box.output('land who w')).toBe('Ann (node 2)\n');
  await box.feed(`${JOIN}write Ann: Hello.\rquit\r`, 'door --world w --drop cy/DOOR32.SYS');
  await second.sees(/Cy/);
});

test('a new call takes over from a door that is stuck, which then changes nothing', async (context) => {
  const { box } = worldWith(context);
  const first = call(box, 'Ann', 1);
  await first.sees(/ turns, /);
  first.signal('SIGSTOP');
  await call(box, 'Ann', 2).sees(/ turns, /);
  const save = box.read('w/state.json');
  first.type('quit\r');
  first.signal('SIGCONT');
  await first.ended;
  expect(box.read('w/state.json')).toBe(save);
});

test.for([
  ['UTF-8', Buffer.from('Zoë ßü')],
  ['CP437', Buffer.from([0x5a, 0x6f, 0x89, 0x20, 0xe1, 0x81])],
])('a caller may type in %s, whatever the door sends', async ([_, name], context) => {
  const { box } = worldWith(context);
  const typed = Buffer.concat([Buffer.from(JOIN.slice(0, -1)), name, Buffer.from('\rquit\r')]);
  const decode = createKeyDecoder();
  expect(Array.from(typed, (byte) => decode(Buffer.of(byte))).join('')).toContain('Zoë ßü\r');
  await box.feed(typed, 'door --world w --drop cy/DOOR32.SYS');
  expect(await box.output('land players w')).toContain('Zoë ßü');
});

test('the farewell stays on the screen of a person for a while', async (context) => {
  const door = call(worldWith(context).box, 'Ann', 1, '--interactive');
  door.type('quit\r');
  await door.sees(/quit\r\n.+\n/s);
  const shown = performance.now();
  await door.ended;
  expect(performance.now() - shown).toBeGreaterThan(1000);
});

test.for([
  ['names no world', '--world nowhere --drop DOOR32.SYS', /There is no world in nowhere/],
  ['was cut short', '--world nowhere --dr', /--drop.*in: door --world nowhere --dr/],
])('a command line that %s is logged in the home folder', async ([_, flags, entry], context) => {
  const box = sandbox(context, { 'DOOR32.SYS': dropFile('Ann', 1) });
  expect((await box.child.run(`door ${flags}`)).code).toBe(1);
  expect(box.read('home/errors.log')).toMatch(entry);
});

test("the manual's command line for Synchronet fits its 63 characters", () => {
  const manual = readFileSync(new URL('../../../../../docs/guides/running-a-board.md', import.meta.url), 'utf8');
  expect(/Command Line \| `(.*)`/.exec(manual)[1].length).toBeLessThanOrEqual(63);
});
