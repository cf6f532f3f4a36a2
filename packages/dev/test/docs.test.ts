// Every TypeScript block in the manual and in an @example is type-checked and run against the built package.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { promisify } from 'node:util';
import ts from 'typescript';
import { beforeAll, expect, test } from 'vitest';
import { checkTypes } from '../src/compiler';
import { root } from '../src/workspace.mjs';
import { examplePrograms, pagePrograms, pages } from './snippets.fixture';

// Inside the root package, so that `stepcade/core` resolves as it does for a user.
const scratch = join(root, '.cache', 'snippets');
const programs = [...pagePrograms, ...examplePrograms];
const names = programs.map(({ name }) => name);

const compilerOptions = {
  strict: true,
  skipLibCheck: true,
  target: 'es2022',
  module: 'nodenext',
  types: ['node'],
  typeRoots: [join(root, 'packages/dev/node_modules/@types')],
};

beforeAll(() => {
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(scratch, { recursive: true });
  for (const { name, code } of programs) {
    writeFileSync(join(scratch, `${name}.ts`), code);
    writeFileSync(join(scratch, `${name}.mjs`), ts.transpile(code, { target: 'es2022', module: 'esnext' }));
  }
  const files = names.map((name) => `${name}.ts`);
  writeFileSync(join(scratch, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
});

test('blocks are found both in the manual and in the sources', () => {
  expect(pagePrograms.length).toBeGreaterThan(5);
  expect(examplePrograms.length).toBeGreaterThan(5);
});

test('every block type-checks', () => {
  checkTypes(scratch);
});

test.concurrent.each(names)('%s runs', async (name) => {
  const { stderr } = await promisify(execFile)(process.execPath, [`${name}.mjs`], { cwd: scratch });
  expect(stderr).toBe('');
});

test.each(pages.map((page) => relative(root, page)))('the links in %s lead somewhere', (page) => {
  const text = readFileSync(join(root, page), 'utf8');
  const links = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => link);
  const broken = links.filter((link) => !existsSync(join(root, dirname(page), link)));
  expect(broken).toEqual([]);
});
