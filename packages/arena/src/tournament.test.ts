import { playGame, rankEntrants, runTournament, runTournamentAsync } from '@stepcade/arena';
import { recordReplay, serialize, verifyReplay } from '@stepcade/core';
import { greedy, maze } from '@stepcade/maze';
import { bcts, random, tetromino } from '@stepcade/tetromino';
import { describe, expect, test } from 'vitest';

const drop = { type: 'hardDrop' };
const garbage = { type: 'garbage', rows: 1, hole: 0 };
const always = (action) => () => () => action;
const run = (bots, options) =>
  runTournament(tetromino, {
    entrants: Object.entries(bots).map(([name, bot]) => (Array.isArray(bot) ? { name, replays: bot } : { name, bot })),
    seeds: [0, 1, 2],
    maxActions: 60,
    ...options,
  });

describe('bots', () => {
  test('the same bot gets the same games and the same dice under any name', () => {
    const { standings } = run({ b: random, bcts, a: random });
    expect(standings).toMatchObject([
      { rank: 1, name: 'bcts', wins: 3, cutShort: 3 },
      { rank: 2, name: 'b', wins: 0, cutShort: 0 },
      { rank: 2, name: 'a', total: standings[1].total },
    ]);
  });

  test('an async bot plays as it would at once, and forfeits only the game in which it rejects', async () => {
    let games = 0;
    const later = () => {
      const choose = bcts();
      const isDoomed = ++games === 2;
      return async (...question) => (isDoomed ? Promise.reject(new Error('offline')) : choose(...question));
    };
    const options = { entrants: [{ name: 'bcts', bot: later }], seeds: [0, 1, 2], maxActions: 60 };
    const [first, second, third] = (await runTournamentAsync(tetromino, options)).games;
    const atOnce = run({ bcts }).games;
    expect(first).toEqual(atOnce[0]);
    expect(second).toMatchObject({ outcome: 'forfeit', reason: 'The bot threw: offline' });
    expect(third).toEqual(atOnce[2]);
  });

  test('each game gets a fresh bot, which sees no seed and no state', () => {
    const calls = [];
    const spy = () => {
      let moves = 0;
      return (...given) => {
        calls.push({ moves: moves++, given });
        return drop;
      };
    };
    run({ spy }, { seeds: ['top secret', 1], maxActions: 2 });
    expect(calls.map(({ moves }) => moves)).toEqual([0, 1, 0, 1]);
    expect(JSON.stringify(calls)).not.toMatch(/top secret|[0-9a-f]{64}/);
  });

  const throwing = (thrown) => () => () => {
    throw thrown;
  };
  test.each([
    [throwing(new Error('oops')), /threw: oops/],
    [throwing(null), /threw: null/],
    [throwing('early')(), /threw: "early"/],
    [() => drop, /return its choosing function/],
    [() => async () => Promise.reject(new Error('late')), /async/],
    [always(undefined), /Invalid action/],
    [always({ type: 'hold' }), /against the rules \(not-in-rules\)/],
    [always(garbage), /not the entrant's/],
  ])('faulty bot %# forfeits, and the tournament goes on', (bad, reason) => {
    const { standings, games } = run({ bad, random }, { config: { garbage: true } });
    expect(standings).toMatchObject([
      { name: 'random', wins: 3 },
      { name: 'bad', total: 0, forfeits: 3 },
    ]);
    expect(games[0].reason).toMatch(reason);
  });

  test('a forfeit scores 0, and its replay holds up to the fault', () => {
    const bot = () => (view) => (view.score > 0 ? { type: 'hold' } : drop);
    const { result, replay } = playGame(tetromino, { entrant: { name: 'x', bot }, seed: 0, record: true });
    expect(result).toMatchObject({ outcome: 'forfeit', score: 0, actions: 1 });
    expect(verifyReplay(tetromino, replay).replay.actions).toEqual([drop]);
  });

  test('a bot that stalls is cut short at the cap, and one that ends on its last action is not', () => {
    expect(run({ idle: always({ type: 'toggle', aid: 'next' }) }).games[0]).toMatchObject({
      outcome: 'cut-short',
      actions: 60,
    });
    const [whole] = run({ dropper: always(drop) }, { maxActions: Infinity }).games;
    expect(run({ dropper: always(drop) }, { maxActions: whole.actions }).games[0]).toEqual({
      ...whole,
      outcome: 'finished',
    });
  });

  test("a recorded game is cut short at a replay's limits", () => {
    const options = { config: { preset: 'research' }, record: true, seeds: [0] };
    expect(run({ idle: always({ type: 'tick', n: 216_000 }) }, options).games).toMatchObject([
      { outcome: 'cut-short', actions: 24 },
    ]);
  });
});

describe('submitted replays', () => {
  const entry = (seed, actions = [drop, drop], config) => recordReplay(tetromino, { seed, actions, config });

  test("a bot's replays, handed in, get the bot's results", () => {
    const schedule = { next: (_state, sent) => (sent < 2 ? garbage : 'play') };
    const settings = { schedule, config: { garbage: true } };
    const replays = [];
    const played = run(
      { x: bcts },
      { ...settings, record: true, onGame: ({ replay }) => replays.unshift(serialize(replay)) },
    );
    expect(run({ x: replays }, settings)).toEqual(played);
    expect(run({ x: replays }, { config: settings.config }).standings[0].forfeits).toBe(3);
  });

  test('a replay is held to the same cap as a bot', () => {
    const { games } = run({ ann: [entry(0)] }, { seeds: [0], maxActions: 1 });
    expect(games).toMatchObject([{ outcome: 'cut-short', score: entry(0, [drop]).result.score }]);
  });

  test.each([
    [[entry(9)], /No replay was entered/],
    [['{"seed'], /one was unreadable: Invalid JSON/],
    [[entry(0), entry('0')], /2 replays/],
    [[entry(0, [drop], { level: 10 })], /config.level is 10/],
    [[{ ...entry(0), result: { over: false, score: 9999 } }], /claims a score of 9999/],
  ])('bad entry %# is a forfeit', (replays, reason) => {
    expect(run({ ann: replays }, { seeds: [0] }).games).toMatchObject([
      { outcome: 'forfeit', score: 0, reason: expect.stringMatching(reason) },
    ]);
  });
});

describe('standings', () => {
  const results = (entrant, scores, outcome = 'finished') =>
    scores.map((score, seed) => ({ entrant, seed, score, actions: 1, outcome }));

  test('a shared best score is a draw, and a forfeit wins nothing', () => {
    const standings = rankEntrants([
      ...results('a', [5, 3, 0]),
      ...results('b', [5, 4]),
      ...results('c', [0, 0, 0], 'forfeit'),
    ]);
    expect(standings.map(({ name, wins, draws }) => [name, wins, draws])).toEqual([
      ['b', 1, 1],
      ['a', 1, 1],
      ['c', 0, 0],
    ]);
  });

  test.each([
    [2, 12.706],
    [10, 2.262],
    [32, 2.04],
    [121, 1.98],
  ])("over %i games the interval uses Student's t of %f", (count, t) => {
    const scores = Array.from({ length: count }, (_, at) => at);
    const [{ mean, interval }] = rankEntrants(results('a', scores));
    const standardError = Math.sqrt((count + 1) / 12);
    expect(mean).toBe((count - 1) / 2);
    expect((interval[1] - mean) / standardError).toBeCloseTo(t, 2);
    expect((mean - interval[0]) / standardError).toBeCloseTo(t, 2);
  });

  test('one game gives no interval', () => expect(rankEntrants(results('a', [1]))[0].interval).toBeNull());
});

test.each([
  [{ seeds: [] }, 'seeds'],
  [{ seeds: [1, '1'] }, 'seeds[1]'],
  [{ entrants: [{ name: 'a' }] }, 'entrants[0]'],
  [{ entrants: Array(2).fill({ name: 'a', bot: random }) }, 'entrants[1]'],
  [{ entrants: [{ name: 'a', bot: (_view, legal) => legal[0] }] }, 'entrants[0].bot'],
  [{ maxActions: 0 }, 'maxActions'],
  [{ cap: 1 }, 'cap'],
  [{ schedule: { next: () => ({ type: 'hold' }) } }, 'schedule'],
])('the options %j are refused', (options, path) => {
  expect(() => run({ random }, options)).toRefuse('invalid-argument', path);
});

test('among replays alone there is no cap by default', () => {
  const replays = [
    recordReplay(tetromino, {
      seed: 0,
      player: 'ann',
      actions: [...Array(5000).fill({ type: 'toggle', aid: 'next' }), drop],
    }),
  ];
  expect(run({ ann: replays }, { seeds: [0], maxActions: undefined }).games[0].score).toBe(replays[0].result.score);
});

test("a game that was recorded under a schedule of ticks verifies under it, and plays again as an entrant's", () => {
  const schedule = { next: (_state, sent) => (sent === 0 ? { type: 'tick', n: 30 } : 'play') };
  const settings = { seed: 1, schedule, maxActions: 20 };
  const { result, replay } = playGame(maze, { ...settings, entrant: { name: 'a', bot: greedy }, record: true });
  expect(replay.actions[0]).toEqual({ type: 'tick', n: 30 });
  expect(verifyReplay(maze, replay, { schedule })).toMatchObject({ ok: true, score: result.score });
  expect(playGame(maze, { ...settings, entrant: { name: 'a', replays: [replay] } }).result.score).toBe(result.score);
});
