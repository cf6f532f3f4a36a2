// Every TypeScript block in the manual and in an @example is run against the built package. `typecheck` checks its types.
import { rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { brokenLinksOf } from '../src/markdown-links';
import { runPrograms } from '../src/snippets/check';
import { pages, programsIn, sources } from '../src/snippets/programs';
import { root } from '../src/workspace.mjs';

const scratch = join(root, '.cache', 'snippets');
const pagePrograms = programsIn(pages);
const examples = programsIn(sources);
const programs = [...pagePrograms, ...examples];

let problems: Map<string, string[]>;

beforeAll(() => {
  rmSync(scratch, { recursive: true, force: true });
  problems = runPrograms(scratch, programs);
}, 120_000);

test('blocks are found both in the manual and in the sources', () => {
  expect(pagePrograms.length).toBeGreaterThan(5);
  expect(examples.length).toBeGreaterThan(5);
});

test.each(programs.map(({ name }) => name))('%s runs, and prints what it states', (name) => {
  expect(problems.get(name)).toEqual([]);
});

test.each(pages.map((page) => relative(root, page)))('the links in %s lead somewhere', (page) => {
  expect(brokenLinksOf(root, page)).toEqual([]);
});
