// Opens the page of "Getting started" with the import map of "Installing", from a plain file server.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { preview } from 'vite';
import { root } from '../../workspace.mjs';
import { launchChromium } from '../chromium';

const BUILD = 'node_modules/stepcade/dist/browser';

const htmlOf = (page: string) => readFileSync(join(root, page), 'utf8').split('```html\n')[1].split('```')[0];

export async function playWithoutBundler(folder: string): Promise<void> {
  writeFileSync(join(folder, 'index.html'), htmlOf('docs/installing.md') + htmlOf('docs/getting-started.md'));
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
