import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { brokenLinksIn } from './links';

const folder = mkdtempSync(join(tmpdir(), 'stepcade-site-'));
mkdirSync(join(folder, 'documents'));
writeFileSync(join(folder, 'index.html'), '<h1 id="home">Home</h1>');
afterAll(() => rmSync(folder, { recursive: true }));

function brokenIn(html: string): string[] {
  writeFileSync(join(folder, 'documents/page.html'), `<h1 id="top">Page</h1>${html}`);
  return brokenLinksIn(folder);
}

test.each(['../index.html#home', '../', '#top', '#', 'https://example.com/gone'])('a link to %s is good', (link) => {
  expect(brokenIn(`<a href="${link}">there</a>`)).toEqual([]);
});

test.each(['gone.html', '../index.html#top', '#home', '/page.html', '../../index.html'])(
  'a link to %s is broken',
  (link) => {
    expect(brokenIn(`<a href="${link}">there</a>`)).toEqual([
      `documents/page.html links to ${link}, which is not there`,
    ]);
  },
);

test('a picture that is missing is broken', () => {
  expect(brokenIn('<img src="gone.svg">')).toHaveLength(1);
});
