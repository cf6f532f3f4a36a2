// The runtime's attach, on a bare page with real key presses.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';
import { build } from 'vite';
import { findChromium, root } from './site.mjs';

const lib = { entry: join(root, 'test/attach-page.mjs'), formats: ['iife'], name: 'page' };
const [{ output }] = await build({ root, logLevel: 'error', build: { lib, write: false } });
const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
after(() => browser.close());

async function open(t) {
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.setContent(`<input id="input"><textarea id="textarea"></textarea><p id="editable" contenteditable></p>
    <select id="select"><option>a<option>z</select><open-field id="open"></open-field><closed-field id="closed"></closed-field>
    <iframe srcdoc="<button>Elsewhere</button>"></iframe>`);
  await page.addScriptTag({ content: output[0].code });
  return page;
}

const played = (page) => page.evaluate(() => window.played);

/** Lets more ticks pass than a held key needs to repeat. */
async function outwaitDelay(page) {
  const until = await page.evaluate(() => window.ticks + 20);
  await page.waitForFunction((ticks) => window.ticks >= ticks, until);
}

test('a held key repeats', async (t) => {
  const page = await open(t);
  await page.keyboard.down('Comma');
  await outwaitDelay(page);
  assert.ok((await played(page)).length > 3);
});

for (const id of ['input', 'textarea', 'editable', 'select', 'open', 'closed']) {
  test(`what is typed into #${id} stays there`, async (t) => {
    const page = await open(t);
    await page.focus(`#${id}`);
    await page.keyboard.press('z');
    assert.equal(await page.$eval(`#${id}`, (field) => field.value ?? field.textContent), 'z');
    assert.deepEqual(await played(page), []);
  });
}

test('shortcuts are left to the browser', async (t) => {
  const page = await open(t);
  for (const keys of ['Control+z', 'Alt+z', 'Meta+z', 'x']) await page.keyboard.press(keys);
  assert.deepEqual(await played(page), [{ type: 'rotate', direction: 'cw' }]);
});

test('a key of a Russian layout works', async (t) => {
  const page = await open(t);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'я', code: 'KeyZ' });
  assert.deepEqual(await played(page), [{ type: 'rotate', direction: 'ccw' }]);
});

const INTERRUPTIONS = {
  'its release arrives as "<"': async (page) => {
    await page.keyboard.down('Shift');
    await page.keyboard.up('Comma');
  },
  'it is released in a field': async (page) => {
    await page.focus('#input');
    await page.keyboard.up('Comma');
  },
  'the window loses the focus': (page) => page.frameLocator('iframe').locator('button').focus(),
  'Meta goes down': (page) => page.keyboard.down('Meta'),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`a key does not stick when ${name}`, async (t) => {
    const page = await open(t);
    await page.keyboard.down('Comma');
    await interrupt(page);
    const before = await played(page);
    await outwaitDelay(page);
    assert.notDeepEqual(before, []);
    assert.deepEqual(await played(page), before);
  });
}
