import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root } from './site.mjs';

/** Presses the button of that name. */
export const click = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** Presses these keys in turn. A release does not wait for its press, or on a busy machine the key would repeat. */
export async function press(page, ...keys) {
  for (const key of keys) await Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);
}

/** The numbers that the page shows under a name, one for each board. */
export async function stat(page, name) {
  const texts = await page.locator(`dt:text-is("${name}") + dd`).allTextContents();
  return texts.map((text) => Number(text.replaceAll(',', '')));
}

/** Drops pieces where they enter until the game is over. */
export async function dropUntilOver(page, key = 'Space') {
  const deadline = Date.now() + 30_000;
  while (!(await page.locator('.final').isVisible())) {
    assert.ok(Date.now() < deadline, 'the game did not end');
    await page.keyboard.press(key, { delay: 20 });
  }
}

/** Enters the finished game, and returns what the page says of it. */
export async function enterAs(page, initials) {
  await page.getByLabel('Initials').fill(initials);
  await click(page, 'Enter score');
  return page.getByRole('status').textContent();
}

/** Follows the link of that name. */
export const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();

/** Presses a button that asks whether you are sure, and says yes. */
export async function confirm(page, name, within = page) {
  page.once('dialog', (dialog) => dialog.accept());
  await click(within, name);
}

/** Waits until the browser has drawn what has happened so far. */
export const painted = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** The text that is stored under a key. */
export const stored = (page, key) => page.evaluate((name) => localStorage.getItem(name), key);

/** Puts texts into localStorage by their keys, and opens a screen as if for the first time. */
export async function arriveWith(page, texts, screen) {
  await page.evaluate((all) => void Object.assign(localStorage, all), texts);
  await page.goto(`#${screen}`);
  await page.reload();
}

/** The same for a game that was left at the end of this replay. */
export function arriveAtGame(page, cabinet, replay, opponent = null) {
  const kept = { phase: 'unfinished', summary: 'A game', keptAt: 0, opponent, replay };
  return arriveWith(page, { [`stepcade.game.${cabinet}.left`]: JSON.stringify(kept) }, `${cabinet}/left`);
}

/** Counts the notes that the page plays from now on, in `window.notes`. */
export function countNotes(page) {
  return page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
}

/** The text of the file that a button saves. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, name)]);
  return readFile(await download.path(), 'utf8');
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
    .map((action) => action.command ?? action.input ?? action)
    .map(({ type, direction }) => (direction ? `${type} ${direction}` : type));
}
