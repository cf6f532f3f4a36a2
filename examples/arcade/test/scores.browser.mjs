import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, test } from 'node:test';
import { createScoreTable, playGame, submitScore } from 'stepcade/arena';
import { recordReplay, serialize } from 'stepcade/core';
import { bcts, tetromino } from 'stepcade/tetromino';
import {
  arriveAtGame,
  arriveWith,
  click,
  confirm,
  downloaded,
  dropUntilOver,
  enterAs,
  follow,
  movesOf,
  press,
  stored,
} from './player.mjs';
import { openSite } from './site.mjs';

const { visit, close } = await openSite();
after(close);

const KEY = 'stepcade.scores.tetromino.any';

async function namesShown(page) {
  await page.getByRole('heading', { name: 'High scores' }).waitFor();
  return page.locator('td:nth-child(2)').allTextContents();
}

/** Ten games of one dropped piece each, which any whole game beats. */
function fullTable() {
  let table = createScoreTable(tetromino, { name: 'Full', seed: null });
  for (let seed = 0; seed < 10; seed++) {
    const replay = recordReplay(tetromino, { seed, actions: [{ type: 'hardDrop' }] });
    table = submitScore(tetromino, table, { name: `P${seed}`, replay }).table;
  }
  return table;
}

async function playAndEnter(page, initials, ...firstKeys) {
  await page.goto(`#tetromino/${initials}`);
  await page.locator('.play').waitFor();
  await press(page, ...firstKeys);
  await dropUntilOver(page);
  return enterAs(page, initials);
}

test('a damaged entry leaves the other nine, and stays in storage until it is removed', () =>
  visit('keys', async (page) => {
    const table = fullTable();
    const entries = table.entries.with(3, { ...table.entries[3], score: 123_456 });
    const text = serialize({ ...table, entries });
    await arriveWith(page, { [KEY]: text }, 'scores');
    const others = entries.toSpliced(3, 1).map(({ name }) => name);
    assert.deepEqual(await namesShown(page), others);
    await page.getByText('A damaged entry is left out').waitFor();
    assert.equal(await downloaded(page, 'Export'), text);

    assert.equal(await playAndEnter(page, 'ANN'), 'ANN is number 1.');
    assert.match(await stored(page, KEY), /123456/);
    await follow(page, 'High scores');
    await confirm(page, 'Remove damaged');
    assert.doesNotMatch(await stored(page, KEY), /123456/);
    assert.deepEqual(await namesShown(page), ['ANN', ...others]);
  }));

test('a table that cannot be read at all keeps no score out, and can be exported and reset', () =>
  visit('keys', async (page) => {
    const text = serialize(fullTable()).slice(0, 500);
    await arriveWith(page, { [KEY]: text }, 'scores');
    assert.equal(await downloaded(page, 'Export'), text);
    assert.equal(await playAndEnter(page, 'ANN'), 'ANN is number 1.');
    assert.equal(await stored(page, KEY), text);
    await follow(page, 'High scores');
    await confirm(page, 'Reset', page.locator('.listing', { hasText: 'A table is damaged' }));
    assert.equal(await stored(page, KEY), null);
    assert.deepEqual(await namesShown(page), ['ANN']);
  }));

test('scores from two tabs meet in one table, which a third shows as they come', () =>
  visit('scores', async (page) => {
    const tabs = [await page.context().newPage(), await page.context().newPage()];
    for (const [index, tab] of tabs.entries()) {
      await tab.goto(`#tetromino/${index}`);
      await press(tab, ...Array(index).fill('ArrowLeft'));
      await dropUntilOver(tab);
    }
    await enterAs(tabs[0], 'ANN');
    await page.getByText('ANN').waitFor();
    await enterAs(tabs[1], 'BO');
    await page.getByRole('cell', { name: 'BO' }).waitFor();
    assert.deepEqual((await namesShown(page)).sort(), ['ANN', 'BO']);
    assert.equal(await page.locator('table').count(), 1);
  }));

test('Replay plays the score', () =>
  visit('keys', async (page) => {
    const table = fullTable();
    await arriveWith(page, { [KEY]: serialize(table) }, 'scores');
    await page.getByRole('button', { name: 'Replay' }).nth(2).click();
    const { name, score, replay } = table.entries[2];
    await page.getByText(`${name}’s game`).waitFor();
    await page.locator(`dd:text-is("${score}")`).waitFor();
    assert.equal(await downloaded(page, 'Save replay'), serialize(replay));
  }));

