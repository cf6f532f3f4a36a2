// Saves the files that a page shows, runs its command, and compares the output with the page's.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { capture } from '../../run';
import { root } from '../../workspace.mjs';
import { blocksOf } from '../blocks';

/** For each page, the file in which a reader saves its block of each language. */
const FILES = {
  'docs/guides/two-player-game.md': { js: 'sticks.mjs', python: 'bot.py' },
  'docs/programs.md': { python: 'bot.py' },
};

function find(page: string, pattern: RegExp): string {
  const found = pattern.exec(readFileSync(join(root, page), 'utf8'));
  assert(found, `${page} has nothing like ${pattern}`);
  return found[1];
}

export function followPages(folder: string): void {
  for (const [page, files] of Object.entries(FILES)) {
    for (const [language, file] of Object.entries(files))
      writeFileSync(join(folder, file), blocksOf(page, language)[0]);
    const command = find(page, /^npx (stepcade .*)$/m);
    const output = capture(folder, 'sh', '-c', `npx --no ${command}`);
    const [stated] = blocksOf(page, 'text');
    assert.equal(output.slice(0, stated.length), stated);
  }
}
