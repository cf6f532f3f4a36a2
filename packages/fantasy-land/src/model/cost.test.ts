import { fantasyLand } from '@stepcade/fantasy-land';
import { describe, expect, test } from 'vitest';
import { command, land, TOCK } from '../land.fixture';

/** Ten areas and two characters, of whom ann is logged in. */
const small = land().state;
const [ann, bo] = small.characters;

const many = (count, item = {}) => Array(count).fill(item);
const robot = { ...small.roster[1], id: null, name: 'Tock' };

const costOf = (action, changes) => fantasyLand.cost({ ...small, ...changes }, action);
const MAP = command('ann', 'map');
/** What an action costs beyond the copying that every step does, to within the rounding. */
const extraOf = (action, changes) => costOf(action, changes) - costOf(MAP, changes);

const withAnn = (changes) => ({ characters: [{ ...ann, ...changes }, bo] });
const withOptions = (options) => ({ config: { ...small.config, ...options } });
const crowd = (count) => ({ characters: [ann, ...many(count - 1, bo)] });

describe('every step', () => {
  test('costs a few units in a small world', () => {
    expect(costOf(MAP)).toBe(5);
  });

  test.each([
    ['200 characters', crowd(1002)],
    ['100 items', { itemCount: 500 }],
    ['50 lines of history', { history: [...small.history, ...many(250)] }],
  ])('costs one more for each %s', (_, changes) => {
    expect(costOf(MAP, changes)).toBe(10);
  });
});

describe('a command', () => {
  const write = (name, text) => command('ann', 'write', { name, text });

  test('of a stranger costs no more than a step', () => {
    expect(extraOf(command('nobody', 'search'))).toBe(0);
  });

  test('to search pays for the areas and the characters', () => {
    expect(extraOf(command('ann', 'search'), { ...crowd(100), floors: many(400) })).toBe(10 + 20 + 10);
  });

  test('to snoop pays for the characters and all the mail', () => {
    expect(extraOf(command('ann', 'snoop'), { ...crowd(100), mailBytes: 4000 })).toBe(10 + 20);
  });

  test('to write pays for the name, the text and the mailbox that it goes to', () => {
    const full = { characters: [ann, { ...bo, inbox: many(100) }], mailBytes: 2500 };
    expect(extraOf(write('BO', 'x'.repeat(50)), full)).toBe(10 + 6 + 10 + 5);
    expect(extraOf(write('Di', 'x'.repeat(50)), full)).toBe(10 + 6 + 10);
  });

  test('to write under a quota pays for adding up all the mail', () => {
    const busy = { ...crowd(100), mailBytes: 2500 };
    const action = write('bo', 'Hello');
    expect(extraOf(action, { ...busy, ...withOptions({ mailQuota: 1 }) }) - extraOf(action, busy)).toBe(50 + 100);
  });

  test('to read pays for the mailbox', () => {
    expect(extraOf(command('ann', 'read'), withAnn({ inbox: many(500) }))).toBe(5 + 10);
  });

  test("in a duel pays for the day's bouts", () => {
    const seasoned = withAnn({ bouts: many(200) });
    expect(extraOf(command('ann', 'challenge', { name: 'bo' }), seasoned)).toBe(3 + 10);
    expect(extraOf(command('ann', 'use', { item: 'vines' }), seasoned)).toBe(4 + 20);
  });

  test.each([
    ['x'.repeat(100), 5],
    [`é${'x'.repeat(99)}`, 200],
    [`${'x'.repeat(99)}é`, 200],
  ])('pays far more for a name that is not all ASCII', (name, cost) => {
    expect(extraOf(command('ann', 'challenge', { name }))).toBe(3 + cost);
  });

  test.each(['ending', 'withdraw', 'quit'])('%s pays only if it ends a duel', (type) => {
    expect(extraOf(command('ann', type))).toBe(0);
    expect(extraOf(command('ann', type), withAnn({ duel: { role: 'attacker' } }))).toBe(20);
  });
});

