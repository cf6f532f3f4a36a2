import { playGame, runMatches, runTournament } from '@stepcade/arena';
import { columns, greedy as greedyAtColumns } from '@stepcade/columns';
import { fantasyLand } from '@stepcade/fantasy-land';
import { maze, random as randomAtMaze } from '@stepcade/maze';
import { beamSearch, treeSearch } from '@stepcade/search';
import { tetromino } from '@stepcade/tetromino';
import { versus, game as versusGame } from '@stepcade/tetromino/versus';
import { describe, expect, test } from 'vitest';
import { choiceOf, cliff, sticks, wager } from './games.fixture';

const entrantsOf = (bots) => Object.entries(bots).map(([name, bot]) => ({ name, bot }));
const play = (engine, bot, settings) =>
  playGame(engine, { entrant: { name: 'search', bot }, seed: 1, record: true, ...settings });
const typesIn = ({ replay }) => new Set(replay.actions.map(({ type }) => type));
const refusal = (code, path) => expect.objectContaining({ code, path });

/** Less than nothing for every block, so that a search would rather not place any. */
const emptiness = (state) => -columns.view(state).board.join('').replaceAll('.', '').length;

describe.each([
  { search: beamSearch, small: { width: 4, samples: 1 }, thorough: { samples: 100 } },
  { search: treeSearch, small: { iterations: 40 }, thorough: { iterations: 500 } },
])('$search.name', ({ search, small, thorough }) => {
  test('beats greedy at Columns', () => {
    const entrants = entrantsOf({ search: search(columns), greedy: greedyAtColumns });
    const [first] = runTournament(columns, { entrants, seeds: [1, 2], maxActions: 15 }).standings;
    expect(first.name).toBe('search');
  });

  test('beats random in the maze', () => {
    const scoreOf = (bot) => play(maze, bot, { config: { lives: 1 }, maxActions: 160 }).result.score;
    expect(scoreOf(search(maze, { ...small, depth: 6 }))).toBeGreaterThan(scoreOf(randomAtMaze));
  });

  test('outlasts random in versus, from either seat', () => {
    const lowness = (state, seat) => versus.view(state).sides[seat].well.board.filter((row) => !/\w/.test(row)).length;
    const bot = search(versus, { ...small, depth: 1, evaluate: lowness });
    const entrants = entrantsOf({ search: bot, random: versusGame.bots.random });
    const [first] = runMatches(versus, { entrants, seeds: [1], config: { well: { height: 8 } } }).standings;
    expect(first).toMatchObject({ name: 'search', wins: 2 });
  });

  test('plays the same game twice', () => {
    const bot = search(columns, small);
    expect(play(columns, bot, { maxActions: 8 }).replay).toEqual(play(columns, bot, { maxActions: 8 }).replay);
  });

  test.each([
    ['refuses long odds for a small prize', { sure: 3, prize: 10, odds: 1 }, 'keep'],
    ['takes long odds for a great prize', { sure: 3, prize: 40, odds: 3 }, 'bet'],
  ])('%s', (_, config, type) => {
    expect(choiceOf(wager, search(wager, thorough), wager.init(1, config))).toEqual({ type });
  });

  test.each([
    [3, 2],
    [4, 3],
    [6, 1],
  ])('plays to win and not for points: of %i sticks it takes %i', (count, taken) => {
    const state = sticks.init(1, { sticks: count });
    expect(choiceOf(sticks, search(sticks), state, 'a').count).toBe(taken);
  });

  test('finds its own seat if the host names none', () => {
    const { state } = sticks.step(sticks.init(1, { sticks: 4 }), { type: 'take', count: 1 });
    expect(choiceOf(sticks, search(sticks), state).count).toBe(2);
  });

  test('places pieces and never stalls, even if it fears every block', () => {
    const played = play(columns, search(columns, { ...small, evaluate: emptiness }), { maxActions: 10 });
    expect(typesIn(played)).toEqual(new Set(['place']));
  });

  test('follows each key with `pace` ticks', () => {
    const { replay } = play(maze, search(maze, { ...small, depth: 2, pace: 5 }), { maxActions: 40 });
    const afterSteers = replay.actions.filter((_, at) => replay.actions[at - 1]?.type === 'steer');
    expect(afterSteers.length).toBeGreaterThan(0);
    expect(afterSteers.filter(({ type, n }) => type !== 'tick' || n % 5 !== 0)).toEqual([]);
  });

  test('takes the slowest pace that a match can have', () => {
    const { replay } = play(maze, search(maze, { ...small, depth: 1, pace: 3600 }), { maxActions: 2 });
    expect(replay.actions).toContainEqual({ type: 'tick', n: 3600 });
  });

  test.each([{ preset: 'research' }, { preset: 'guideline' }, { initialHeight: 6, hidden: true }])(
    'plays tetromino with %j by the rules',
    (config) => {
      expect(play(tetromino, search(tetromino, small), { config, maxActions: 4 }).result.outcome).toBe('cut-short');
    },
  );

  test('would rather play on than end a real-time game for more points', () => {
    const bot = search(cliff);
    expect(choiceOf(cliff, bot, cliff.init(1))).toEqual({ type: 'tick', n: 8 });
  });

  test('takes -Infinity as a loss', () => {
    const evaluate = ({ score }) => (score === 9 ? -Infinity : score);
    const state = wager.init(1, { sure: 9, prize: 1, odds: 5 });
    expect(choiceOf(wager, search(wager, { evaluate }), state)).toEqual({ type: 'bet' });
  });

  test('refuses an engine without imagine', () => {
    expect(() => search(fantasyLand)).toThrow(/"fantasy-land" has no imagine/);
  });

  test('refuses what is no engine', () => {
    expect(() => search(versusGame)).toThrow(refusal('invalid-argument', 'engine'));
  });

  test.each([{ depth: 0 }, { pace: 1.5 }, { evaluate: 3 }, { widht: 3 }])('refuses the options %j', (options) => {
    expect(() => search(columns, options)).toThrow(refusal('invalid-argument', Object.keys(options)[0]));
  });

  test.each([undefined, NaN])('names evaluate if it returns %s', (worth) => {
    const bot = search(columns, { evaluate: () => worth });
    expect(() => choiceOf(columns, bot, columns.init(1))).toThrow(refusal('invalid-argument', 'evaluate'));
  });
});
