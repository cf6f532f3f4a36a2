import { openStream, seedKey } from '@stepcade/core';
import { createLiveGame } from '@stepcade/runtime';
import { bcts, game as bundle, keyMap, pathTo, placements, tetromino } from '@stepcade/tetromino';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wellOf } from '../model/well';
import { game } from '../play.fixture';
import { deal } from './randomiser';

const nes = (options, seed) => game({ preset: 'nes', ...options }, seed);
const offsetsOf = ({ view: { piece } }) => piece.cells.map(({ x, y }) => `${x - piece.x},${y - piece.y}`).sort();
const parsed = (text) => text.split(' ').sort();
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);

/** The same game with so many lines behind it. */
function after(lines, options) {
  const played = nes(options);
  played.state = { ...played.state, table: { ...played.state.table, lines } };
  return played;
}

/** Stands an I up at the right wall, over so many rows that it fills. */
function clear(rows, lines, options) {
  const played = after(lines, { board: Array(rows).fill('#########.'), queue: 'I', ...options });
  return played.play(`r>>>>${'v'.repeat(19)}`);
}

test('the well is 10 by 20, with one preview and no hold, ghost or hard drop', () => {
  const played = nes();
  expect(played.view).toMatchObject({ width: 10, height: 20, level: 0, shadow: null, canHold: false });
  expect(played.view.next).toHaveLength(1);
  expect([...'hs!'].map((key) => played.refusal(key))).toEqual(Array(3).fill('not-in-rules'));
  expect(() => nes({ showShadow: true })).toRefuse('invalid-option', 'showShadow');
});

test('a turn against the wall is not kicked', () => {
  expect(nes({ queue: 'I' }).play('r<<<<<').refusal('r')).toBe('blocked');
});

describe.each([
  ['T', '-1,0 0,0 1,0 0,1', '0,-1 -1,0 0,0 0,1', 4],
  ['J', '-1,0 0,0 1,0 1,1', '0,-1 0,0 -1,1 0,1', 4],
  ['L', '-1,0 0,0 1,0 -1,1', '-1,-1 0,-1 0,0 0,1', 4],
  ['O', '-1,0 0,0 -1,1 0,1', '-1,0 0,0 -1,1 0,1', 1],
  ['S', '0,0 1,0 -1,1 0,1', '0,-1 0,0 1,0 1,1', 2],
  ['Z', '-1,0 0,0 0,1 1,1', '1,-1 0,0 1,0 0,1', 2],
  ['I', '-2,0 -1,0 0,0 1,0', '0,-2 0,-1 0,0 0,1', 2],
])('%s', (queue, entering, turned, positions) => {
  test('enters with its pivot at 5, 0', () => {
    expect(nes({ queue }).view.piece).toMatchObject({ x: 5, y: 0 });
    expect(offsetsOf(nes({ queue }))).toEqual(parsed(entering));
  });

  test(`has ${positions} positions, whichever way it turns`, () => {
    expect(offsetsOf(nes({ queue }).play('r'))).toEqual(parsed(turned));
    for (const key of 'rl') {
      const seen = range(1, 4).map((turns) => offsetsOf(nes({ queue }).play(key.repeat(turns))).join(' '));
      expect(new Set(seen).size).toBe(positions);
      expect(seen[positions - 1]).toBe(parsed(entering).join(' '));
    }
  });
});

test('a piece may lock above the well, and only a blocked entry ends the game', () => {
  const played = nes({ board: Array(18).fill('#....#....'), queue: 'IOO' }).play('r<<<<<v');
  expect([played.view.above, played.view.over]).toEqual([['I.........', 'I.........'], false]);
  played.play(18, 'v', 18);
  expect(played.event('gameOver').cause).toBe('entry-blocked');
});

