import { openStream, seedKey } from '@stepcade/core';
import { game as solo, tetromino } from '@stepcade/tetromino';
import { game, keyMapFor, versus } from '@stepcade/tetromino/versus';
import { describe, expect, test, vi } from 'vitest';
import { keys, match } from './play.fixture';

const dice = openStream(seedKey(0), 'bot');

function ask(answer, { state } = match(), seat = '2') {
  return game.adapt(() => answer)()(versus.view(state, seat), versus.legalActions(state, seat), dice);
}

describe('an adapted bot', () => {
  test('sees its own well, and the legal actions of the solo game in their order', () => {
    const played = match().play(keys('1', '!'));
    const choose = vi.fn(() => ({ type: 'hold' }));
    expect(ask(choose, played)).toEqual(keys('2', 'h')[0]);
    const alone = tetromino.init(0, played.state.config.well);
    expect(choose).toHaveBeenCalledWith(tetromino.view(alone), tetromino.legalActions(alone), dice, '2');
  });

  test('takes its seat from the fourth argument before the view, and needs one of them', () => {
    const { state, view } = match();
    const choose = game.adapt(() => (_view, legal) => legal[0])();
    expect(choose(view, versus.legalActions(state), dice, '2')).toEqual(keys('2', '<')[0]);
    expect(() => choose(view, versus.legalActions(state), dice)).toThrow('Invalid argument seat');
  });

  test('passes with a tick', () => {
    expect(ask(() => ({ type: 'tick', n: 3 }))).toEqual({ type: 'tick', n: 3 });
  });

  test('is not asked while it has no piece', () => {
    const played = match({ well: { rules: { entryDelay: 5 } } }).play(keys('2', '!'));
    expect(ask(() => expect.fail('It was asked'), played)).toEqual({ type: 'tick' });
  });

  test('may answer with a promise', async () => {
    await expect(ask(async () => ({ type: 'hold' }))).resolves.toEqual(keys('2', 'h')[0]);
  });

  test.each([undefined, null, 3, 'hold', { type: 'garbage', rows: 1, hole: 0 }, keys('1', '!')[0]])(
    'gives a malformed action if it answers %j',
    (answer) => {
      const action = ask(() => answer);
      expect(() => versus.step(versus.init(0), action)).toThrow(expect.objectContaining({ code: 'invalid-action' }));
    },
  );

  test('must be a bot, and not the choosing function itself', () => {
    expect(() => game.adapt((_view, legal) => legal[0])).toThrow('Invalid argument bot');
  });
});

function winnersOf(bots, seed, options) {
  const played = match(options, seed);
  const players = bots.map((bot) => bot());
  while (!played.view.over) {
    const { state } = played;
    const choose = (seat, at) => players[at](versus.view(state, seat), versus.legalActions(state, seat), dice);
    played.play(['1', '2'].map(choose), game.pace);
  }
  return played.view.winners;
}

test('bcts beats random from either seat', () => {
  expect(winnersOf([game.bots.bcts, game.bots.random], 1)).toEqual(['1']);
  expect(winnersOf([game.bots.random, game.bots.bcts], 1)).toEqual(['2']);
});

test('against itself, a bot wins about as often from each seat', () => {
  const short = { well: { width: 6, height: 8, rules: { hold: false } }, marginTime: 0, marginInterval: 100 };
  const winners = Array.from({ length: 100 }, (_, seed) => winnersOf([game.bots.bcts, game.bots.bcts], seed, short));
  const wins = (seat) => winners.filter(([winner]) => winner === seat).length;
  const decided = wins('1') + wins('2');
  expect(decided).toBeGreaterThan(40);
  // Two standard deviations of a fair coin.
  expect(Math.abs(wins('1') - wins('2'))).toBeLessThan(2 * Math.sqrt(decided));
});

test("a seat's keys are the solo game's", () => {
  expect(Object.keys(keyMapFor('2'))).toEqual(Object.keys(solo.keyMap));
  expect(keyMapFor('2').left).toEqual({ ...solo.keyMap.left, action: keys('2', '<')[0] });
  expect(game.keyMap).toEqual(keyMapFor('1'));
  expect(() => keyMapFor(2)).toThrow('Invalid argument seat');
});
