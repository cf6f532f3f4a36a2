// What a host relies on: the legal list, whose action is whose, the competition's schedule, and upkeep.
import { playGame } from '@stepcade/arena';
import { deserialize, serialize } from '@stepcade/core';
import { fantasyLand } from '@stepcade/fantasy-land';
import { describe, expect, test } from 'vitest';
import { command, land, RING, TOCK } from '../../land.fixture';
import { dayNumber } from '../../model/calendar';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const join = (player, alias) => ({ type: 'join', player, alias });
const reloaded = ({ state }) => deserialize(fantasyLand, serialize(state));

describe('the legal list', () => {
  const legalFor = (world, player) =>
    fantasyLand.legalActions(world.state, player).map((action) => {
      expect(action).toEqual({ type: 'command', player, command: action.command });
      return Object.values(action.command).join(' ');
    });

  test('at a teleporter it has every area, and what is here to take or challenge', () => {
    const world = land().play(join('cy')).set('ann', { area: 5 }).set('bo', { area: 5 }).give(5, 'frost');
    expect(legalFor(world, 'ann').filter((line) => !line.startsWith('search '))).toEqual([
      'go east',
      'take frost',
      'challenge bo',
      ...many(10, (at) => `teleport ${at + 1}`),
      'map',
      'quit',
      'search',
    ]);
    expect(legalFor(world.set('ann', { turns: 0 }), 'ann')).toEqual(['take frost', 'map', 'quit']);
  });

  test('in an encounter it has charms, then endings, and always a way out', () => {
    const world = land().give('ann', 'vines').do('ann', 'challenge', { name: 'bo' });
    expect(legalFor(world, 'ann')).toEqual(['use vines', 'withdraw', 'quit']);
    world.do('ann', 'use', { item: 'vines' });
    expect(legalFor(world, 'ann')).toEqual([...many(4, (at) => `ending ${at + 1}`), 'withdraw', 'quit']);
    expect(reloaded(world)).toEqual(world.state);
  });

  test('it is empty for a spectator, a stranger, and a player who is out', () => {
    expect([undefined, 'cy', 'bo'].map((player) => legalFor(land(), player))).toEqual([[], [], []]);
  });
});

test("a player's score is their own, a spectator's the best, and a stranger's 0", () => {
  const { state } = land().set('bo', { score: 900 });
  expect(['ann', undefined, 'cy'].map((player) => fantasyLand.status(state, player).score)).toEqual([200, 900, 0]);
});

test("only a command is a player's, and only of the player that it names", () => {
  const whose = (action) => [undefined, 'ann', 'bo'].map((player) => fantasyLand.isPlayerAction(action, player));
  expect(whose(command('ann', 'quit'))).toEqual([true, true, false]);
  expect(whose({ type: 'login', player: 'ann' })).toEqual([false, false, false]);
});

test('in a competition a day ends with the last turn, but not in a duel, and the game on the 31st', () => {
  const bot = () => (_view, legal) => legal[0];
  const config = { world: RING, robots: [], items: 0, turnsPerDay: 1 };
  const { result, replay } = playGame(fantasyLand, { entrant: { name: 'bot', bot }, seed: 0, config, record: true });
  const types = replay.actions.map(({ type, date }) => date ?? type);
  expect(types.slice(0, 6)).toEqual(['2000-01-01', 'join', 'login', 'command', 'logout', '2000-01-02']);
  expect([types.slice(-4), replay.player]).toEqual([['2000-01-31', 'login', 'command', 'logout'], 'Entrant']);
  expect(result).toMatchObject({ outcome: 'finished', actions: 31 });
  const duelling = land(config).play(join('Entrant'), { type: 'login', player: 'Entrant' });
  expect(fantasyLand.schedule.next(duelling.do('Entrant', 'challenge', { name: 'bo' }).state, 0)).toBe('play');
});

test.each([
  [{ type: 'login', player: 'ann' }, 'already-logged-in'],
  [{ type: 'logout', player: 'bo' }, 'not-logged-in'],
  [{ type: 'login', player: 'cy' }, 'unknown-player'],
  [{ type: 'correct', player: 'bo', changes: { area: 0 } }, 'no-such-area'],
  [{ type: 'correct', player: 'bo', changes: { area: 10 } }, undefined],
  [{ type: 'correct', player: 'bo', changes: { items: ['frost', 'spark'] } }, 'not-held'],
  [command('ann', 'use', { item: 'frost' }), 'no-encounter'],
  [command('ann', 'ending', { choice: 1 }), 'no-win'],
  [join('x', 'Tick'), 'name-taken'],
  [join('x', 'A  nn'), 'name-taken'],
  [join('x', 'x'.repeat(45)), undefined],
])('%j gives %s', (action, reason) => {
  const world = land().give('bo', 'frost', 'vines').play(join('y', '  A nn  '));
  expect(world.host('robots', { robots: [{ ...TOCK, name: 'TICK' }] }).refusal(action)).toBe(reason);
  expect(world.of('A nn').player).toBe('y');
});

