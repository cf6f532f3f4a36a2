import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { brokenLinksOf, withoutFileLinks } from './markdown-links';

const outer = mkdtempSync(join(tmpdir(), 'stepcade-links-'));
const folder = join(outer, 'package');
mkdirSync(folder);
writeFileSync(join(outer, 'outside.md'), '');
afterAll(() => rmSync(outer, { recursive: true }));

function brokenIn(markdown: string): string[] {
  writeFileSync(join(folder, 'README.md'), markdown);
  return brokenLinksOf(folder, 'README.md');
}

test.each([
  ['a link', '[the `x`\npage](gone.md#top)', 'gone.md#top'],
  ['a picture', '![A board](gone.png)', 'gone.png'],
  ['a picture in HTML', '<img width="9" src="gone.png">', 'gone.png'],
  ['a defined link', '[rules]: gone.md', 'gone.md'],
  ['a link out of the folder', '[up](../outside.md)', '../outside.md'],
])('%s that leads nowhere is found', (_, markdown, target) => {
  expect(brokenIn(markdown)).toEqual([target]);
});

test('code, the web and files that are there are not broken links', () => {
  expect(brokenIn('[a](README.md#top) [b](#top) [c](https://example.com) `d[0](e)`\n```\nf[0](g)\n```')).toEqual([]);
});

test('a page that stands alone says where in the root package a link led', () => {
  const page = withoutFileLinks('See [the rules](../../docs/rules/maze.md#scoring).', 'packages/maze');
  expect(page).toBe('See the rules (`stepcade/docs/rules/maze.md`).');
});

test('a page that stands alone loses its pictures and its links to sources, and keeps the web', () => {
  const page = withoutFileLinks(
    '![A](../../docs/a.png)[core](../core/README.md) [b](https://example.com)',
    'packages/maze',
  );
  expect(page).toBe('core [b](https://example.com)');
});
