import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';

/** The arcade's own folder. */
export const root = fileURLToPath(new URL('..', import.meta.url));

export function findChromium() {
  const candidates = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)));
  const path = process.env.CHROMIUM || candidates.find(existsSync);
  assert.ok(path, 'Put chromium on the PATH, or set CHROMIUM to its full path');
  return path;
}

/** Builds the page into a temporary folder, serves it on the loopback address, and starts a browser. */
export async function openSite() {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
  const folder = await mkdtemp(join(tmpdir(), 'stepcade-arcade-'));
  let server;

  async function close() {
    await browser.close();
    await server?.close();
    await rm(folder, { recursive: true });
  }

  try {
    const config = { root, logLevel: 'error', build: { outDir: join(folder, 'site') } };
    await build(config);
    server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  } catch (error) {
    await close();
    throw error;
  }
  const url = `http://127.0.0.1:${server.httpServer.address().port}/`;

  /** Runs `use` on a screen, in a fresh profile. It fails on any console error or page error, in any tab. */
  async function visit(screen, use, options = {}) {
    const context = await browser.newContext({ baseURL: url, ...options });
    const page = await context.newPage();
    const errors = [];
    context.setDefaultTimeout(15_000);
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    context.on('weberror', (failure) => errors.push(failure.error().stack));
    try {
      await page.goto(`#${screen}`);
      await use(page);
    } finally {
      await context.close();
      assert.deepEqual(errors, []);
    }
  }

  return { folder, visit, close };
}
