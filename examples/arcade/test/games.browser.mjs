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
    await click(page, 'Columns, Reorder: K or ↑');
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
