// The code blocks of a page of the manual, as a reader would copy them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../workspace.mjs';

/** In the page's order. Throws if there is none in that language. */
export function blocksOf(page: string, language: string): string[] {
  const fenced = new RegExp(`^\`{3}${language}\\n(.*?)^\`{3}`, 'gms');
  const blocks = Array.from(readFileSync(join(root, page), 'utf8').matchAll(fenced), ([, code]) => code);
  assert(blocks.length > 0, `${page} has no block of ${language}`);
  return blocks;
}