describe("a host's action", () => {
  const ROSTER = 4 * 2;
  const SWEEP = 2 * (2 + 10 / 100);
  const OPTIONS = Math.round(200 + 10 * (20 + 10 / 8) + ROSTER + 4 * SWEEP);
  const RESTART = { type: 'restart' };
  const NEW_DAY = { type: 'newDay', date: '2024-01-11' };
  const configure = (options) => ({ type: 'configure', options });
  const BANS = many(10, 'x'.repeat(20));

  test('to join pays for the roster, the robots and each ban', () => {
    const join = { type: 'join', player: 'cy' };
    expect(extraOf(join, withOptions({ robots: many(7, TOCK), banList: BANS }))).toBe(100 + ROSTER + 7 + 10 * 4);
  });

  test('to log in pays for moving the robots only if nobody is in', () => {
    const login = { type: 'login', player: 'bo' };
    const robots = { roster: [...small.roster, ...many(98, robot)], ...withOptions({ robots: many(7, TOCK) }) };
    expect(extraOf(login, robots)).toBe(10 + 5);
    expect(extraOf(login, { ...robots, ...withAnn({ visit: null }) })).toBe(10 + 5 + 2 * (98 + 7));
  });

  test('to log out costs the same in any world', () => {
    expect(extraOf({ type: 'logout', player: 'ann' }, crowd(500))).toBe(20);
  });

  test('to correct a character pays for each item, and more for one that must be found', () => {
    const correct = (changes) => extraOf({ type: 'correct', player: 'ann', changes }, { itemCount: 100 });
    expect(correct({})).toBe(100 + ROSTER);
    expect(correct({ items: many(3, 'vines') })).toBe(100 + ROSTER + 3);
    expect(correct({ give: many(3, 'vines') })).toBe(100 + ROSTER + 3 * (4 + 2));
  });

  test('to revive pays for every character in every area, and for the items that there are or will be', () => {
    const wide = { ...crowd(100), floors: many(300) };
    expect(extraOf({ type: 'revive' }, { ...wide, itemCount: 100 })).toBe(100 * (2 + 3) + 400);
    expect(extraOf({ type: 'revive' }, { ...wide, ...withOptions({ items: 50 }) })).toBe(100 * (2 + 3) + 200);
  });

  test.each([RESTART, configure({}), { type: 'robots', robots: [] }])('%j pays for checking the options', (action) => {
    expect(extraOf(action)).toBe(OPTIONS);
  });

  test('that brings a world pays for the square of its areas', () => {
    expect(extraOf(configure({ world: { areas: many(90) } })) - OPTIONS).toBe(90 * (20 + 90 / 8) - 10 * (20 + 10 / 8));
  });

  test('that brings robots pays for each, and for their meeting the roster', () => {
    const robots = many(50, { ...TOCK, name: 'x'.repeat(20) });
    expect(extraOf({ type: 'robots', robots }) - OPTIONS).toBe(50 * (40 + 4) + (50 * 52) / 25);
  });

  test('pays for reading the bans only if it brings them', () => {
    expect(extraOf(RESTART, withOptions({ banList: BANS })) - OPTIONS).toBe(10);
    expect(extraOf(configure({ banList: BANS })) - OPTIONS).toBe(10 + 10 * 4);
  });

  test("to remove a character pays for everyone's bouts too", () => {
    expect(extraOf({ type: 'remove', player: 'bo' }, withAnn({ bouts: many(30) })) - OPTIONS).toBe(30);
  });

  test('to start a day pays for a sweep, and for the winners if it rewinds', () => {
    const winners = { winners: many(100) };
    expect(extraOf(NEW_DAY, winners)).toBe(Math.round(20 + SWEEP));
    expect(extraOf({ ...NEW_DAY, rewind: true }, winners)).toBe(Math.round(20 + SWEEP + 20));
  });

  test('to start a day pays for a restart too, if a month keeps no characters', () => {
    expect(extraOf(NEW_DAY, withOptions({ retention: false })) - extraOf(NEW_DAY)).toBe(OPTIONS);
  });
});
