// Follows "Rooms" as a reader would, with four pages of Chromium.
import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page, WebSocket } from 'playwright-core';
import { createServer } from 'vite';
import { blocksOf } from '../blocks';
import { launchChromium } from '../chromium';
import { folder, start } from '../processes';
import { freePort } from '../servers';

export const GUIDES_PACKAGES = ['ws@8.23.4', 'better-sqlite3@12.11.1'];

const GUIDE = 'docs/guides/rooms.md';

const handOn = async (page: Page) => /Hand.*/.exec(await page.innerText('#table'))?.[0];

const isAnswered = (socket: WebSocket) => socket.waitForEvent('framereceived').then(Boolean, () => false);

/** Has each page that may play press a card, until that many have been or the game is over. */
async function play(pages: readonly Page[], moves: number): Promise<void> {
  const deadline = Date.now() + 25_000; // so that the turn clock makes none of the moves
  for (let left = moves; left > 0 && !(await pages[0].getByText('Won by').isVisible()); ) {
    assert(Date.now() < deadline, `${left} moves were not played`);
    for (const page of pages) {
      const button = page.locator('button').first();
      if (left === 0 || !(await button.isVisible())) continue;
      const card = await button.innerText();
      await button.click();
      await page.locator('button', { hasText: card }).waitFor({ state: 'detached' });
      left--;
    }
  }
}

export async function followRoomsGuide(): Promise<void> {
  const files = { 'server.mjs': blocksOf(GUIDE, 'javascript')[0], 'index.html': blocksOf(GUIDE, 'html')[0] };
  assert(Object.values(files).join('').trimEnd().split('\n').length < 80);
  const port = await freePort();
  for (const [name, code] of Object.entries(files)) writeFileSync(join(folder, name), code.replace('8080', `${port}`));
  cpSync(join(folder, 'node_modules/stepcade/examples/games/hearts.mjs'), join(folder, 'hearts.mjs'));

  const server = start(process.execPath, ['server.mjs', '--deal']);
  const links = await server.says('stdout', /west: .*\n/);
  const vite = await createServer({ root: folder, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
  await vite.listen();
  const browser = await launchChromium();
  try {
    const pages: Page[] = [];
    // West comes first, or its bot would begin.
    for (const token of links.match(/\?.*/g)?.reverse() ?? []) {
      const page = await browser.newPage();
      await page.goto(`${vite.resolvedUrls?.local[0]}${token}`);
      await page.getByText('You are').waitFor();
      pages.push(page);
    }
    await play(pages, 12 + 10);

    const reloaded = pages[1];
    const hand = await handOn(reloaded);
    await reloaded.reload();
    await reloaded.getByText('You are').waitFor();
    assert.equal(await handOn(reloaded), hand);
    await play(pages, 11);

    const hands = await Promise.all(pages.map(handOn));
    server.kill();
    await server.ended;
    const answered = pages.map((page) => page.waitForEvent('websocket', isAnswered));
    start(process.execPath, ['server.mjs']);
    // West's bot may move before its page is back, so only the others' hands are sure.
    await Promise.all(answered);
    assert.deepEqual((await Promise.all(pages.map(handOn))).slice(1), hands.slice(1));
    await play(pages, Infinity);
    const ends = await Promise.all(pages.map((page) => page.getByText('Won by').innerText()));
    assert.equal(new Set(ends.map((text) => text.match(/Points.*|Won by.*/g)?.join())).size, 1);
  } finally {
    await browser.close();
    await vite.close();
  }
}
