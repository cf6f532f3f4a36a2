// Every TypeScript block in the manual and in an @example is type-checked and run against the built package.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { promisify } from 'node:util';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { publicPackages, root, sourcesIn } from '../src/workspace.mjs';

const node = (...args) => promisify(execFile)(process.execPath, args, { cwd: scratch });
const read = (file) => readFileSync(file, 'utf8');

// Inside the root package, so that `stepcade/core` resolves as it does for a user.
const scratch = join(root, '.cache', 'snippets');
rmSync(scratch, { recursive: true, force: true });
mkdirSync(scratch, { recursive: true });

const manual = readdirSync(join(root, 'docs'), { recursive: true }).filter(
  (file) => file.endsWith('.md') && !file.startsWith('site'),
);
const pages = [
  join(root, 'README.md'),
  ...manual.map((file) => join(root, 'docs', file)),
  ...publicPackages.map(({ folder }) => join(folder, 'README.md')).filter(existsSync),
];

function withoutRepeatedImports(lines) {
  const seen = new Set();
  const unseen = (names) => names.split(', ').filter((name) => seen.size < seen.add(name).size);
  return lines.map((line) => line.replace(/(?<=^import \{ ).*(?= \})/, (names) => unseen(names).join(', ')));
}

/** A page's blocks are one program, so that a later block can use what an earlier one made. */
const programs = [...pages, ...publicPackages.flatMap(({ folder }) => sourcesIn(folder))].flatMap((file) => {
  const text = file.endsWith('.md') ? read(file) : read(file).replace(/^ \* ?/gm, '');
  const blocks = [...text.matchAll(/^```(?:ts|js)\n(.*?)^```/gms)].map(([, code]) => code);
  if (blocks.length === 0) return [];
  const name = relative(root, file).replace(/\W/g, '-');
  const lines = blocks.join('\n').replaceAll("'@stepcade/", "'stepcade/").split('\n');
  const code = withoutRepeatedImports(lines).join('\n');
  writeFileSync(join(scratch, `${name}.ts`), code);
  writeFileSync(join(scratch, `${name}.mjs`), ts.transpile(code, { target: 'es2022', module: 'esnext' }));
  return name;
});

test('every block type-checks', async () => {
  const tools = join(root, 'packages', 'dev', 'node_modules');
  const flags = '--noEmit --strict --skipLibCheck --target es2022 --module nodenext --types node --typeRoots';
  const files = programs.map((name) => `${name}.ts`);
  const { stdout } = await node(
    join(tools, 'typescript/bin/tsc'),
    ...flags.split(' '),
    join(tools, '@types'),
    ...files,
  ).catch((failure) => failure);
  expect([programs.length > 5, stdout]).toEqual([true, '']);
});

test.concurrent.each(programs)('%s runs', async (name) => {
  expect((await node(`${name}.mjs`)).stderr).toBe('');
});

test.each(pages.map((page) => relative(root, page)))('the links in %s lead somewhere', (page) => {
  const links = [...read(join(root, page)).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !existsSync(join(root, dirname(page), link)))).toEqual([]);
});
