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
    await confirm(page, 'Discard', page.locator('.kept').first());
    await page.locator('.kept').nth(1).waitFor({ state: 'detached' });
    await confirm(page, 'Discard');
    await page.getByText('Kept for you').waitFor({ state: 'hidden' });
    assert.equal(await page.evaluate(() => localStorage.length), 1); // the options
  }));

async function secondTab(page, address) {
  const other = await page.context().newPage();
  await other.goto(address);
  await paused(other);
  return other;
}

for (const first of ['its owner', 'the other tab']) {
  test(`one game that is played on in two tabs becomes two, when ${first} plays first`, () =>
    visit('tetromino', async (page) => {
      await press(page, 'Space', 'p');
      const other = await secondTab(page, page.url());
      const turns = [() => press(page, 'p', 'ArrowLeft', 'p'), () => press(other, 'p', 'ArrowRight', 'p')];
      for (const play of first === 'its owner' ? turns : turns.reverse()) await play();
      for (const tab of [page, other]) await tab.reload();
      assert.deepEqual(await movesSoFar(page), ['hardDrop', 'move left']);
      assert.deepEqual(await movesSoFar(other), ['hardDrop', 'move right']);
    }));
}

test('no tab can play over, start again or discard the game of another', () =>
  visit('maze', async (page) => {
    await press(page, 'ArrowLeft', 'p');
    const other = await secondTab(page, '#maze');
    await press(other, 'p', 'ArrowRight', 'p');
    await other.goto('about:blank');
    await other.goto(page.url());
    await click(other, 'Start again');
    await other.getByText('Paused').waitFor({ state: 'hidden' });
    await follow(other, 'Stepcade');
    const id = new URL(page.url()).hash;
    await confirm(other, 'Discard', other.locator('.kept', { has: other.locator(`[href="${id}"]`) }));
    await other.getByText('open in another tab').waitFor();
    await page.reload();
    assert.deepEqual(await movesSoFar(page), ['steer left']);
  }));

test('Start again starts the same game with its own options, whatever was chosen since', () =>
  visit('options', async (page) => {
    await page.getByLabel('Game number').fill('42');
    await page.getByLabel('Preset').selectOption('guideline');
    await click(page, 'Play');
    await page.locator('.play').waitFor();
    await press(page, 'Space', 'p');
    await arriveWith(page, { 'stepcade.tetromino': '{"game":7,"style":"new","config":{}}' }, '');
    await follow(page, 'Continue');
    await click(page, 'Start again');
    await page.getByText('Paused').waitFor({ state: 'hidden' });
    const replay = JSON.parse(await downloaded(page, 'Save replay'));
    assert.deepEqual([replay.seed, replay.config.preset, movesOf(replay)], [42, 'guideline', []]);
  }));

test('a score that found storage full is stored at the next try, and a reload then shows the end', () =>
  visit('tetromino', async (page) => {
    await dropUntilOver(page);
    await page.evaluate(() => {
      window.setItem = Storage.prototype.setItem;
      Storage.prototype.setItem = () => {
        throw new DOMException('no room', 'QuotaExceededError');
      };
    });
    assert.match(await enterAs(page, 'BOB'), /could not be stored/);
    await page.evaluate(() => void Object.assign(Storage.prototype, { setItem: window.setItem }));
    assert.equal(await enterAs(page, 'ANN'), 'ANN is number 1.');
    await page.reload();
    await page.locator('.final').waitFor();
    assert.equal(await page.getByLabel('Initials').count(), 0);
    await follow(page, 'High scores');
    await page.getByRole('cell', { name: 'ANN' }).waitFor();
  }));

test('the demo waits for initials, and Space after a click on Save replay saves nothing more', () =>
  visit('maze', async (page) => {
    let downloads = 0;
    page.on('download', () => downloads++);
    await downloaded(page, 'Save replay');
    await press(page, 'Space', 'Space', 'Space');
    await page.clock.install();
    await page.goto('#tetromino');
    await dropUntilOver(page);
    await page.getByLabel('Initials').fill('A');
    await page.clock.fastForward(60_000);
    assert.equal(await page.getByLabel('Initials').inputValue(), 'A');
    assert.equal(downloads, 1);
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

test('of the scores that wait for a table the best ten are kept, however old', () =>
  visit('tetromino', async (page) => {
    await dropUntilOver(page);
    const played = JSON.parse(await page.evaluate(() => Object.values(localStorage)[0]));
    const merits = [1e9, ...Array.from({ length: 9 }, (_, at) => -at - 1)];
    const games = merits.map((merit, keptAt) => JSON.stringify({ ...played, merit, keptAt }));
    const shelf = Object.fromEntries(games.map((text, at) => [`stepcade.game.tetromino.${at}`, text]));
    await arriveWith(page, shelf, 'tetromino/new');
    await dropUntilOver(page);
    await page.waitForFunction(() => localStorage.length === 10);
    const missing = await page.evaluate((keys) => keys.filter((key) => !(key in localStorage)), Object.keys(shelf));
    assert.deepEqual(missing, ['stepcade.game.tetromino.8', 'stepcade.game.tetromino.9']);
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