describe('pieces', () => {
  const well = wellOf(nes().state.config);
  const dealt = (last, ...draws) => deal(well, last, { int: (sides) => (sides === 8 ? draws.shift() : Number.NaN) });

  test('0 to 6 are T, J, Z, O, S, L and I', () => {
    expect(range(0, 6).map((draw) => dealt(undefined, draw))).toEqual([...'TJZOSLI']);
  });

  test.each(Object.entries({ T: 2, J: 7, Z: 8, O: 10, S: 11, L: 14, I: 18 }))(
    'after %s, a 7 or a repeat is drawn again, plus %i',
    (last, number) => {
      for (const first of [7, 'TJZOSLI'.indexOf(last)]) {
        for (const second of range(0, 7)) expect(dealt(last, first, second)).toBe('TJZOSLI'[(second + number) % 7]);
      }
    },
  );

  test('4.03% repeat, T and S come 14.7% of the time, and L and I 13.9%', () => {
    const random = openStream(seedKey(1), 'pieces');
    const COUNT = 2_000_000;
    const counts = { T: 0, J: 0, Z: 0, O: 0, S: 0, L: 0, I: 0, repeats: 0 };
    for (let at = 0, last = 'T'; at < COUNT; at++) {
      const next = deal(well, last, random);
      counts[next]++;
      if (next === last) counts.repeats++;
      last = next;
    }
    for (const [name, percent] of Object.entries({ repeats: 4.03, T: 14.7, S: 14.7, L: 13.9, I: 13.9 })) {
      expect(Math.abs((100 * counts[name]) / COUNT - percent), name).toBeLessThan(0.1);
    }
  });

  test('a game deals that sequence, however many pieces are shown', () => {
    const random = openStream(seedKey(5), 'pieces');
    const expected = [];
    while (expected.length < 60) expected.push(deal(well, expected.at(-1), random));
    for (const previews of [0, 1, 4]) {
      const views = nes({ rules: { previews } }, 5).hand(bcts, 60);
      expect(views.map(({ piece }) => piece.shape)).toEqual(expected);
    }
  });

  test('it deals no other shapes', () => {
    expect(() => game({ shapes: 'easy', rules: { randomiser: 'nes' } })).toRefuse('invalid-option', 'rules.randomiser');
  });
});

test.each([
  ...range(0, 9).map((start) => [start, 10 * (start + 1)]),
  ...range(10, 15).map((start) => [start, 100]),
  ...range(16, 25).map((start) => [start, 10 * (start - 5)]),
  ...range(26, 29).map((start) => [start, 200]),
])('from level %i the first gain is at %i lines, and then one every 10', (level, first) => {
  const gains = [0, first - 1, first, first + 9, first + 10].map((lines) => after(lines, { level }).view.level - level);
  expect(gains).toEqual([0, 0, 1, 1, 2]);
});

test.each([-1, 30])('a game cannot start on level %i', (level) => {
  expect(() => nes({ level })).toRefuse('invalid-option', 'level');
});

test.each([
  ...[48, 43, 38, 33, 28, 23, 18, 13, 8, 6].entries(),
  ...range(10, 12).map((level) => [level, 5]),
  ...range(13, 15).map((level) => [level, 4]),
  ...range(16, 18).map((level) => [level, 3]),
  ...range(19, 28).map((level) => [level, 2]),
  [29, 1],
  [40, 1],
])('at level %i a row takes %i ticks', (level, ticks) => {
  const played = level > 29 ? after(300, { level: 29 }) : nes({ level });
  expect(played.view.level).toBe(level);
  expect([played.play(3 * ticks - 1).view.piece.y, played.play(1).view.piece.y]).toEqual([2, 3]);
});

test('a blocked fall locks the piece', () => {
  const played = nes({ queue: 'I' }).play(20 * 48 - 1);
  expect([played.view.piece.y, played.play(1).view.piece, played.view.score]).toEqual([19, null, 0]);
});

test('a soft drop scores 1 a row at any level, and locks when it is blocked', () => {
  const played = nes({ queue: 'I', level: 9 }).play('v'.repeat(19));
  expect([played.view.piece.y, played.play('v').view.piece, played.view.score]).toEqual([19, null, 19]);
});

