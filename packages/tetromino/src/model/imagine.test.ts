import { openStream, seedKey } from '@stepcade/core';
import { runs } from '@stepcade/harness';
import { laws } from '@stepcade/testing';
import { bcts, tetromino } from '@stepcade/tetromino';
import { expect, test } from 'vitest';
import { game } from '../play.fixture';

const imagined = (view, seed = 0) => tetromino.imagine(view, openStream(seedKey(seed), 'dice'));
const playOn = (state) => Object.assign(game(), { state });

/** The letters of the pieces that a bot is dealt next, with the one in play. */
function dealt(state, count) {
  const player = playOn(state);
  const unheld = () => (view, legal) =>
    bcts()(
      view,
      legal.filter(({ type, hold }) => type === 'place' && !hold),
    );
  return player.hand(unheld, count).map(({ piece }) => piece.shape);
}

test('a back-to-back combo scores the same in an imagined game', () => {
  const options = { preset: 'guideline', level: 3, queue: 'III', board: Array(12).fill('#########.') };
  const fourRows = 'r>>>>';
  const real = game(options).play(fourRows, '!');
  const dream = playOn(imagined(real.view));
  for (const each of [real, dream]) each.play(fourRows, '!');
  expect(real.event('cleared')).toMatchObject({ backToBack: true, combo: 1, points: 3 * (1200 + 50) });
  expect(dream.event('cleared')).toEqual(real.event('cleared'));
  expect(dream.view.score).toBe(real.view.score);
});

test('the fall, the lock timer and a peek carry over', () => {
  const real = game({ preset: 'guideline', level: 19 }).play(9, '<', 7);
  const dream = playOn(imagined(real.view));
  expect(real.view.piece).toMatchObject({ restarts: 1, rest: 7 });
  expect(dream.play(23).events).toEqual(real.play(23).events);
  expect(real.event('locked')).toBeDefined();

  const peeked = game({ showNext: false }).play('nn', 5);
  expect(playOn(imagined(peeked.view)).play('!').view.score).toBe(peeked.play('!').view.score);
});

test.each([true, false])('with showNext %s, imagined pieces complete the bags that were begun', (showNext) => {
  const start = tetromino.init(5, { preset: 'guideline', showNext });
  const futures = new Set();
  for (let played = 0; played < 9; played++) {
    const real = playOn(start);
    const past = dealt(start, played);
    for (const _ of past)
      real.play(
        tetromino
          .legalActions(real.state)
          .filter(({ type, hold }) => type === 'place' && !hold)
          .at(-1),
      );
    const all = [...past, ...dealt(imagined(real.view, played), 21 - played)];
    for (const bag of [0, 7, 14]) expect(all.slice(bag, bag + 7).sort()).toEqual([...'IJLOSTZ']);
    futures.add(all.join(''));
  }
  expect(futures.size).toBe(9);
});

test("a goal's clock and an entry delay carry over, with the turn that waits in it", () => {
  const real = game({ goal: { ticks: 100 }, rules: { entryDelay: 10 } }).play(40, '!', 3, 'r');
  const dream = playOn(imagined(real.view));
  expect(real.view).toMatchObject({ ticks: 43, delay: { ticks: 7, turn: 'cw' } });
  expect(dream.view).toEqual(real.view);
});

test("a view keeps a puzzle's queue to itself", () => {
  const viewOf = (queue) => game({ preset: 'guideline', queue: `IIIIII${queue}` }).view;
  expect(game({ board: ['#.........'] }).view.config).toEqual(game().view.config);
  expect(game({ preset: 'guideline', hold: 'T' }).view.config).toEqual(game({ preset: 'guideline' }).view.config);
  expect(viewOf('OOO')).toEqual(viewOf('SZTLJ'));
  const blind = (queue) => game({ preset: 'guideline', showNext: false, queue }).view;
  expect(blind('IOO')).toEqual(blind('ISZT'));
});

test('hidden blocks are dealt afresh, 3 to 5 to a row', () => {
  const { view } = game({ initialHeight: 4, hidden: true });
  const [one, other] = [1, 2].map((seed) => imagined(view, seed).table.rows);
  expect(one).toHaveLength(4);
  expect(one).not.toEqual(other);
  for (const row of one) expect(row.toString(2).replaceAll('0', '')).toMatch(/^1{3,5}$/);
});

test('hidden blocks are dealt above garbage, and never where a block or the piece is', () => {
  const { view } = game({ initialHeight: 4, hidden: true, garbage: true }).play({ type: 'garbage', rows: 1, hole: 0 });
  const cells = [3, 4, 5, 6].map((x) => ({ x, y: 22 }));
  const board = view.board.with(21, 'TTT.......');
  for (let seed = 0; seed < 8; seed++) {
    const state = imagined({ ...view, board, piece: { ...view.piece, cells } }, seed);
    expect(tetromino.view(state).board).toEqual(board);
    expect(state.table.rows).toHaveLength(5);
    expect(state.table.rows[0]).toBe(0b11_1111_1110);
    expect(state.table.rows[1] & 0b00_0111_1000).toBe(0);
  }
});

test('each cleared row may have been a hidden one', () => {
  const { view } = game({ initialHeight: 4, hidden: true });
  const heights = Array.from({ length: 20 }, (_, seed) => imagined({ ...view, lines: 2 }, seed).table.rows.length);
  expect(new Set(heights)).toEqual(new Set([2, 3, 4]));
});

test('imagined states fit in puzzles too', () => {
  const configs = [true, false].map((showNext) => ({
    preset: 'guideline',
    showNext,
    queue: 'TTTSSSOOOI',
    hold: 'Z',
    board: ['###..#####'],
  }));
  const { check } = laws(tetromino, { configs, bots: [bcts], length: 30, runs: runs(8, 25) }).find(
    ({ name }) => name === 'imagined states fit',
  );
  expect(check).not.toThrow();
});
