import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, test } from 'node:test';
import { openLand, storedWorld, storeWorld, TODAY, worldAfter, worldWith } from './land-worlds.mjs';
import { click, movesOf, press, saveReplay, stat } from './player.mjs';
import { openSite } from './site.mjs';

const { folder, visit, close } = await openSite();
after(close);

/** Runs `use` on Fantasy Land, opened on a stored world or on none. */
const inLand = (text, use, { time, ...options } = {}) =>
  visit(
    'keys',
    async (page) => {
      await openLand(page, text, time);
      await use(page);
    },
    { timezoneId: 'UTC', ...options },
  );

const textOf = (page, selector) => page.locator(selector).textContent();
const latest = (page) => page.getByRole('log').locator('p').first().textContent();
const control = (page, name) => page.locator('.land').getByRole('button', { name });
const turnsBecome = (page, turns) => page.locator(`dt:text-is("Turns") + dd:text-is("${turns}")`).waitFor();
const holdsOnly = (item) => (floor) => floor.length === 1 && floor[0] === item;

async function join(page, name) {
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Enter');
}

async function secondTab(page) {
  const other = await page.context().newPage();
  await openLand(other);
  return other;
}

async function reloadAt(page, time) {
  await page.clock.setFixedTime(time);
  await page.reload();
}

async function savedMoves(page) {
  await press(page, 'o');
  const replay = await saveReplay(page, folder);
  await press(page, 'Escape');
  return movesOf(replay);
}

test('the world and its journal last through a reload, and a name that holds HTML stays text', () =>
  inLand(null, async (page) => {
    const name = '<img src=x>';
    await join(page, name);
    await press(page, 'ArrowUp', 'ArrowDown');
    const journal = await textOf(page, '.journal');
    assert.ok(journal.includes(name));
    assert.equal(await textOf(page, 'h1'), `${name} of the Sun`);
    assert.equal(await page.locator('img').count(), 0);
    await page.reload();
    assert.deepEqual(await stat(page, 'Turns'), [48]);
    assert.equal(await textOf(page, '.journal'), journal);
    assert.deepEqual(await savedMoves(page), ['newDay', 'join', 'login', 'map', 'go north', 'go south']);
  }));

test('sound comes from events, and stops at the switch', () =>
  inLand(worldWith(), async (page) => {
    await page.evaluate(() => {
      const { start } = OscillatorNode.prototype;
      window.notes = 0;
      OscillatorNode.prototype.start = function (when) {
        window.notes++;
        start.call(this, when);
      };
    });
    await press(page, 'ArrowUp');
    const notes = await page.evaluate(() => window.notes);
    assert.ok(notes > 0);
    await click(page, 'Sound on');
    await press(page, 'ArrowDown');
    assert.deepEqual(await stat(page, 'Turns'), [48]);
    assert.equal(await page.evaluate(() => window.notes), notes);
  }));

test('what the arcade of 0.1.0 stored opens whole, and its charms outlast a long absence', async () => {
  const text = await readFile(new URL('fixtures/land-0.1.0.txt', import.meta.url), 'utf8');
  const use = async (page) => {
    assert.equal(await textOf(page, 'h1'), 'Willow of the Moon');
    assert.deepEqual(await stat(page, 'Score'), [150]);
    assert.deepEqual(await stat(page, 'Turns'), [48]);
    await reloadAt(page, '2030-09-01T12:00:00Z');
    assert.match(await textOf(page, '.title'), /2030-09-01/);
    assert.match(await textOf(page, '.place'), /You carry: Thunderbolt .*, Ember .*, Force Field/);
    const { actions } = JSON.parse(text);
    assert.deepEqual(JSON.parse(await storedWorld(page)).actions.slice(0, actions.length), actions);
  };
  await inLand(text, use, { time: '2030-05-02T12:00:00Z' });
});

