import { spawn } from 'node:child_process';
import { serialize } from '@stepcade/core';
import { fantasyLand } from '@stepcade/fantasy-land';
import { CLI, sandbox } from '../../command.fixture';
import { today } from '../world/clock';

export const dropFile = (name, node, { minutes = 30, ansi = 1, type = 0, handle = 0 } = {}) =>
  Buffer.from([type, handle, '0', 'Test BBS', '1', name, '', '10', minutes, ansi, node, ''].join('\r\n'), 'latin1');

/** The answers that make a new character, who keeps the name in the drop file. */
export const JOIN = '1\r1\r1\r\r';

/** Starts a door on the sandbox's world `w`, for a caller who types and reads. */
export function call(box, name, node, ...flags) {
  box.write(`${node}/DOOR32.SYS`, dropFile(name, node));
  const child = spawn(process.execPath, [
    CLI,
    'door',
    '--world',
    box.path('w'),
    '--drop',
    box.path(`${node}/DOOR32.SYS`),
    ...flags,
  ]);
  const ended = new Promise((resolve) => child.on('close', resolve));
  const kill = () => {
    child.kill('SIGKILL');
    return ended;
  };
  box.onEnd(kill);
  child.stdin.on('error', () => {});
  return Object.assign(watch(child.stdout, ended), {
    ended,
    kill,
    signal: (name) => child.kill(name),
    type: (text) => child.stdin.write(text),
  });
}

/** A caller's screen, which `output` fills until `ended` settles. */
export function watch(output, ended) {
  const caller = {
    screen: '',
    sees: (pattern) =>
      new Promise((resolve, reject) => {
        const check = () => pattern.test(caller.screen) && resolve();
        output.on('data', check);
        ended.then(() => reject(new Error(`The door ended without ${pattern}:\n${caller.screen}`)));
        check();
      }),
  };
  output.on('data', (bytes) => {
    caller.screen += bytes.toString('latin1');
  });
  return caller;
}

/** A world in which Ann and Bo have joined, and hold these items, with `floor` lying at their feet. */
export function worldWith(context, { ann = [], bo = [], floor = [], date = today() } = {}, files = {}) {
  const actions = [{ type: 'newDay', date }, ...['Ann', 'Bo'].map((player) => ({ type: 'join', player }))];
  const start = fantasyLand.init(1, { items: 0, robots: [] });
  const save = JSON.parse(serialize(actions.reduce((state, action) => fantasyLand.step(state, action).state, start)));
  [save.characters[0].items, save.characters[1].items, save.floors[0]] = [ann, bo, floor];
  save.itemCount = ann.length + bo.length + floor.length;
  const drops = { 'ann/DOOR32.SYS': dropFile('Ann', 1), 'cy/DOOR32.SYS': dropFile('Cy', 3) };
  const box = sandbox(context, { 'w/state.json': JSON.stringify(save), ...drops, ...files });
  const visit = async (typed, flags = '--plain', who = 'ann') =>
    (await box.feed(typed, `door --world w --encoding utf8 --drop ${who}/DOOR32.SYS ${flags}`)).stdout;
  return { box, visit };
}
