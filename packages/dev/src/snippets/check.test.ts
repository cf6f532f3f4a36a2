import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runPrograms } from './check';

const PASSING = {
  'output on the line of the call': 'console.log(1 + 1, [3]); // => 2 [ 3 ]',
  'output on the lines below': "console.log('a\\n  b');\n// => a\n// => b",
  'an ellipsis for any text': "console.log('one two three'); // => one … three",
  'all the output of a loop, below it': 'for (const n of [1, 2]) {\n  console.log(n);\n}\n// => 1\n// => 2',
  'output that comes late': "setTimeout(() => console.log('late'), 5); // => late",
  'a table': 'console.table([{ wins: 7 }]); // => … wins … 7 …',
  'a call that states nothing': 'console.log(1);',
  'a remark on the next code, set apart': 'console.log(1); // => 1\n\n// Now two.\nconsole.log(2);',
};

const FAILING = {
  'a wrong value': ['console.log(35); // => 36', 'line 1: stated\n36\nbut printed\n35'],
  'only the start of the output': ['console.log(360); // => 36', 'but printed'],
  'only the end of the output': ['console.log(136); // => 36', 'but printed'],
  'a full stop for another character': ['console.log(105); // => 1.5', 'but printed'],
  'a wrong line below': ["console.log('a\\nb');\n// => a\n// => c", 'but printed'],
  'wrong text after an ellipsis': ["console.log('one two'); // => … three", 'but printed'],
  'what another call printed': ['console.log(1);\nconsole.log(2); // => 1', 'line 2: stated'],
  'output of a call that never ran': ['if (false) console.log(1); // => 1', 'never ran'],
  'an ellipsis alone': ['console.log(1); // => …', 'states nothing'],
  'output without the arrow': ['console.log(1); // 1', 'is not checked'],
  'output below without the arrow': ['console.log(1);\n// 1\nconsole.log(2);', 'is not checked'],
  'output in a block comment': ['console.log(1); /* 1 */', 'is not checked'],
  'output set apart at the end': ['console.log(1);\n\n// 1\n', 'is not checked'],
  'an arrow after other code': ['Math.abs(-1); // => 1', 'follows no call'],
  'an error': ["throw new Error('out of cheese');", 'out of cheese'],
  'an error that comes late': ["setTimeout(() => Promise.reject(new Error('too late')), 5);", 'too late'],
  'a wait for nothing': ['await new Promise(() => {});', 'stopped early'],
  'a test that fails': ["import { test } from 'node:test';\ntest('sums', () => JSON.parse('?'));", 'sums'],
};

const folder = mkdtempSync(join(tmpdir(), 'stepcade-snippets-'));
let problems: Map<string, string[]>;

beforeAll(() => {
  const failing = Object.entries(FAILING).map(([name, [code]]) => ({ name, code }));
  const passing = Object.entries(PASSING).map(([name, code]) => ({ name, code }));
  problems = runPrograms(folder, [...failing, ...passing]);
}, 120_000);

afterAll(() => rmSync(folder, { recursive: true }));

test.each(Object.keys(PASSING))('a program passes with %s', (name) => {
  expect(problems.get(name)).toEqual([]);
});

test.each(Object.entries(FAILING))('a program fails with %s', (name, [, problem]) => {
  expect(problems.get(name)).toEqual([expect.stringContaining(problem)]);
});
