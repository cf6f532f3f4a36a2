import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { pastLimits } from '../../bench/src/races/limits.mjs';
import { root } from '../src/workspace.mjs';

test.each(Object.keys(pastLimits).map((input, index) => [input, index]))(
  '%s is refused within a heap of 256 MB',
  async (input, index) => {
    const line = ['--max-old-space-size=256', `${root}packages/bench/src/main.mjs`, '--line', `past-${index}`];
    const { stdout } = await promisify(execFile)(process.execPath, line);
    expect(stdout).toMatch(new RegExp(`^\\| ${input} \\| \`(too-large|invalid-option)\``));
  },
);

test('a fault after sixty million lines is placed within that heap too', async () => {
  const program = `import { verifyReplay } from 'stepcade/core';
    import { maze } from 'stepcade/maze';
    console.log(verifyReplay(maze, '{' + '\\n'.repeat(60_000_000) + ',}').message);`;
  const flags = ['--max-old-space-size=256', '--input-type=module', '--eval', program];
  expect((await promisify(execFile)(process.execPath, flags, { cwd: root })).stdout).toContain('line 60000001');
});
