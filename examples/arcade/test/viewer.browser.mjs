import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { playGame } from 'stepcade/arena';
import { serialize } from 'stepcade/core';
import { duelist, fantasyLand } from 'stepcade/fantasy-land';
import { bcts, random, tetromino } from 'stepcade/tetromino';
import { click, stat } from './player.mjs';
import { openSite } from './site.mjs';

const { visit, close } = await openSite();
after(close);

const SEED = '<i>seed</i>';
const record = (engine, bot) =>
  playGame(engine, { entrant: { name: 'bot', bot }, seed: SEED, maxActions: 40, record: true }).replay;
const [good, poor] = [record(tetromino, bcts), record(tetromino, random)];

const fileOf = (name, text) => ({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
const pick = (page, ...files) => page.locator('[type=file]').setInputFiles(files);

async function scrubTo(page, key) {
  await page.getByLabel('Position').press(key);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

test('two entrants scrub and play side by side, and their file names and seed stay text', () =>
  visit('replays', async (page) => {
    await pick(page, fileOf('<img src=x>.json', serialize(good)), fileOf('poor.json', serialize(poor)));
    await page.getByText('poor.json').waitFor();
    assert.deepEqual(await page.locator('figure h2').allTextContents(), ['<img src=x>.json', 'poor.json']);
    assert.equal(await page.getByText(SEED).count(), 2);
    assert.equal(await page.locator('img, i').count(), 0);

    await scrubTo(page, 'End');
    assert.deepEqual(await stat(page, 'Score'), [good.result.score, poor.result.score]);
    await scrubTo(page, 'PageDown');
    const [earlier] = await stat(page, 'Score');
    assert.ok(earlier > 0 && earlier < good.result.score);
    await scrubTo(page, 'Home');
    assert.deepEqual(await stat(page, 'Score'), [0, 0]);
    await page.getByLabel('Speed').selectOption('16×');
    await click(page, 'Play');
    await page.locator(`dd:text-is("${good.result.score.toLocaleString('en')}")`).waitFor();
  }));

test('a dropped replay of another game takes the place of the one that is shown', () =>
  visit('replays', async (page) => {
    const land = record(fantasyLand, duelist);
    await pick(page, fileOf('good.json', serialize(good)));
    await page.getByText('good.json').waitFor();
    await page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'land.json'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, serialize(land));
    await page.getByText('land.json takes the place of good.json').waitFor();
    await scrubTo(page, 'End');
    assert.deepEqual(await stat(page, 'Score'), [land.result.score]);
  }));

test('a bad file gets a message that says what is wrong, and is not shown', () =>
  visit('replays', async (page) => {
    const cases = [
      ['notes.txt', 'Buy milk', /it is not a replay\./],
      ['chess.json', '{"engine":"chess"}', /not a replay of any of these four games/],
      ['bare.json', '{"engine":"maze"}', /does not verify \(malformed\)/],
      ['edited.json', serialize({ ...good, result: { ...good.result, score: 1 } }), /does not verify \(mismatch\)/],
    ];
    for (const [name, text, expected] of cases) {
      await pick(page, fileOf(name, text));
      assert.match(await page.getByText(`Cannot show ${name}`).textContent(), expected);
    }
    assert.equal(await page.locator('figure').count(), 0);
  }));
