// Runs programs one after another, and adds a line to a report for each that ends well. A failure ends the process.
import { Console } from 'node:console';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';

const PATIENCE_MS = 30_000;
const [report, ...files] = process.argv.slice(2);

/** @type {Record<number, string>} */
let printed = {};

/**
 * Stands in for `console` in the call at an offset of the program's code.
 * @param {number} offset
 */
function consoleAt(offset) {
  printed[offset] ??= '';
  const stdout = new Writable({
    write(chunk, _encoding, done) {
      printed[offset] += chunk;
      done();
    },
  });
  return new Console({ stdout, colorMode: false });
}

Object.assign(globalThis, { consoleAt });
process.on('warning', (warning) => {
  throw warning;
});

for (const file of files) {
  printed = {};
  const watchdog = setTimeout(() => {
    throw new Error('The program does not end');
  }, PATIENCE_MS).unref();
  await import(pathToFileURL(file).href);
  // A program is over when it has left nothing to wait for, as it would be in a process of its own.
  await once(process, 'beforeExit');
  await setImmediate();
  clearTimeout(watchdog);
  if (process.exitCode) break;
  appendFileSync(report, `${JSON.stringify(printed)}\n`);
}
