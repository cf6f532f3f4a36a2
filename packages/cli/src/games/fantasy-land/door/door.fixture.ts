import { spawn } from 'node:child_process';
import { CLI } from '../../../command.fixture';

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
  return Object.assign(watch(child.stdout, ended), { ended, kill, type: (text) => child.stdin.write(text) });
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
