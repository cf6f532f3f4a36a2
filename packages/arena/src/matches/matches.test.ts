import { playMatch, runMatches, runMatchesAsync } from '@stepcade/arena';
import { serialize, verifyReplay } from '@stepcade/core';
import { tetromino } from '@stepcade/tetromino';
import { game as match } from '@stepcade/tetromino/versus';
import { describe, expect, test } from 'vitest';
import { anyLegal, coins, perfect, sticks } from './games.fixture';

const entrantsOf = (bots) => Object.entries(bots).map(([name, bot]) => ({ name, bot }));
const seeds = [0, 1, 2, 3, 4, 5];
const run = (bots, options) => runMatches(sticks, { entrants: entrantsOf(bots), seeds, ...options });
const firstLegal = () => (_view, legal) => legal[0];
const passing = () => () => ({ type: 'tick', n: 99 });

test.each([
  [{ winners: () => ['A'] }, 'engine.winners[0]', /one of a, b, got "A"/],
  [{ winners: () => 'a' }, 'engine.winners', /a list of seats, got "a"/],
  [{ status: (state) => ({ over: state.left === 0, score: Number.NaN }) }, 'engine', /the score of "a" is NaN/],
  [{ status: (state) => ({ over: state.left === 0 }) }, 'engine', /the score of "a" is nothing/],
])('an engine whose result makes no sense is not rated: %o', (flaw, path, message) => {
  for (const record of [false, true]) {
    const match = { entrants: entrantsOf({ perfect, anyLegal }), seed: 0, record };
    expect(() => playMatch({ ...sticks, ...flaw }, match)).toRefuse('invalid-argument', path, message);
  }
});

describe('a round robin', () => {
  test('every pairing plays every seed in each order of seats', () => {
    const { matches } = run({ x: perfect, y: anyLegal, z: firstLegal }, { seeds: [0, 1] });
    const played = matches.map(({ entrants, seed }) => `${entrants.join('')}${seed}`);
    expect(played.join(' ')).toBe('xy0 xy1 xz0 xz1 yx0 yx1 yz0 yz1 zx0 zx1 zy0 zy1');
  });

  test('the better bot ranks first', () => {
    const [first, second] = run({ anyLegal, perfect }).standings;
    expect(first).toMatchObject({ rank: 1, name: 'perfect', losses: second.wins });
    expect(first.against).toEqual([{ name: 'anyLegal', wins: first.wins, draws: 0, losses: first.losses }]);
    expect(first.rating).toBeGreaterThan(second.rating);
  });

  test('a bot against itself comes out even, though it throws dice', () => {
    const even = { rank: 1, wins: 6, losses: 6, rating: 1500 };
    expect(run({ one: anyLegal, two: anyLegal }).standings).toMatchObject([even, even]);
  });

  test('the standings do not depend on the order of entrants or of seeds', () => {
    const forwards = run({ perfect, anyLegal, firstLegal });
    const backwards = run({ firstLegal, anyLegal, perfect }, { seeds: seeds.toReversed() });
    expect(backwards.standings).toEqual(forwards.standings);
  });

  test('async bots give what the same bots give at once', async () => {
    const later = (bot) => async () => {
      const choose = bot();
      return async (...question) => choose(...question);
    };
    const entrants = entrantsOf({ perfect: later(perfect), anyLegal: later(anyLegal) });
    expect(await runMatchesAsync(sticks, { entrants, seeds })).toEqual(run({ perfect, anyLegal }));
  });

  test.each([
    [{ entrants: entrantsOf({ perfect }) }, /entrants: expected a list of 2 to/],
    [{ entrants: [...entrantsOf({ perfect }), ...entrantsOf({ perfect })] }, /"perfect" is there twice/],
    [{ seeds: [1, '1'] }, /"1" is there twice/],
    [{ pace: 0 }, /pace: expected an integer from 1/],
    [{ seed: 1 }, /seed: unknown name/],
  ])('faulty options %# are refused by name', (options, message) => {
    expect(() => run({ perfect, anyLegal }, options)).toThrow(message);
  });

  test('a game of one seat is refused', () => {
    const entrants = entrantsOf({ anyLegal, firstLegal });
    expect(() => runMatches(tetromino, { entrants, seeds })).toThrow(/two seats or more, and tetromino has one/);
  });

  test('seats that are not different texts are refused', () => {
    const options = { entrants: entrantsOf({ anyLegal, firstLegal }), seeds };
    expect(() => runMatches({ ...sticks, seats: () => [0, 1] }, options)).toThrow(/seats\[0\]: expected text/);
    expect(() => runMatches({ ...sticks, seats: () => ['a', 'a'] }, options)).toThrow(/"a" is there twice/);
  });

  test('an adapted bot may start late and answer with any thenable, and forfeits if it fails to start', async () => {
    // biome-ignore lint/suspicious/noThenProperty: that is what is tested
    const late = async () => () => ({ then: (resolve) => resolve({ type: 'hardDrop' }) });
    const broken = () => Promise.reject(new Error('offline'));
    const entrants = entrantsOf({ late: match.adapt(late), broken: match.adapt(broken) });
    const { matches } = await runMatchesAsync(match.engine, { entrants, seeds: [0] });
    expect(matches[0]).toMatchObject({ winner: 'late', reason: 'The bot threw: offline' });
  });

  test('a game in which nobody is to move is refused, and does not hang', () => {
    const entrants = entrantsOf({ anyLegal, firstLegal });
    expect(() => runMatches({ ...sticks, toMove: () => [] }, { entrants, seeds })).toThrow(/no seat is to move/);
  });
});