test('two tabs play one world, and neither erases the other', () =>
  inLand(worldWith(), async (page) => {
    const other = await secondTab(page);
    await press(page, 'ArrowUp', 'ArrowDown');
    await turnsBecome(other, 48);
    await press(other, 'ArrowLeft');
    await turnsBecome(page, 47);
    assert.deepEqual((await savedMoves(page)).slice(-3), ['go north', 'go south', 'go west']);
  }));

test('a step is played again if a tab that had not seen it writes over it', () =>
  inLand(worldWith(), async (page) => {
    const before = await storedWorld(page);
    await press(page, 'ArrowLeft');
    const unaware = await storedWorld(page);
    await storeWorld(page, before);
    await page.reload();
    await press(page, 'ArrowUp');
    const other = await page.context().newPage();
    await other.goto('#keys');
    await storeWorld(other, unaware);
    await turnsBecome(page, 48);
    assert.deepEqual((await savedMoves(page)).slice(-2), ['go west', 'go north']);
  }));

test('a second person joins and writes, and the message stays text', () =>
  inLand(worldWith(), async (page) => {
    await press(page, 'm');
    assert.match(await latest(page), /nobody to write to/);
    await press(page, 'q');
    await join(page, 'ANN');
    assert.equal(await textOf(page, '.gate .problem'), 'That name is taken.');
    await join(page, 'Bob');
    await press(page, 'm', 'Tab');
    await page.keyboard.type('<b>no</b> quitting');
    await press(page, 'Tab', 'Enter', 'q');
    await click(page, 'Play as Ann');
    assert.match(await textOf(page, '.advice'), /Unread messages: 1/);
    await press(page, 'r');
    assert.match(await textOf(page, 'dialog'), /Bob wrote:\s+<b>no<\/b> quitting/);
    assert.equal(await page.locator('main b').count(), 0);
  }));

test('two people duel from a tab each, and the standings and the history tell of it', () =>
  inLand(worldWith({ bob: true, give: ['vines', 'spark'] }), async (page) => {
    const other = await page.context().newPage();
    await other.clock.setFixedTime(`${TODAY}T12:00:00Z`);
    await other.goto('#fantasy-land');
    await other.locator('.gate').waitFor();
    assert.equal(await other.locator('.land').count(), 0);
    await click(other, 'Play as Bob');
    await control(page, 'Challenge Bob').click();
    await other.getByText('Ann is duelling you').waitFor();
    await press(page, 'a', '8', 'e', 'ArrowDown', 'Enter');
    assert.match(await latest(page), /swap straw hats with Bob/);
    await press(page, 'l');
    assert.match(await textOf(page, 'dialog'), /1\.\s+450\s+Ann/);
    await press(page, 'Escape', 'j');
    assert.match(await page.locator('dialog p').first().textContent(), /Ann.*Bob|Bob.*Ann/);
  }));

test('a toad is told why it cannot play, and plays again the next day', () => {
  const options = { curses: { oneIn: 1, seriousOneIn: 1 } };
  return inLand(worldWith({ bob: true, give: ['vines'], score: 1400, options }), async (page) => {
    assert.match(await textOf(page, '.advice'), /a win may bring a curse/);
    await press(page, 'c', '8', 'e', 'Enter');
    assert.match(await textOf(page, 'dialog[open]'), /turns you into a toad/);
    await press(page, 'Escape', 'ArrowUp');
    assert.match(await latest(page), /still a toad/);
    await press(page, 'n', 'y', 'ArrowUp');
    assert.deepEqual(await stat(page, 'Turns'), [49]);
  });
});

test('a retired wizard is gone, and the others stay', () =>
  inLand(worldWith({ bob: true }), async (page) => {
    await press(page, 'o');
    await click(page, 'Retire Ann…');
    await press(page, 'y');
    assert.deepEqual(await page.getByText('Play as').allTextContents(), ['Play as Bob']);
    await page.reload();
    await click(page, 'Play as Bob');
    assert.equal(await textOf(page, 'h1'), 'Bob of the Sun');
  }));

