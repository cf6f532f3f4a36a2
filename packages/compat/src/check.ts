// Runs every part of the check, or those that the arguments name.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { manifestOf } from './manifest';
import { PARTS } from './parts';
import { inParallel } from './processes';
import { buildRelease, LAST_RELEASE } from './release';

const known = Object.keys(PARTS);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no part ${unknown}; expected one of ${known.join(', ')}`);

const { version } = manifestOf(buildRelease(LAST_RELEASE));
console.log(`Comparing today's build with ${version}`);

const failed: string[] = [];
await inParallel(asked.length > 0 ? asked : known, async (name) => {
  const [code] = await once(fork(new URL('run-part.ts', import.meta.url), [name]), 'exit');
  if (code !== 0) failed.push(name);
});
if (failed.length > 0) {
  console.error(`These parts failed: ${failed.join(', ')}`);
  process.exitCode = 1;
}