test.each([
  ...range(18, 19).map((y) => [y, 10]),
  ...range(14, 17).map((y) => [y, 12]),
  ...range(10, 13).map((y) => [y, 14]),
  ...range(6, 9).map((y) => [y, 16]),
  ...range(0, 5).map((y) => [y, 18]),
])('a lock with the pivot at y %i delays the next piece by %i ticks', (y, ticks) => {
  const played = nes({ queue: 'I', board: Array(19 - y).fill('...#......') }).play('v'.repeat(y + 1));
  expect(played.view.delay.ticks).toBe(ticks);
});

test('a clear adds 18 ticks, in which nothing is buffered', () => {
  const played = clear(1, 0);
  expect(played.view.delay.ticks).toBe(10 + 18);
  expect([...'rl<v'].map((key) => played.refusal(key))).toEqual(Array(4).fill('no-piece'));
  expect([played.play(27).view.piece, played.play(1).view.piece.rotation]).toEqual([null, 0]);
});

test.each([
  [1, 40],
  [2, 100],
  [3, 300],
  [4, 1200],
])('%i lines score %i, times 1 plus the level after the clear', (rows, points) => {
  expect(clear(rows, 0).event('cleared').points).toBe(points);
  expect(clear(rows, 0, { level: 18 }).event('cleared').points).toBe(19 * points);
  expect(clear(rows, 9).event('cleared').points).toBe(2 * points);
});

test('the score is not capped', () => {
  expect(clear(4, 9996).event('cleared').points).toBe(1200 * 1001);
});

describe('handling', () => {
  /** The ticks at which a held key plays its action. */
  function repeats(key, options) {
    const live = createLiveGame(tetromino, {
      seed: 1,
      config: { preset: 'nes', queue: 'T' },
      keys: keyMap,
      ...options,
    });
    const ticks = [];
    let tick = 0;
    live.onAction(({ type }) => type !== 'tick' && ticks.push(tick));
    live.frame(0);
    live.keyDown(key);
    for (tick = 1; tick <= 30; tick++) live.frame((tick * 1000) / 60);
    return ticks.slice(0, 4);
  }

  test('a held direction repeats after 16 ticks and then every 6', () => {
    expect(repeats('ArrowLeft')).toEqual([0, 16, 22, 28]);
  });

  test('a soft drop repeats every 2', () => expect(repeats('ArrowDown')).toEqual([0, 2, 4, 6]));

  test("the player's own settings come first", () => {
    expect(repeats('ArrowLeft', { repeat: { delay: 4 } })).toEqual([0, 4, 10, 16]);
  });
});

test('the keys of every placement lock the piece just there', () => {
  const property = fc.property(fc.nat(), fc.nat(12), (seed, initialHeight) => {
    const { view } = nes({ initialHeight }, seed);
    for (const place of placements(view)) {
      const byKeys = nes({ initialHeight }, seed).play(pathTo(view, place));
      expect(byKeys.view.board).toEqual(nes({ initialHeight }, seed).play(place).view.board);
    }
  });
  fc.assert(property, { numRuns: 20 });
});

test.each(['bcts', 'dellacherie', 'dt10', 'planner'])('%s plays it', (name) => {
  const played = nes();
  played.hand(bundle.bots[name], 60);
  expect(played.view.lines).toBeGreaterThan(18);
});

test('any game may take its parts, and it may take others', () => {
  const { shapes, scoring, randomiser } = tetromino.parseConfig({ preset: 'nes' }).rules;
  const borrower = game({ preset: 'guideline', queue: 'I', rules: { shapes, scoring, randomiser, shadow: false } });
  expect([offsetsOf(borrower.play('vvrrr')), borrower.view.shadow]).toEqual([parsed('0,-2 0,-1 0,0 0,1'), null]);
  expect(nes({ rules: { hardDrop: true, entryDelay: 0 } }).play('!').view.delay).toBe(null);
});
