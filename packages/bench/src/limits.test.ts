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