test('a sprint ranks by time, and one that falls short cannot be entered', () =>
  visit('options', async (page) => {
    await page.getByLabel('Mode').selectOption('sprint');
    await page.getByLabel('Preset').selectOption('guideline');
    await click(page, 'Play');
    await dropUntilOver(page);
    assert.equal(await page.getByLabel('Initials').count(), 0);
    const { config } = JSON.parse(await downloaded(page, 'Save replay'));
    assert.deepEqual(config.goal, { lines: 40 });

    const times = [];
    for (const [initials, seed, n] of [
      ['SLO', 1, 6],
      ['FST', 2, 3],
    ]) {
      const { actions } = playGame(tetromino, {
        entrant: { name: 'bot', bot: bcts },
        seed,
        config,
        record: true,
      }).replay;
      const paced = actions.flatMap((action) => [{ type: 'tick', n }, action]);
      const replay = recordReplay(tetromino, { seed, config, actions: paced });
      times.unshift(`0:${((actions.length * n) / 60).toFixed(2).padStart(5, '0')}`);
      await arriveAtGame(page, 'tetromino', replay);
      assert.equal(await enterAs(page, initials), `${initials} is number 1.`);
    }
    await follow(page, 'High scores');
    assert.deepEqual(await namesShown(page), ['FST', 'SLO']);
    assert.deepEqual(await page.locator('td:nth-child(4)').allTextContents(), times);
  }));

// The file is the whole of localStorage after that release's arcade was played in Chromium.
test('what release 0.1.0 stored opens, and its tables take new scores', () =>
  visit('keys', async (page) => {
    const texts = JSON.parse(await readFile(new URL('fixtures/storage-0.1.0.json', import.meta.url), 'utf8'));
    await arriveWith(page, texts, 'scores');
    assert.deepEqual((await namesShown(page)).sort(), ['ANN', 'BO', 'CY', 'DI', 'ED']);
    assert.equal(await page.locator('.problem').count(), 0);
    await page.getByRole('button', { name: 'Sound off' }).waitFor();

    await follow(page, 'Keys');
    await page.getByRole('button', { name: 'Columns, Reorder: R' }).waitFor();
    await page.getByRole('button', { name: 'Tetromino, Turn back: No key' }).waitFor();
    await page.goto('#options');
    assert.equal(await page.getByLabel('Block style').inputValue(), 'wild');

    assert.match(await playAndEnter(page, 'NEW', 'z'), /^NEW is number [12]\.$/);
    const replay = JSON.parse(await downloaded(page, 'Save replay'));
    assert.equal(replay.seed, 42);
    assert.equal(movesOf(replay)[0], 'hold');
    await follow(page, 'High scores');
    await page.locator('table', { hasText: 'CY' }).getByText('NEW').waitFor();

    await page.goto('#fantasy-land');
    await page.getByText('Ann').first().waitFor();
    assert.equal(await page.locator('.notice').count(), 0);
  }));

test('what release 0.2.0 stored opens: its kept games, its table and its world', () =>
  visit('keys', async (page) => {
    const texts = JSON.parse(await readFile(new URL('fixtures/storage-0.2.0.json', import.meta.url), 'utf8'));
    await arriveWith(page, texts, 'scores');
    assert.deepEqual(await namesShown(page), ['ANN']);

    await page.goto('#');
    for (const summary of ['Game 223: 0:02 played', 'Game 140: 0 points', 'Game 107: 4 points']) {
      await page.getByText(summary).waitFor();
    }
    await page.goto('#tetromino');
    assert.deepEqual(movesOf(JSON.parse(await downloaded(page, 'Save replay'))), ['move left', 'hardDrop']);

    await page.goto('#fantasy-land');
    await page.getByText('Ann').first().waitFor();
    assert.equal(await page.locator('.notice').count(), 0);
  }));

test('the address of a score shows that game after a better one is entered', () =>
  visit('tetromino', async (page) => {
    await dropUntilOver(page);
    await enterAs(page, 'ANN');
    await follow(page, 'High scores');
    await click(page, 'Replay');
    await page.getByText('ANN’s game').waitFor();
    const address = page.url();

    await page.goto('#tetromino/new');
    await page.locator('.play').waitFor();
    for (const side of ['ArrowLeft', 'ArrowRight', 'ArrowLeft', 'ArrowRight'])
      await press(page, side, side, side, side, 'Space');
    await dropUntilOver(page);
    assert.equal(await enterAs(page, 'BOB'), 'BOB is number 1.');
    await page.goto(address);
    await page.getByText('ANN’s game').waitFor();
  }));
