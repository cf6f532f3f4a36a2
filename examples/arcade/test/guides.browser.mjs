// The web pages that the manual tells its readers to save, bundled by Vite and played with real key presses.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { startRelay } from '../../recipes/relay.mjs';
import { findChromium, root } from './site.mjs';

const repository = join(root, '../..');
const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
after(() => browser.close());

const htmlIn = (page) => readFileSync(join(repository, 'docs', page), 'utf8').match(/^```html\n(.*?)^```/ms)[1];

/** Serves a page on the loopback address, and returns its URL. */
async function serve(t, html) {
  // Inside the root package, so that `stepcade/runtime` resolves as it does for a user.
  const config = { root: join(repository, '.cache/guide-page'), logLevel: 'error' };
  mkdirSync(config.root, { recursive: true });
  writeFileSync(join(config.root, 'index.html'), html);
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  t.after(() => server.close());
  return `http://127.0.0.1:${server.httpServer.address().port}/`;
}

async function open(t, url) {
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.goto(url);
  return page;
}

const shows = (page, text) => page.getByText(text).waitFor();

const colourAt = (page, x, y) =>
  page.$eval('canvas', (canvas, at) => [...canvas.getContext('2d').getImageData(...at, 1, 1).data], [24 * x, 24 * y]);

test('the first game takes at most 30 lines', () => {
  assert.ok(htmlIn('getting-started.md').trimEnd().split('\n').length <= 30);
});

test('the first game draws a dropped piece, and plays to its end', async (t) => {
  const page = await open(t, await serve(t, htmlIn('getting-started.md')));
  await shows(page, 'Score: 0');

  await page.keyboard.press('Space');
  await shows(page, /Score: [1-9]/);
  const lime = [0, 255, 0, 255];
  assert.deepEqual(await colourAt(page, 3, 19), lime);

  for (let piece = 0; piece < 20; piece++) await page.keyboard.press('Space');
  await shows(page, 'Game over');
});

test('two players and a spectator of the online page see the same end', { timeout: 240_000 }, async (t) => {
  const relay = startRelay({ port: 0 });
  t.after(() => relay.close());
  await once(relay, 'listening');
  const url = await serve(t, htmlIn('guides/online.md').replace(':8080', `:${relay.address().port}`));

  const one = await open(t, url);
  await shows(one, 'Waiting for player 2');
  const two = await open(t, url);
  await shows(one, 'You are player 1');
  await shows(two, 'You are player 2');
  const spectator = await open(t, url);
  await shows(spectator, 'You are watching');

  const winner = 'Player 2 wins';
  while (!(await one.getByText(winner).isVisible())) await one.keyboard.press('Space', { delay: 50 });
  await shows(two, winner);
  await shows(spectator, winner);
});
