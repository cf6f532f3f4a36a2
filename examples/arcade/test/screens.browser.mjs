// The options, the modes, the demo, and how it all fits on small screens.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { recordReplay, serialize } from 'stepcade/core';
import { tetromino } from 'stepcade/tetromino';
import { arriveAtGame, click, downloaded, dropUntilOver, enterAs, follow, painted, press } from './player.mjs';
import { openSite } from './site.mjs';

const { visit, close } = await openSite();
after(close);

async function picture(page) {
  await painted(page);
  return page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
}

test('the options explain themselves, and Hidden stays ticked', () =>
  visit('options', async (page) => {
    await page.getByLabel('Hidden').check();
    await page.getByLabel('Initial height').fill('');
    await page.getByText('Initial height must be a whole number from 0 to 12.').waitFor();
    await page.getByLabel('Initial height').fill('5');
    assert.ok(await page.getByLabel('Hidden').isChecked());
    await page.getByLabel('Level').fill('11');
    await page.getByText('Level must be a whole number from 1 to 10.').waitFor();
    await page.getByLabel('Preset').selectOption('guideline');
    await page.getByText('bags of seven').waitFor();
    await click(page, 'Play');
    assert.equal(JSON.parse(await downloaded(page, 'Save replay')).config.hidden, true);
  }));

test('the preview tells nothing of the starting blocks', () =>
  visit('options', async (page) => {
    const config = { initialHeight: 8, showNext: false };
    const viewOf = (seed) => tetromino.view(tetromino.init(seed, config));
    const twin = Array.from({ length: 255 }, (_, at) => at + 1).find(
      (seed) => viewOf(seed).piece.shape === viewOf(0).piece.shape,
    );
    assert.notDeepEqual(viewOf(twin).board, viewOf(0).board);
    await page.getByLabel('Next').uncheck();
    await page.getByLabel('Initial height').fill('8');
    const first = await picture(page);
    await page.getByLabel('Game number').fill(String(twin));
    assert.ok((await picture(page)) === first);
  }));

test('a tall shape enters within the part of the well that is drawn', () =>
  visit('keys', async (page) => {
    const replay = recordReplay(tetromino, { seed: 1, config: { shapes: 'hard', queue: 'l' }, actions: [] });
    const { cells } = tetromino.view(tetromino.init(1, replay.config)).piece;
    await arriveAtGame(page, 'tetromino', replay);
    const clippedAt = await page.evaluate(
      () =>
        new Promise((resolve) => {
          CanvasRenderingContext2D.prototype.rect = (_x, y) => resolve(y);
        }),
    );
    assert.ok(cells.some(({ y }) => y < 0));
    assert.ok(cells.every(({ y }) => y >= clippedAt));
  }));

test('an ultra ends on time, and has a table of its own', () =>
  visit('options', async (page) => {
    await page.getByLabel('Mode').selectOption('ultra');
    await page.getByLabel('Preset').selectOption('research');
    await click(page, 'Play');
    const { config } = JSON.parse(await downloaded(page, 'Save replay'));
    const nearlyOver = recordReplay(tetromino, { seed: 1, config, actions: [{ type: 'tick', n: 7190 }] });
    await arriveAtGame(page, 'tetromino', nearlyOver);
    await page.getByText('0:01').waitFor();
    await click(page, 'Resume');
    await page.getByText('Finished').waitFor();
    await enterAs(page, 'ANN');
    await follow(page, 'High scores');
    await page.getByText('ultra, research').waitFor();
  }));

for (const bot of ['easy', 'medium', 'hard']) {
  test(`the ${bot} bot plays its own well, goes on after a reload, and wins`, () =>
    visit('opponents', async (page) => {
      const botsMoves = async () => {
        const { actions } = JSON.parse(await downloaded(page, 'Save replay'));
        return actions.filter(({ player }) => player === '2').length;
      };
      await page.getByRole('combobox').selectOption(bot);
      await click(page, 'Play the bot');
      await page.locator('.play').waitFor();
      await press(page, 'Space');
      await page.reload();
      const before = await botsMoves();
      await click(page, 'Resume');
      const time = page.locator('dt:text-is("Time") + dd');
      for (let second = 0; second < 2; second++) await time.filter({ hasNotText: await time.textContent() }).waitFor();
      await dropUntilOver(page);
      await page.getByText('The bot wins').waitFor();
      assert.ok((await botsMoves()) > before);
    }));
}

