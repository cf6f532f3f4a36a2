import { type } from 'arktype';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { deserialize, engineFor, openStream, recordReplay, seedKey, serialize, verifyReplay } from '..';
import { accept, defineEngine, fail, invariant } from '.';
import { counter } from './counter.fixture';

const engine = defineEngine(counter);
const add = (by) => ({ type: 'add', by });
const saved = (fields) => ({ ...engine.init(1), ...fields });

describe('playing', () => {
  test('a state names its game and format, and holds the options and the key', () => {
    const config = { goal: 5, tags: [] };
    expect(engine.init(7)).toStrictEqual({ engine: 'counter', format: 1, config, key: seedKey(7), count: 0 });
  });

  test('equal options give one frozen object', () => {
    const { config } = engine.init(1, { tags: ['a'] });
    expect(deserialize(engine, serialize(engine.init(2, { tags: ['a'] }))).config).toBe(config);
    expect(Object.isFrozen(config.tags)).toBe(true);
  });

  test('the rules get an action with its defaults, and never a malformed one', () => {
    expect(engine.step(engine.init(1), { type: 'add' }).state.count).toBe(1);
    expect(engine.step(engine.init(1), add(3)).reason).toBe('greedy');
    expect(() => engine.step(engine.init(1), add(4))).toRefuse('invalid-action', 'by');
    expect(() => engine.step(engine.init(1), { type: 'tick', n: 0 })).toRefuse('invalid-action', 'n', /1 to 216000/);
  });

  test('once it is over, actions are rejected, a tick does nothing, and nothing is legal', () => {
    const over = saved({ count: 5 });
    expect(engine.step(over, add(1))).toEqual({ ok: false, state: over, events: [], reason: 'game-over' });
    expect(engine.step(over, { type: 'tick' }).state).toBe(over);
    expect(engine.legalActions(over)).toEqual([]);
    expect(engine.status(over)).toEqual({ over: true, score: 5 });
  });

  test('with a tick function it is real-time, and the tick is listed once', () => {
    const placed = defineEngine({ ...counter, legalActions: () => [{ type: 'tick' }, add(1)] });
    expect(engine.realTime).toBe(true);
    expect(engine.legalActions(engine.init(1))).toEqual([{ type: 'add' }, { type: 'tick' }]);
    expect(placed.legalActions(placed.init(1))).toEqual([{ type: 'tick' }, add(1)]);
  });

  test('without one there is no tick', () => {
    const still = defineEngine({ ...counter, tick: undefined });
    expect(still.realTime).toBe(false);
    expect(still.legalActions(still.init(1))).toEqual([{ type: 'add' }]);
    expect(() => still.step(still.init(1), { type: 'tick' })).toRefuse('invalid-action', 'type');
  });

  test.each(['step', 'legalActions', 'status', 'view'])("%s refuses what is not the game's state", (member) => {
    expect(() => engine[member]({ ok: true }, add(1))).toRefuse('invalid-state', '', /a state of "counter"/);
  });

  test("the fingerprint is the game's own fields by default", () => {
    expect(engine.fingerprint(saved({ count: 2 }))).toEqual({ count: 2 });
  });

  test('an imagined state has the options of the view, and a key that is drawn', () => {
    const view = engine.view({ ...engine.init(1, { goal: 9 }), count: 3 });
    const [one, other] = [1, 2].map((seed) => engine.imagine(view, openStream(seedKey(seed), 'dice')));
    expect(one).toMatchObject({ engine: 'counter', config: { goal: 9 }, count: 3 });
    expect(one.key).toMatch(/^[0-9a-f]{64}$/);
    expect(one.key).not.toBe(other.key);
  });

  test('resolve fills in and refuses options', () => {
    const resolve = (options) =>
      options.goal < 0 ? fail('invalid-option', 'goal', 'it is behind') : { ...options, tags: ['x'] };
    const resolved = defineEngine({ ...counter, resolve });
    expect(resolved.parseConfig({})).toEqual({ goal: 5, tags: ['x'] });
    expect(() => resolved.init(1, { goal: -1 })).toRefuse('invalid-option', 'goal', /behind/);
  });
});

