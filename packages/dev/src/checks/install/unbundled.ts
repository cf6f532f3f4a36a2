// Opens the page of "Getting started" with the import map of "Installing", from a plain file server.
import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { preview } from 'vite';
import { blocksOf } from '../blocks';
import { launchChromium } from '../chromium';

const BUILD = 'node_modules/stepcade/dist/browser';

export async function playWithoutBundler(folder: string): Promise<void> {
  const [importMap] = blocksOf('docs/installing.md', 'html');
  const [game] = blocksOf('docs/getting-started.md', 'html');
  writeFileSync(join(folder, 'index.html'), importMap + game);
  const server = await preview({ root: folder, build: { outDir: '.' }, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ baseURL: server.resolvedUrls?.local[0] });
    await page.goto('index.html');
    await page.getByText('Score: 0').waitFor();
    await page.keyboard.press('Space');
    await page.getByText(/Score: [1-9]/).waitFor();
    for (const file of readdirSync(join(folder, BUILD))) {
      assert.ok(await page.evaluate(`import('/${BUILD}/${file}').then(Boolean)`), file);
    }
  } finally {
    await browser.close();
    await server.close();
  }
}