describe('a match', () => {
  const play = (engine, bots, options) =>
    playMatch(engine, { entrants: entrantsOf(bots), seed: 1, record: true, ...options });

  test('its replay verifies and names the winner, and one that names another does not', () => {
    const { result, replay } = play(sticks, { anyLegal, perfect });
    expect(result.winner).toBe('perfect');
    expect(verifyReplay(sticks, serialize(replay))).toMatchObject({ ok: true, winners: ['b'] });
    for (const winners of [['a'], [], ['a', 'b'], ['b', 'b']]) {
      const upset = { ...replay, result: { ...replay.result, winners } };
      expect(verifyReplay(sticks, upset)).toMatchObject({
        reason: 'mismatch',
        message: expect.stringMatching(/b won/),
      });
    }
  });

  test('a replay that names no winners still verifies, and the verdict names them', () => {
    const { replay } = play(sticks, { anyLegal, perfect });
    expect(verifyReplay(sticks, { ...replay, result: { over: true, score: 0 } }).winners).toEqual(['b']);
  });

  test('each bot is told its seat, and has dice of its own', () => {
    const draws = {};
    const spy = () => (_view, legal, random, seat) => {
      draws[seat] ??= random.int(2 ** 32);
      return legal[0];
    };
    play(sticks, { one: spy, two: spy });
    expect(Object.keys(draws)).toEqual(['a', 'b']);
    expect(draws.a).not.toBe(draws.b);
  });

  test('one that reaches the cap is a draw', () => {
    const { result, replay } = play(sticks, { perfect, anyLegal }, { maxActions: 2 });
    expect(result).toMatchObject({ outcome: 'cut-short', winner: null, actions: [2, 2] });
    expect(replay.result).toEqual({ over: false, score: 0 });
  });

  test("one that outgrows a replay's limits is a draw, and its replay holds", () => {
    const { result, replay } = play(sticks, { perfect, anyLegal }, { limits: { actions: 3 } });
    expect(result).toMatchObject({ outcome: 'cut-short', winner: null });
    expect(verifyReplay(sticks, replay).ok).toBe(true);
  });

  test.each([
    [() => () => JSON.parse('{'), /The bot threw/],
    [() => () => ({ type: 'take', count: 3 }), /Invalid action/],
    [() => async () => ({ type: 'take', count: 1 }), /runMatchesAsync/],
  ])('faulty bot %# loses that match, in either seat', (bad, reason) => {
    const { matches, standings } = run({ bad, anyLegal }, { seeds: [0] });
    const lost = { outcome: 'forfeit', winner: 'anyLegal', reason: expect.stringMatching(reason) };
    expect(matches).toMatchObject([lost, lost]);
    expect(standings).toMatchObject([
      { name: 'anyLegal', forfeits: 0 },
      { name: 'bad', forfeits: 2, losses: 2 },
    ]);
  });

  describe('in real time', () => {
    const grabbing = (coin) => () => (_view, _legal, _random, player) => ({ type: 'grab', player, coin });

    test("both choose on one state, and an action that the other's made illegal is dropped", () => {
      const { result, replay } = play(coins, { one: firstLegal, two: firstLegal });
      expect(result).toMatchObject({ outcome: 'finished', winner: 'one', scores: [3, 0], actions: [5, 5] });
      expect(replay.actions.slice(0, 2)).toEqual([
        { type: 'grab', player: 'a', coin: 0 },
        { type: 'tick', n: 20 },
      ]);
    });

    test('an action that was illegal when it was chosen forfeits, whatever the other did', () => {
      const lastCoin = () => (_view, legal) => legal.at(-2);
      const { result } = play(coins, { lastCoin, stubborn: grabbing(0) });
      expect(result).toMatchObject({ winner: 'lastCoin', reason: 'Action 1 is against the rules (taken)' });
    });

    test('a chosen tick is a pass, and only `pace` ticks pass', () => {
      const { result } = play(coins, { one: passing, two: passing }, { pace: 10 });
      expect(result.actions).toEqual([10, 10]);
    });

    test('equal best scores are a draw', () => {
      const { result, replay } = play(coins, { one: passing, two: passing });
      expect(result).toMatchObject({ outcome: 'finished', winner: null });
      expect(replay.result.winners).toEqual(['a', 'b']);
    });

    test("a bot that plays the other's seat forfeits", () => {
      const thief = () => () => ({ type: 'grab', player: 'b', coin: 0 });
      expect(play(coins, { thief, passing }).result).toMatchObject({
        winner: 'passing',
        reason: expect.stringMatching(/not the entrant's/),
      });
    });

    test('the cap holds while nobody is to move', () => {
      const idle = { ...coins, toMove: () => [] };
      expect(play(idle, { passing, firstLegal }, { maxActions: 2 }).result.outcome).toBe('cut-short');
    });
  });

  test("the host's actions come between the seats' as the schedule says", () => {
    const schedule = {
      next: (state, sent) => (sent === 0 && state.turn === 'b' ? { type: 'take', count: 2 } : 'play'),
    };
    const { replay } = play(sticks, { one: firstLegal, two: firstLegal }, { schedule });
    expect(replay.actions.slice(0, 3).map(({ count }) => count)).toEqual([1, 2, 1]);
  });
});
