import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root } from './site.mjs';

/** Presses the button of that name. */
export const click = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** Presses these keys in turn. */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The numbers that the page shows under a name, one for each board. */
export async function stat(page, name) {
  const texts = await page.locator(`dt:text-is("${name}") + dd`).allTextContents();
  return texts.map((text) => Number(text.replaceAll(',', '')));
}

/** Drops pieces where they enter until the game is over. */
export async function dropUntilOver(page) {
  const deadline = Date.now() + 20_000;
  while (!(await page.getByText('Game over').isVisible())) {
    assert.ok(Date.now() < deadline, 'the game did not end');
    await page.keyboard.press('Space', { delay: 20 });
  }
}

/** Saves the replay through the page's button, has the command line verify it, and returns it. */
export async function saveReplay(page, folder) {
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Save replay')]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  // This rejects unless the command exits with 0.
  await promisify(execFile)(process.execPath, ['../../dist/cli.js', 'verify', path], { cwd: root });
  return JSON.parse(await readFile(path, 'utf8'));
}

/** A replay's actions other than ticks, each in a word or two. */
export function movesOf({ actions }) {
  return actions
    .filter(({ type }) => type !== 'tick')
    .map((action) => action.command ?? action)
    .map(({ type, direction }) => (direction ? `${type} ${direction}` : type));
}
