// No game is lost: not to a reload, a link, a stray key or tap, another tab, or damage.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import {
  arriveWith,
  click,
  confirm,
  downloaded,
  dropUntilOver,
  enterAs,
  follow,
  movesOf,
  press,
  saveReplay,
  stat,
  stored,
} from './player.mjs';
import { openSite } from './site.mjs';

const { folder, visit, close } = await openSite();
after(close);

const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
const paused = (page) => page.getByText('Paused').waitFor();
const movesSoFar = async (page) => movesOf(JSON.parse(await downloaded(page, 'Save replay')));

const WAYS_BACK = {
  'a reload': (page) => page.reload(),
  'a header link and Back': async (page) => {
    await follow(page, 'Scores');
    await page.goBack();
  },
  'Quit and its card': async (page) => {
    await follow(page, 'Quit');
    await page.getByRole('link', { name: /^Tetromino/ }).click();
  },
  'Options and the way back': async (page) => {
    await follow(page, 'Options');
    await follow(page, 'Back to your game');
  },
  'another site': async (page) => {
    await page.goto('about:blank');
    await page.goto('#tetromino');
  },
};

test('a game comes back paused, and its replay is unbroken', (t) =>
  visit('tetromino', async (page) => {
    await press(page, 'ArrowLeft', 'Space', 'p');
    const score = await stat(page, 'Score');
    assert.ok(score[0] > 0);
    for (const [name, leaveAndReturn] of Object.entries(WAYS_BACK)) {
      await t.test(`after ${name}`, async () => {
        await leaveAndReturn(page);
        await paused(page);
        assert.deepEqual(await stat(page, 'Score'), score);
      });
    }
    await press(page, 'p', 'ArrowRight');
    assert.deepEqual(movesOf(await saveReplay(page, folder)), ['move left', 'hardDrop', 'move right']);
  }));

for (const screen of ['columns', 'maze', 'versus', 'pair']) {
  test(`a running game of ${screen} lasts through a reload`, () =>
    visit(screen, async (page) => {
      await press(page, 'ArrowLeft');
      await page.reload();
      await paused(page);
      assert.match((await movesSoFar(page)).join(), /left/);
    }));
}

test('a new game leaves the last one kept, and only Start again or Discard ends one', () =>
  visit('tetromino', async (page) => {
    for (const key of ['ArrowLeft', 'ArrowRight']) {
      await page.locator('.play').waitFor();
      await press(page, key, 'p');
      await follow(page, 'Options');
      await click(page, 'Play');
    }
    await follow(page, 'Stepcade');
    await page.getByRole('link', { name: 'Continue' }).first().click();
    assert.deepEqual(await movesSoFar(page), ['move right']);
    await click(page, 'Start again');
    await page.getByText('Paused').waitFor({ state: 'hidden' });
    await follow(page, 'Stepcade');
    await confirm(page, 'Discard');
    await page.getByText('Kept for you').waitFor({ state: 'hidden' });
    assert.equal(await page.evaluate(() => localStorage.length), 1); // the options
  }));

test('one game that is played on in two tabs becomes two', () =>
  visit('tetromino', async (page) => {
    await press(page, 'Space', 'p');
    const other = await page.context().newPage();
    await other.goto(page.url());
    await press(other, 'p', 'ArrowRight', 'p');
    await page.waitForFunction(() => Object.values(localStorage).join().includes('"right"'));
    await press(page, 'p', 'ArrowLeft', 'p');
    for (const tab of [page, other]) await tab.reload();
    assert.deepEqual(await movesSoFar(page), ['hardDrop', 'move left']);
    assert.deepEqual(await movesSoFar(other), ['hardDrop', 'move right']);
  }));

