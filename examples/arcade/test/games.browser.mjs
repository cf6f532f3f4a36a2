import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { click, dropUntilOver, movesOf, press, saveReplay, stat } from './player.mjs';
import { openSite } from './site.mjs';

const { folder, visit, close } = await openSite();
after(close);

test('tetromino plays with the chosen options, and initials that hold HTML stay text', () =>
  visit('options', async (page) => {
    await page.getByLabel('Game number').fill('256');
    assert.ok(await page.getByRole('button', { name: 'Play' }).isDisabled());
    await page.getByLabel('Game number').fill('42');
    await page.getByLabel('Initial height').fill('6');
    await click(page, 'Play');
    await page.getByText('Game 42').waitFor();
    await press(page, 'ArrowLeft', 'ArrowUp');
    await dropUntilOver(page);
    const replay = await saveReplay(page, folder);
    assert.deepEqual([replay.seed, replay.config.initialHeight, replay.result.over], [42, 6, true]);
    assert.deepEqual(movesOf(replay).slice(0, 3), ['move left', 'rotate cw', 'hardDrop']);
    assert.deepEqual(await stat(page, 'Score'), [replay.result.score]);

    await page.getByLabel('Initials').fill('<B>');
    await click(page, 'Enter score');
    await page.getByRole('link', { name: 'High scores' }).click();
    await page.locator('table').waitFor();
    await page.reload();
    const score = replay.result.score.toLocaleString('en');
    assert.deepEqual(await page.locator('td').allTextContents(), ['1', '<B>', '42', score, 'Replay']);
    assert.equal(await page.locator('main b').count(), 0);
  }));

test('Columns takes a key that the player defined, and none in a pause', () =>
  visit('keys', async (page) => {
    await click(page, 'K or ↑');
    await press(page, 'r');
    await page.goto('#columns');
    await page.reload();
    await press(page, 'p', 'l');
    assert.ok(await page.getByText('Paused').isVisible());
    await press(page, 'p', 'k', 'j', 'r', 'Space');
    assert.deepEqual(movesOf(await saveReplay(page, folder)), ['move left', 'rotate', 'drop']);
  }));

test('the mouse in the maze is steered by keys, and eats', () =>
  visit('maze', async (page) => {
    await press(page, 'ArrowLeft');
    await page.locator('dt:text-is("Score") + dd:not(:text-is("0"))').waitFor();
    await press(page, 'a');
    const replay = await saveReplay(page, folder);
    assert.deepEqual(movesOf(replay), ['steer left', 'steer up']);
    assert.ok(replay.result.score > 0);
  }));

test('a phone plays by the buttons and by a tap on the board', () =>
  visit(
    'tetromino',
    async (page) => {
      await page.getByRole('button', { name: 'Right' }).tap();
      await page.locator('canvas').tap();
      await page.getByRole('button', { name: 'Drop' }).tap();
      assert.deepEqual(movesOf(await saveReplay(page, folder)), ['move right', 'rotate cw', 'hardDrop']);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    },
    { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true },
  ));

test('a corrupt score table is reported and never overwritten', () =>
  visit('tetromino', async (page) => {
    const finish = async () => {
      await dropUntilOver(page);
      await page.getByLabel('Initials').fill('ANN');
      await click(page, 'Enter score');
      return page.getByRole('status').textContent();
    };
    assert.equal(await finish(), 'ANN is number 1.');
    const [[key, text]] = await page.evaluate(() => Object.entries(localStorage));
    const edited = text.replace(/"score":/g, '"score":9');
    await page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, edited]);
    await click(page, 'Play again');
    assert.match(await finish(), /could not be stored/);
    assert.match(await page.locator('.notice').textContent(), /Could not read a table of Tetromino high scores/);
    assert.equal(await page.evaluate((name) => localStorage.getItem(name), key), edited);
  }));

test('an idle menu starts the demo, and a key ends it', () =>
  visit('keys', async (page) => {
    await page.clock.install();
    await page.getByRole('link', { name: 'Stepcade' }).click();
    await page.getByText('Pick a game').waitFor();
    await page.clock.fastForward(21_000);
    await page.locator('.demo dt:text-is("Score") + dd:not(:text-is("0"))').waitFor();
    await press(page, 'Enter');
    await page.getByText('Pick a game').waitFor();
    assert.equal(await page.locator('.card').count(), 4);
  }));
