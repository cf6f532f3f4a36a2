import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { playGame } from 'stepcade/arena';
import { columns, greedy } from 'stepcade/columns';
import { recordReplay, serialize } from 'stepcade/core';
import { duelist, fantasyLand } from 'stepcade/fantasy-land';
import { bcts, random, tetromino } from 'stepcade/tetromino';
import { versus } from 'stepcade/tetromino/versus';
import { arriveAtGame, click, countNotes, dropUntilOver, painted, stat } from './player.mjs';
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
  await painted(page);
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
    assert.match(await page.locator('time').textContent(), /^\d{4}-/);
    assert.notEqual(await page.locator('.narration').textContent(), '');
    assert.equal(await page.getByText('unfinished').count(), 0);
  }));

test('a bad file gets a message that says what is wrong, and is not shown', () =>
  visit('replays', async (page) => {
    const cases = [
      ['notes.txt', 'Buy milk', /it is not a replay\./],
      ['empty.json', '', /it is empty\./],
      ['short.json', serialize(good).slice(0, 900), /it is cut short/],
      ['brace.json', serialize(good).replace(/}.*/, '}'), /it is cut short/],
      ['standings.json', '{"engine":"maze","standings":[]}', /it is not a replay\./],
      ['chess.json', '{"engine":"chess","actions":[]}', /not a replay of any of these four games/],
      ['bare.json', '{"engine":"maze","actions":[]}', /does not verify \(malformed\)/],
      ['edited.json', serialize({ ...good, result: { ...good.result, score: 1 } }), /does not verify \(mismatch\)/],
    ];
    for (const [name, text, expected] of cases) {
      await pick(page, fileOf(name, text));
      assert.match(await page.getByText(`Cannot show ${name}`).textContent(), expected);
    }
    assert.equal(await page.locator('figure').count(), 0);
  }));

test('a replay that was saved again with a byte order mark opens, as UTF-8 or UTF-16', () =>
  visit('replays', async (page) => {
    const files = ['utf8', 'utf16le'].map((name) => fileOf(name, Buffer.from(`\ufeff${serialize(good)}\r\n`, name)));
    await pick(page, ...files);
    await page.getByText('utf16le').waitFor();
    assert.equal(await page.getByText('Verified').count(), 2);
  }));

test('only a result that can be compared with others is called verified', () =>
  visit('replays', async (page) => {
    const correction = { type: 'correct', player: 'ann', changes: { score: 999_999 } };
    const actions = [{ type: 'newDay', date: '2000-01-01' }, { type: 'join', player: 'ann' }, correction];
    const ownRules = { rules: { scoring: { clears: [0, 1_000_000] } } };
    const cases = [
      [record(fantasyLand, duelist), /Verified: /],
      [
        recordReplay(fantasyLand, { seed: 1, player: 'ann', actions }),
        /not for ranking: 999,999 points.*host.*correct/,
      ],
      [recordReplay(tetromino, { seed: 1, config: { preset: 'guideline', level: 3 }, actions: [] }), /Verified: /],
      [recordReplay(tetromino, { seed: 1, config: ownRules, actions: [] }), /not for ranking.*rules of its own/],
    ];
    for (const [index, [replay, expected]] of cases.entries()) {
      await pick(page, fileOf(`case ${index}`, serialize(replay)));
      assert.match(await page.locator('figcaption', { hasText: `case ${index}` }).textContent(), expected);
    }
  }));

test('replays close one by one', () =>
  visit('replays', async (page) => {
    await pick(page, fileOf('good.json', serialize(good)), fileOf('poor.json', serialize(poor)));
    await click(page, 'Close poor.json');
    assert.deepEqual(await page.locator('figure h2').allTextContents(), ['good.json']);
    await click(page, 'Close good.json');
    assert.equal(await page.locator('figure').count(), 0);
    assert.ok(await page.getByLabel('Position').isHidden());
  }));

test('a match shows its winner', () =>
  visit('replays', async (page) => {
    const drop = { type: 'input', player: '1', input: { type: 'hardDrop' } };
    const config = { well: { board: Array(19).fill('#########.'), queue: 'OO' } };
    const match = recordReplay(versus, { seed: 1, config, actions: [drop, { type: 'tick' }] });
    await pick(page, fileOf('match.json', serialize(match)));
    await page.getByText('Player 2 wins').waitFor();
    await page.getByRole('img', { name: 'The Versus board' }).waitFor();
  }));

test('playing is heard and shows each cascade, and scrubbing does neither', () =>
  visit('replays', async (page) => {
    await countNotes(page);
    await page.evaluate(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.captions = [];
      CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        if (text.includes('+')) window.captions.push(text);
        fillText.call(this, text, x, y);
      };
    });
    await pick(page, fileOf('columns.json', serialize(record(columns, greedy))));
    for (const key of ['End', 'Home']) await scrubTo(page, key);
    assert.equal(await page.evaluate(() => window.notes), 0);
    assert.deepEqual(await page.evaluate(() => window.captions), []);
    await click(page, 'Play');
    await page.waitForFunction(() => window.notes > 0 && window.captions.length > 0);
  }));

test('a game of instant soft drops is watched in the time that it took', () =>
  visit('replays', async (page) => {
    const fall = Array(12).fill({ type: 'softDrop' });
    const actions = [...fall, { type: 'hardDrop' }, { type: 'tick', n: 120 }, ...fall, { type: 'tick', n: 120 }];
    const replay = recordReplay(tetromino, { seed: 1, config: { preset: 'guideline' }, actions });
    await pick(page, fileOf('quick.json', serialize(replay)));
    await page.getByText('0:00 / 0:04').waitFor();
  }));

test('a finished match can be watched', () =>
  visit('keys', async (page) => {
    await arriveAtGame(page, 'versus', recordReplay(versus, { seed: 1, player: '1', actions: [] }), 'easy');
    await dropUntilOver(page);
    await click(page, 'Watch');
    await page.getByText('Versus, game 1, played to the end').waitFor();
  }));