test('a score can still be entered after High scores, a reload and another game', () =>
  visit('tetromino', async (page) => {
    await dropUntilOver(page);
    const score = await stat(page, 'Score');
    await follow(page, 'High scores');
    await page.reload();
    await follow(page, 'Enter score');
    await click(page, 'Play again');
    await follow(page, 'Stepcade');
    await follow(page, 'Enter score');
    assert.equal(await enterAs(page, 'ANN'), 'ANN is number 1.');
    assert.deepEqual(await stat(page, 'Score'), score);
    await follow(page, 'High scores');
    await page.locator('table').waitFor();
    assert.equal(await page.getByRole('link', { name: 'Enter score' }).count(), 0);
  }));

test('of finished games the last ten are kept, and one with no score to enter goes first', () =>
  visit('keys', async (page) => {
    const kept = (phase, keptAt) => JSON.stringify({ phase, summary: 'A game', keptAt, replay: {} });
    const phases = ['unfinished', ...Array(9).fill('unentered'), 'unranked'];
    const shelf = Object.fromEntries(phases.map((phase, at) => [`stepcade.game.tetromino.${at}`, kept(phase, at)]));
    const missing = () => page.evaluate((keys) => keys.filter((key) => !(key in localStorage)), Object.keys(shelf));
    await arriveWith(page, shelf, 'tetromino/new');
    await dropUntilOver(page);
    assert.deepEqual(await missing(), ['stepcade.game.tetromino.10']);
    await click(page, 'Play again');
    await page.locator('.final').waitFor({ state: 'detached' });
    await dropUntilOver(page);
    assert.deepEqual(await missing(), ['stepcade.game.tetromino.1', 'stepcade.game.tetromino.10']);
  }));

test('taps that go on past the end press nothing', () =>
  visit(
    'tetromino',
    async (page) => {
      await page.clock.install();
      await dropUntilOver(page);
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 400);
      const address = page.url();
      for (const name of ['Play again', 'High scores', 'Options', 'Quit']) {
        const { x, y, width, height } = await page.getByText(name, { exact: true }).boundingBox();
        await page.touchscreen.tap(x + width / 2, y + height / 2);
        await page.clock.fastForward(600);
      }
      assert.equal(page.url(), address);
      await page.clock.resume();
      assert.equal(await enterAs(page, 'ANN'), 'ANN is number 1.');
    },
    PHONE,
  ));

test('keys that go on past the end type nothing, even with Drop on Enter', () =>
  visit('keys', async (page) => {
    await page.clock.install();
    await arriveWith(page, { 'stepcade.keys.tetromino': '{"drop":["enter"]}' }, 'tetromino');
    await dropUntilOver(page, 'Enter');
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 400);
    for (const key of ['x', 'z', 'x', 'Enter']) {
      await press(page, key);
      await page.clock.fastForward(600);
    }
    assert.equal(await page.getByLabel('Initials').inputValue(), '');
    await page.clock.fastForward(600);
    await press(page, 'z', 'o', 'Enter');
    assert.equal(await page.getByRole('status').textContent(), 'ZO is number 1.');
  }));

test('a damaged game is reported, stays until it is reset, and can be exported', () =>
  visit('keys', async (page) => {
    const key = 'stepcade.game.maze.left';
    const text = JSON.stringify({ phase: 'unfinished', summary: 'A game', keptAt: 0, replay: { engine: 'maze' } });
    await arriveWith(page, { [key]: text }, 'maze/left');
    await press(page, 'ArrowLeft', 'p');
    assert.match(await page.locator('.notice').textContent(), /Could not read a kept game of Maze/);
    assert.equal(await downloaded(page, 'Export'), text);
    assert.equal(await stored(page, key), text);
    await confirm(page, 'Reset');
    assert.equal(await stored(page, key), null);
    assert.deepEqual(await movesSoFar(page), ['steer left']);
  }));

test('when storage is full, the page says so, and a game lasts for the visit', () =>
  visit('tetromino', async (page) => {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('no room', 'QuotaExceededError');
      };
    });
    await press(page, 'Space');
    await follow(page, 'Stepcade');
    await follow(page, 'Continue');
    assert.deepEqual(await movesSoFar(page), ['hardDrop']);
    assert.match(await page.locator('.notice').textContent(), /Could not save a kept game of Tetromino \(no room\)/);
  }));
