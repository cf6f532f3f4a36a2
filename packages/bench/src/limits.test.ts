import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { root } from '../../dev/src/workspace.mjs';
import { bundleBenchmark } from './bundle';
import { pastLimits } from './races/past-limits';

const benchmark = bundleBenchmark();

async function runInSmallHeap(...args) {
  const { stdout } = await promisify(execFile)(process.execPath, ['--max-old-space-size=256', ...args], { cwd: root });
  return stdout;
}

test.each(Object.keys(pastLimits).map((input, index) => [input, index]))(
  '%s is refused within a heap of 256 MB',
  async (input, index) => {
    const row = await runInSmallHeap(benchmark, '--line', `past-${index}`);
    expect(row).toMatch(new RegExp(`^\\| ${input} \\| \`(too-large|invalid-option)\``));
  },
);

test.each([
  ['lines before a fault', `'{' + '\\n'.repeat(6e7) + ',}'`, 'line 60000001'],
  ['hyphens for a date', `{ ...empty, actions: [{ type: 'newDay', date: '-'.repeat(6e7) }] }`, 'expected a date'],
])('a replay with sixty million %s is refused within that heap too', async (_name, replay, message) => {
  const program = `import { recordReplay, verifyReplay } from 'stepcade/core';
    import { fantasyLand } from 'stepcade/fantasy-land';
    const empty = recordReplay(fantasyLand, { seed: 0, actions: [] });
    console.log(verifyReplay(fantasyLand, ${replay}).message);`;
  expect(await runInSmallHeap('--input-type=module', '--eval', program)).toContain(message);
});

/** Each makes the text of a replay that is as large or as eventful as the limits allow. */
test.each([
  [
    'an hour in which a piece lands at every tick',
    'columns',
    `{ height: 1, pieceLength: 8, kinds: 1, evilPerMille: 0, ticksPerRow: [1] }`,
    `'{"type":"tick","n":216000}'`,
    'mismatch',
  ],
  [
    'a million placements',
    'columns',
    '{}',
    `Array(1e6).fill('{"type":"place","column":2,"turns":0}').join()`,
    'illegal-action',
  ],
  [
    '64 MiB of commands',
    'fantasyLand',
    '{}',
    `Array(85e4).fill('{"type":"command","player":"a","command":{"type":"go","direction":"north"}}').join()`,
    'illegal-action',
  ],
])('%s get a verdict within that heap', async (_name, engine, config, actions, reason) => {
  const program = `import { recordReplay, serialize, verifyReplay } from 'stepcade/core';
    import { columns } from 'stepcade/columns';
    import { fantasyLand } from 'stepcade/fantasy-land';
    const empty = serialize(recordReplay(${engine}, { seed: 0, config: ${config}, actions: [] }));
    console.log(verifyReplay(${engine}, empty.replace('"actions":[', () => '"actions":[' + ${actions})).reason);`;
  expect(await runInSmallHeap('--input-type=module', '--eval', program)).toContain(reason);
});
