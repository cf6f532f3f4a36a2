import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { arriveWith, click, confirm, downloaded, movesOf, press, stored } from './player.mjs';
import { openSite } from './site.mjs';

const { visit, close } = await openSite();
after(close);

const shown = (page, name) => page.getByRole('button', { name, exact: true }).waitFor();

async function give(page, control, key) {
  await page.getByRole('button', { name: `${control}:` }).click();
  await press(page, key);
}

test('a control that loses its only key gets the other’s, and the page says so', () =>
  visit('keys', async (page) => {
    await give(page, 'Tetromino, Hold', 'z');
    await shown(page, 'Tetromino, Turn back: C');
    await page.getByText('Turn back had Z, and now has: C.').waitFor();
    await give(page, 'Tetromino, Hold', 'x');
    await shown(page, 'Tetromino, Turn: ↑');
    await give(page, 'Tetromino, Hold', 'p');
    await page.getByText('P is for pausing.').waitFor();
    await shown(page, 'Tetromino, Hold: X');
  }));

test('keys and timing that are changed in two tabs all hold', () =>
  visit('keys', async (page) => {
    const other = await page.context().newPage();
    await other.goto('#keys');
    await give(page, 'Maze, Left', 'j');
    await page.getByLabel('Delay (DAS)').fill('7');
    await other.waitForFunction(() => document.querySelector('.timing input').value === '7');
    await give(other, 'Maze, Right', 'l');
    await other.getByLabel('Repeat (ARR)').fill('1');
    await page.waitForFunction(() => localStorage.getItem('stepcade.timing').includes('"interval":1'));
    await give(page, 'Maze, Up', 'i');
    await page.reload();
    for (const name of ['Maze, Left: J', 'Maze, Right: L', 'Maze, Up: I']) await shown(page, name);
    assert.deepEqual(JSON.parse(await stored(page, 'stepcade.timing')), { delay: 7, interval: 1, softDrop: 2 });
  }));

test('with no delay and no interval, one press goes to the wall or the floor', () =>
  visit('keys', async (page) => {
    await page.getByLabel('Delay (DAS)').fill('31');
    await page.getByText('Delay (DAS) must be a whole number from 0 to 30.').waitFor();
    for (const label of ['Delay (DAS)', 'Repeat (ARR)', 'Soft drop']) await page.getByLabel(label).fill('0');
    await page.goto('#tetromino');
    await page.locator('.play').waitFor();
    await press(page, 'ArrowLeft', 'ArrowDown');
    const moves = movesOf(JSON.parse(await downloaded(page, 'Save replay')));
    assert.ok(moves.filter((move) => move === 'move left').length >= 3);
    assert.ok(moves.filter((move) => move === 'softDrop').length >= 15);
  }));

test('damaged keys are not overwritten until they are reset, and new ones hold for the visit', () =>
  visit('keys', async (page) => {
    await arriveWith(page, { 'stepcade.keys.maze': '{"left":' }, 'keys');
    await give(page, 'Maze, Left', 'j');
    await shown(page, 'Maze, Left: J');
    assert.equal(await stored(page, 'stepcade.keys.maze'), '{"left":');
    await confirm(page, 'Reset');
    await give(page, 'Maze, Left', 'k');
    await page.reload();
    await shown(page, 'Maze, Left: K');
    assert.equal(await page.locator('.notice').count(), 0);
  }));

test('two players each have their own keys, and the bot’s opponent has those of Tetromino', () =>
  visit('keys', async (page) => {
    const inputs = async () => {
      const { actions } = JSON.parse(await downloaded(page, 'Save replay'));
      return actions.filter(({ input }) => input).map(({ player, input }) => `${player} ${input.type}`);
    };
    await give(page, 'Tetromino, Hold', 'h');
    await page.goto('#opponents');
    await click(page, 'Play together');
    await page.locator('.play').waitFor();
    await press(page, 'a', 'Enter', 'e', 'ArrowUp');
    assert.deepEqual(await inputs(), ['1 move', '2 hardDrop', '1 hold', '2 rotate']);

    await page.goto('#opponents');
    await click(page, 'Play the bot');
    await page.locator('.play').waitFor();
    await press(page, 'h');
    assert.ok((await inputs()).includes('1 hold'));
  }));

test('Ctrl can be a control', () =>
  visit('keys', async (page) => {
    await give(page, 'Tetromino, Turn back', 'Control');
    await shown(page, 'Tetromino, Turn back: Ctrl');
    await page.goto('#tetromino');
    await page.locator('.play').waitFor();
    await press(page, 'Control');
    assert.deepEqual(movesOf(JSON.parse(await downloaded(page, 'Save replay'))), ['rotate ccw']);
  }));