test('a world takes 1,000 players and 1,000 robots, and no more', () => {
  const { state } = land({ robots: [TOCK] });
  const crowded = (players, robots) => {
    const twins = (count, who) =>
      many(count, (at) => [
        { ...state.roster[who], id: who === 2 ? null : `${at}`, name: `${who} ${at}` },
        state.characters[who],
      ]);
    const all = [...twins(players, 1), ...twins(robots, 2)];
    return Object.assign(land(), {
      state: { ...state, roster: all.map(([identity]) => identity), characters: all.map(([, character]) => character) },
    });
  };
  expect([999, 1000].map((players) => crowded(players, 2).refusal(join('x')))).toEqual([undefined, 'world-full']);
  const world = crowded(2, 999).host('robots', { robots: [TOCK, { ...TOCK, name: 'Tick' }] });
  expect(
    world
      .host('login', { player: '0' })
      .state.roster.slice(1001)
      .map(({ name }) => name),
  ).toEqual(['Tock']);
});

test.each([{ name: 'TOCK' }, { seeks: 'same' }, { unwilling: 'Never.' }, { willing: 'Fine.' }])(
  'a robot takes on %j at the next lone log-in',
  (change) => {
    const world = land({ robots: [TOCK] }).host('robots', { robots: [{ ...TOCK, ...change }] });
    const { sayings, ...identity } = world.day('2024-01-11', 'ann').state.roster[2];
    expect({ ...identity, ...sayings }).toMatchObject(change);
  },
);

test("removing someone keeps others' limits for the day, the other robots, and the count of mail", () => {
  const world = land({ robots: [TOCK, { ...TOCK, name: 'Tick' }] }).play(join('cy'), join('di'));
  world.beat('bo').do('ann', 'withdraw').do('ann', 'write', { name: 'bo', text: 'Bye' }).beat('cy');
  world.host('remove', { player: 'bo' }).host('remove', { robot: 'Tock' });
  expect(reloaded(world).config.robots.map(({ name }) => name)).toEqual(['Tick']);
  world.do('ann', 'withdraw').beat('di').do('ann', 'withdraw').host('login', { player: 'cy' });
  expect([world.refuses('ann', 'challenge', { name: 'cy' }), world.state.characters[0].bouts.length]).toEqual([
    'beaten-today',
    2,
  ]);
});

test("configuring keeps the prices, odds and strengths that it does not name, and robots' hands", () => {
  const first = { costs: { map: 7 }, curses: { oneIn: 7 }, strengths: { spark: 7 } };
  const second = { costs: { reader: 8 }, curses: { cost: 8 }, strengths: { ember: 8 }, handSize: 1 };
  const world = land({ ...first, robots: [TOCK] })
    .give('ann', 'spark', 'frost')
    .host('configure', { options: second });
  for (const options of [first, second]) expect(world.state.config).toMatchObject(options);
  expect([world.of('ann').items, world.of('Tock').items.length]).toEqual([['spark'], 2]);
});

test('a correction ends an encounter only if it moves someone, and a recovery only if it gives resistance', () => {
  const world = land().do('ann', 'challenge', { name: 'bo' });
  expect(world.set('bo', { score: 1 }).seenBy('ann').encounter.name).toBe('bo');
  expect(world.set('bo', { area: 1 }).seenBy('ann').encounter).toBeNull();
  expect(world.beat().set('bo', { score: 1 }).of('bo')).toMatchObject({ recovering: true, turns: 0 });
  expect(world.set('bo', { resistance: 3 }).of('bo').recovering).toBe(false);
});

test('mail is counted as it is written and read, and the limit of five is for each writer', () => {
  const world = land().play(join('cy')).day('2024-01-10', 'bo', 'cy');
  for (const writer of [...Array(5).fill('ann'), 'cy']) world.do(writer, 'write', { name: 'bo', text: 'é' });
  expect(reloaded(world.do('bo', 'read'))).toEqual(world.state);
  expect(reloaded(world.day('2024-02-01'))).toEqual(world.state);
});

test('a search finds an item in 20 areas at most', () => {
  const world = land({ world: undefined, items: 2000 }).do('ann', 'search', { item: 'spark' });
  expect(world.event('searched')).toMatchObject({ item: 'spark', findings: { length: 20 } });
});

test('days are counted as Date counts them', () => {
  const dates = ['0001-01-01', '1900-03-01', '1901-01-01', '2000-12-31', '2001-01-01', '2025-01-01', '9999-12-31'];
  const sinceFirst = (count) => dates.map((date) => count(date) - count(dates[0]));
  expect(sinceFirst(dayNumber)).toEqual(sinceFirst((date) => Date.parse(date) / 86_400_000));
});
