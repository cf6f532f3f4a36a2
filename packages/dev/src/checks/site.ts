// Uses the built site in Chromium, served under a path of its own, as a reader would. Build the docs first.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { preview } from 'vite';
import { GAMES } from '../site/contents';
import { root, site } from '../workspace.mjs';
import { launchChromium } from './chromium';

/** A page or a section that must be among the first three results for each search. */
const SEARCHES = {
  'resolveCascade options': 'interfaces/columns.CascadeOptions.html',
  'how to set DAS': 'documents/guides_embedding.html#auto-repeat-das-and-arr',
  'T-spin': 'documents/rules_tetromino.html#t-spins-and-scoring',
  'step()': 'interfaces/core.Engine.html#step',
  'preset: nes': 'documents/rules_tetromino.html#preset-nes',
  leaderboard: 'documents/leaderboards.html',
  multiplayer: 'documents/guides_online.html',
  pathfinding: 'documents/pathfinding.html',
  createLiveGame: 'functions/runtime.createLiveGame.html',
};

const BASE = '/some/path/';
const PHONE = { width: 375, height: 740 };

async function search(page: Page): Promise<void> {
  const misses: string[] = [];
  for (const [words, wanted] of Object.entries(SEARCHES)) {
    await page.goto('documents/kit.html');
    await page.click('#tsd-search-trigger');
    await page.keyboard.insertText(words);
    const results = page.locator('pagefind-results .pf-result');
    await results.nth(2).locator('mark').first().waitFor();
    const links = results.locator('xpath=self::*[count(preceding-sibling::*) < 3]').locator('a');
    const found = await Promise.all((await links.all()).map((link) => link.getAttribute('href')));
    if (!found.some((url) => url?.startsWith(BASE + wanted)))
      misses.push(`A search for ${words} finds ${found.join(', ')}`);
  }
  assert.deepEqual(misses, []);
}

async function openArcade(page: Page): Promise<void> {
  await page.goto('functions/runtime.createLiveGame.html');
  await page.locator('header').getByRole('link', { name: 'Arcade' }).click();
  const menu = await page.locator('main').innerText();
  for (const { rules, screen } of GAMES) {
    await page.goto(rules.replace('docs/rules/', 'documents/rules_').replace('.md', '.html'));
    await page.getByRole('link', { name: 'Play it in the arcade' }).click();
    assert.notEqual(await page.locator('main').innerText(), menu, `The arcade has no screen ${screen}`);
  }
}

async function fitPhone(page: Page): Promise<void> {
  await page.setViewportSize(PHONE);
  for (const file of readdirSync(join(site, 'documents'))) {
    await page.goto(`documents/${file}`);
    await page.locator('h1').waitFor();
    const width = await page.evaluate<number>('document.documentElement.scrollWidth');
    assert.ok(width <= PHONE.width, `${file} is ${width} pixels wide on a phone`);
  }
}

const browser = await launchChromium();
const server = await preview({
  root,
  base: BASE,
  appType: 'mpa',
  build: { outDir: site },
  preview: { host: '127.0.0.1', port: 0 },
});
try {
  const page = await browser.newPage({ baseURL: server.resolvedUrls?.local[0] });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(`${error}`));
  page.on('response', (response) => response.status() >= 400 && errors.push(`Not found: ${response.url()}`));
  await search(page);
  await openArcade(page);
  await fitPhone(page);
  assert.deepEqual(errors, []);
  console.log('The site can be searched, opens each game, and fits a phone');
} finally {
  await browser.close();
  await server.close();
}