describe('saves', () => {
  const checked = defineEngine({ ...counter, check: ({ count }) => invariant(count < 9, 'count', 'it is too high') });

  test.each([
    [3, 'invalid-state', '', /expected a saved game/],
    [{}, 'invalid-state', 'engine', /expected "counter"/],
    [saved({ engine: 'maze' }), 'unsupported', 'engine', /a save of "maze"/],
    [saved({ format: 2 }), 'unsupported', 'format', /later Stepcade/],
    [saved({ format: 0 }), 'invalid-state', 'format', /a format version/],
    [saved({ rulesVersion: 2 }), 'unsupported', 'rulesVersion', /version 2, but the engine has 1/],
    [saved({ key: 'abc' }), 'invalid-state', 'key', /64 hex digits/],
    [saved({ config: { goal: 'far' } }), 'invalid-state', 'config.goal', /expected number/],
    [saved({ config: undefined }), 'invalid-state', 'config', /got null/],
    [saved({ count: '1' }), 'invalid-state', 'count', /expected number/],
    [saved({ count: 9 }), 'invalid-state', 'count', /too high/],
  ])('%j is refused', (input, code, path, message) => {
    expect(() => checked.parseState(input)).toRefuse(code, path, message);
  });

  test('a save of each earlier format goes through the later migrations', () => {
    const migrations = [({ a, ...rest }) => ({ ...rest, b: a }), ({ b, ...rest }) => ({ ...rest, count: b })];
    const third = defineEngine({ ...counter, migrations });
    const { count: _, ...header } = engine.init(1);
    const expected = { ...third.init(1), format: 3, count: 2 };
    expect(third.parseState({ ...header, a: 2 })).toEqual(expected);
    expect(third.parseState({ ...header, format: 2, b: 2 })).toEqual(expected);
    expect(third.parseState(expected)).toEqual(expected);
  });
});

describe('a later rules version', () => {
  const doubling = (state, { by }) => accept({ ...state, count: state.count + 2 * by });
  const second = defineEngine({ ...counter, rulesVersion: 2, earlier: [engine], step: doubling });
  const third = defineEngine({ ...counter, rulesVersion: 3, earlier: [second] });

  test('names itself in its states, and plays each state by its own rules', () => {
    const old = deserialize(third, serialize(engine.init(1)));
    expect(second.init(1).rulesVersion).toBe(2);
    expect(engineFor(third, old).rulesVersion).toBe(1);
    expect(second.step(old, add(1)).state).toEqual({ ...engine.init(1), count: 1 });
    expect(third.step(second.init(1), add(1)).state).toEqual({ ...second.init(1), count: 2 });
  });

  test('verifies the replays of each', () => {
    const scoreOf = (recorded) => verifyReplay(third, recordReplay(recorded, { seed: 1, actions: [add(1)] })).score;
    expect([engine, second, third].map(scoreOf)).toEqual([1, 2, 1]);
  });
});

describe.each([
  ['zod', z.strictObject({ goal: z.number().default(5), tags: z.array(z.string()).optional() }), z.array(z.number())],
  ['ArkType', type({ goal: 'number', 'tags?': 'string[]', '+': 'reject' }), type('number[]')],
])('schemas of %s', (_library, options, list) => {
  const other = defineEngine({ ...counter, options, actions: { add: { by: v.number(), path: list } } });

  test('name the faulty field', () => {
    expect(() => other.init(1, { goal: 1, tags: ['a', 2] })).toRefuse('invalid-option', 'tags[1]', /string/);
    expect(() => other.parseAction({ ...add(1), path: ['a'] })).toRefuse('invalid-action', 'path[0]', /number/);
  });

  test("share nothing with the caller's objects, and freeze none of them", () => {
    const given = { goal: 1, tags: ['a'] };
    const path = [1];
    expect(other.init(1, given).config.tags).not.toBe(given.tags);
    expect(Object.isFrozen(given)).toBe(false);
    expect(other.parseAction({ ...add(1), path }).path).not.toBe(path);
  });
});

test("a state may not have a field with one of the kit's names", () => {
  const clashing = defineEngine({ ...counter, init: () => ({ count: 0, key: 'brass' }) });
  expect(() => clashing.init(1)).toRefuse('invalid-argument', 'init', /named key/);
});

test('an async schema is refused', () => {
  const options = z.object({}).refine(async () => true);
  expect(() => defineEngine({ ...counter, options }).init(1)).toRefuse('invalid-argument', 'schema', /async/);
});

test.each([
  [{ id: '' }, 'id', /a name/],
  [{ status: () => 0 }, 'status', /unknown name/],
  [{ score: undefined }, 'score', /a function, got nothing/],
  [{ state: { count: v.number() } }, 'state', /Standard Schema/],
  [{ actions: v.object({}) }, 'actions', /by its type/],
  [{ actions: { add: { by: Number } } }, 'actions.add.by', /got a function/],
  [{ actions: { tick: {} } }, 'actions.tick', /the kit declares it/],
  [{ earlier: [engine] }, 'earlier[0]', /below 1/],
])('a definition with %o is refused', (flaw, path, message) => {
  expect(() => defineEngine({ ...counter, ...flaw })).toRefuse('invalid-argument', path, message);
});