test('the screen explains charms, blockers, prices and curses', () =>
  inLand(worldWith(), async (page) => {
    await control(page, 'Charms').click();
    assert.match(await textOf(page, 'dialog'), /Vines\s+10\s+Sickle/);
    assert.match(await textOf(page, 'dialog'), /Protection\s+1000/);
    await press(page, 'Escape', 'h');
    assert.match(await textOf(page, 'dialog'), /over 1500 points is cursed one time in 5/);
    await press(page, 'Escape', 'b');
    assert.equal(await latest(page), 'You cannot afford that.');
  }));

test('a challenge with no charm, a purchase and the end of the day all ask first', () =>
  inLand(worldWith({ bob: true, score: 1200 }), async (page) => {
    const before = await storedWorld(page);
    const questions = { c: /You carry no charms/, b: /That costs 1000 points/, n: /50 unused turns/ };
    for (const [key, question] of Object.entries(questions)) {
      await press(page, key, key);
      assert.match(await textOf(page, 'dialog[open]'), question);
      await press(page, 'Enter');
    }
    assert.equal(await storedWorld(page), before);
    await press(page, 'b', 'y');
    assert.deepEqual(await stat(page, 'Score'), [200]);
  }));

test('the fifth defence comes with a warning of the fine', () => {
  const give = ['sickle', 'wax-plugs', 'true-sight', 'hearthstone'];
  return inLand(worldWith({ give, where: holdsOnly('damp-cloak') }), async (page) => {
    await press(page, 't');
    assert.match(await textOf(page, 'dialog'), /Damp Cloak blocks Spark and Ember.*costs 50 points.*fined half/);
  });
});

test('a double click takes once, and the buttons keep their places and the focus', () =>
  inLand(worldWith({ where: holdsOnly('frost') }), async (page) => {
    const places = () =>
      control(page).evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));
    const before = await places();
    await control(page, 'Take Frost').dblclick();
    assert.deepEqual(await places(), before);
    assert.match(await textOf(page, ':focus'), /^Take/);
    await press(page, 's', 'Enter');
    assert.deepEqual(await places(), before);
    assert.match(await textOf(page, ':focus'), /^Take/);
    assert.deepEqual((await savedMoves(page)).slice(-3), ['map', 'take', 'search']);
  }));

test('a double click does not answer the question that it opens', () =>
  inLand(
    worldWith(),
    async (page) => {
      await control(page, 'Search').dblclick();
      assert.deepEqual(await stat(page, 'Turns'), [50]);
      await page.getByRole('button', { name: 'Other wizards' }).tap();
      assert.deepEqual(await stat(page, 'Turns'), [49]);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    },
    { viewport: { width: 320, height: 480 }, hasTouch: true, isMobile: true },
  ));

test('a scrolled journal shows the next entry', () =>
  inLand(worldAfter(1), async (page) => {
    const log = page.getByRole('log');
    await log.evaluate((element) => element.scrollTo(0, 200));
    assert.equal(await log.evaluate((element) => element.scrollTop), 200);
    await press(page, 'ArrowUp');
    assert.equal(await log.evaluate((element) => element.scrollTop), 0);
  }));

test('the date is the local one, and midnight brings a new day to an open page', () =>
  inLand(
    null,
    async (page) => {
      await join(page, 'Ann');
      await press(page, 'ArrowUp');
      assert.match(await textOf(page, '.title'), /2030-04-30$/);
      await page.clock.setFixedTime(`${TODAY}T07:01:00Z`);
      await page.clock.runFor(30_000);
      assert.match(await textOf(page, '.title'), /2030-05-01$/);
      assert.deepEqual(await stat(page, 'Turns'), [50]);
    },
    { timezoneId: 'America/Los_Angeles', time: `${TODAY}T06:00:00Z` },
  ));