test('an idle menu starts the demo, and a key starts the game that it shows', () =>
  visit('keys', async (page) => {
    await page.clock.install();
    await follow(page, 'Stepcade');
    await page.getByText('Pick a game').waitFor();
    await page.clock.fastForward(21_000);
    await page.locator('.demo dt:text-is("Score") + dd:not(:text-is("0"))').waitFor();
    await press(page, 'Enter');
    await page.locator('.play.tetromino').getByRole('button', { name: 'Pause' }).waitFor();
  }));

test('an idle game-over screen starts the demo, once its score is entered', () =>
  visit('tetromino', async (page) => {
    await page.clock.install();
    await dropUntilOver(page);
    await enterAs(page, 'ANN');
    await page.clock.fastForward(21_000);
    await page.locator('.demo').waitFor();
  }));

/** What is outside the window or its own box, and the labels that break in two. */
function misfits(page) {
  return page.evaluate(() => {
    const shown = [...document.querySelectorAll('main :is(canvas, button, a, dt, dd, li, .overlay)')].filter(
      (element) => element.checkVisibility(),
    );
    const isOutside = (element) => {
      const { top, left, bottom, right } = element.getBoundingClientRect();
      return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
    };
    const isBroken = (element) => {
      const text = document.createRange();
      text.selectNodeContents(element);
      return text.getClientRects().length > 1 || element.scrollWidth > element.clientWidth;
    };
    const labels = shown.filter((element) => element.matches('dt, dd, button'));
    return [...shown.filter(isOutside), ...labels.filter(isBroken)].map((element) => element.outerHTML);
  });
}

for (const [width, height, hasTouch] of [
  [1280, 600, false],
  [320, 480, true],
  [844, 340, true],
]) {
  test(`at ${width} by ${height}, each game and its panels fit, and no screen scrolls sideways`, () =>
    visit(
      'keys',
      async (page) => {
        for (const screen of ['columns', 'maze', 'versus', 'pair', 'tetromino']) {
          await page.goto(`#${screen}`);
          await click(page.locator(`.play.${screen}`), 'Pause');
          assert.deepEqual(await misfits(page), [], screen);
        }
        await click(page, 'Resume');
        await dropUntilOver(page);
        assert.deepEqual(await misfits(page), []);
        await enterAs(page, 'WWW');

        for (const screen of ['', 'options', 'opponents', 'keys', 'scores', 'replays']) {
          await page.goto(`#${screen}`);
          await painted(page);
          assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, screen);
        }
        const buffer = Buffer.from(serialize(recordReplay(tetromino, { seed: 1, actions: [{ type: 'hardDrop' }] })));
        await page.locator('[type=file]').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
        await page.getByLabel('Position').waitFor();
        assert.ok((await page.getByLabel('Position').boundingBox()).width > width / 2);
      },
      { viewport: { width, height }, hasTouch, isMobile: hasTouch },
    ));
}

test('nes, a dig race and the bonus can be chosen', () =>
  visit('options', async (page) => {
    const played = async () => JSON.parse(await downloaded(page, 'Save replay')).config;
    await page.getByLabel('Preset').selectOption('nes');
    await page.getByLabel('Mode').selectOption('dig');
    await click(page, 'Play');
    const { preset, level, dig } = await played();
    assert.deepEqual([preset, level, dig.rows], ['nes', 0, 18]);
    assert.equal(await page.locator('.legend').getByText('Drop').count(), 0);

    await page.goto('#garden');
    await page.getByLabel('Bonus').check();
    await click(page, 'Play');
    assert.ok((await played()).bonus);
  }));

test('no text on a phone is under 12 pixels', () =>
  visit(
    '',
    async (page) => {
      for (const screen of ['', 'options', 'tetromino', 'versus', 'scores', 'keys', 'replays', 'fantasy-land']) {
        await page.goto(`#${screen}`);
        const sizes = await page
          .locator('body *')
          .evaluateAll((all) => all.map((one) => getComputedStyle(one).fontSize));
        assert.ok(Math.min(...sizes.map(Number.parseFloat)) >= 12, screen);
      }
    },
    { viewport: { width: 360, height: 740 } },
  ));