test('a clock that leaps ahead and back takes nothing, days still pass, and the date can be put right', () =>
  inLand(worldWith({ give: ['vines'] }), async (page) => {
    await reloadAt(page, '2040-01-01T12:00:00Z');
    await reloadAt(page, '2030-05-01T13:00:00Z');
    assert.match(await textOf(page, '.title'), /2040-01-01, ahead of your clock/);
    await reloadAt(page, '2030-05-02T12:00:00Z');
    await page.reload();
    assert.match(await textOf(page, '.title'), /2040-01-02/);
    await press(page, 'o');
    await click(page, 'Set the date back…');
    await press(page, 'y');
    assert.match(await textOf(page, '.title'), /2030-05-02$/);
    assert.match(await textOf(page, '.place'), /You carry: Vines/);
    assert.deepEqual(await stat(page, 'Turns'), [50]);
  }));

test('play goes on while storage is full, and is stored once there is room', () =>
  inLand(worldWith(), async (page) => {
    await page.evaluate(() => {
      let filler = '';
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem('filler', filler + 'x'.repeat(size));
          filler += 'x'.repeat(size);
        } catch {}
      }
    });
    await press(page, 'ArrowUp', 'ArrowDown');
    await page.getByRole('link', { name: 'Scores' }).click();
    await page.goBack();
    await page.getByText('Your play is not being stored').waitFor();
    await page.evaluate(() => localStorage.removeItem('filler'));
    await press(page, 'ArrowUp');
    await page.reload();
    assert.deepEqual(await stat(page, 'Turns'), [47]);
  }));

test('a damaged world is left as it is, and what can be read of it is played on', () => {
  const damaged = worldWith({ score: 777 }).replace('"checkpoints"', '"checkpints"');
  return inLand(damaged, async (page) => {
    await press(page, 'ArrowUp');
    assert.match(await textOf(page, '.notice'), /Could not read the Fantasy Land world/);
    assert.equal(await storedWorld(page), damaged);
    page.once('dialog', (question) => question.accept());
    await click(page, 'Reset');
    await page.reload();
    assert.deepEqual(await stat(page, 'Score'), [777]);
    assert.deepEqual(await stat(page, 'Turns'), [49]);
  });
});

test('starting again empties every tab, and a saved world brings the old one back', () =>
  inLand(worldWith({ score: 777 }), async (page) => {
    const saved = await storedWorld(page);
    const pick = (text) =>
      page.locator('dialog input').setInputFiles({ name: 'w.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
    const other = await secondTab(page);
    await press(page, 'o');
    await click(page, 'Start again…');
    await press(page, 'y');
    await other.getByLabel('Your name').waitFor();
    assert.equal(await other.getByText('Play as').count(), 0);

    await click(page, 'World…');
    await pick(saved.slice(0, 500));
    await page.getByText(/Cannot open w.json.*cut short/).waitFor();
    await pick(`\ufeff${saved}\r\n`);
    await click(page, 'Go ahead');
    await click(other, 'Play as Ann');
    assert.deepEqual(await stat(other, 'Score'), [777]);
  }));

test('a world of 100 days opens, and two tabs go on with it', () =>
  inLand(worldAfter(100), async (page) => {
    const other = await secondTab(page);
    await press(page, 'ArrowUp');
    await turnsBecome(other, 49);
    await press(other, 'ArrowDown');
    await turnsBecome(page, 48);
    assert.equal(await page.getByRole('log').locator('p').count(), 100);
  }));

test('a draft and its visit outlast the day that another tab ends', () =>
  inLand(worldWith({ bob: true }), async (page) => {
    const other = await secondTab(page);
    await control(page, /^Write/).click();
    await page.locator('dialog textarea').fill('Half a thought');
    await press(other, 'n', 'y');
    await page.getByText('2030-05-02').first().waitFor();
    assert.equal(await page.locator('dialog[open] textarea').inputValue(), 'Half a thought');
  }));
