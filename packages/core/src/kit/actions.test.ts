import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { membersOf, parseAction, plainTickCount, tickFields } from './actions';
import { isKnownAction } from './known-actions';

const table = () =>
  membersOf({
    jump: {},
    run: { speed: v.number(), way: v.optional(v.string()) },
    tick: tickFields,
    order: { inner: { wait: { n: v.literal(1) } } },
    range: v.pipe(
      v.strictObject({ from: v.number(), to: v.number() }),
      v.check(({ from, to }) => from <= to, 'a rising range'),
    ),
  });

test.each([
  [{ type: 'jump' }, { type: 'jump' }],
  [{ type: 'tick' }, { type: 'tick', n: 1 }],
  [
    { type: 'run', speed: 2, way: undefined },
    { type: 'run', speed: 2 },
  ],
  [
    { type: 'order', inner: { type: 'wait', n: 1 } },
    { type: 'order', inner: { type: 'wait', n: 1 } },
  ],
  [
    { type: 'range', from: 1, to: 2 },
    { type: 'range', from: 1, to: 2 },
  ],
])('%j is read as a copy, with its defaults', (input, action) => {
  const parsed = parseAction(table(), input);
  expect(parsed).toStrictEqual(action);
  expect(parsed).not.toBe(input);
});

const MALFORMED = [
  ['jump', '', /^Invalid action: expected an object with a type, got "jump"$/],
  [null, '', /with a type, got null/],
  [[], '', /with a type, got a list of 0/],
  [{ type: 'hop' }, 'type', /expected one of jump, run, tick, order, range, got "hop"$/],
  [{ type: 'constructor' }, 'type', /got "constructor"/],
  [{ type: 'jump', high: true }, 'high', /unknown name; expected one of type$/],
  [{ type: 'run', way: 'up' }, 'speed', /it is missing/],
  [{ type: 'run', speed: 'up' }, 'speed', /expected number/],
  [{ type: 'order', inner: {} }, 'inner.type', /got nothing/],
  [{ type: 'order', inner: { type: 'wait', n: 0 } }, 'inner.n', /expected 1/],
  [{ type: 'range', from: 2, to: 1 }, '', /a rising range/],
];

test.each(MALFORMED)('%j is no action, however many valid ones came before', (input, path, message) => {
  const members = table();
  parseAction(members, { type: 'run', speed: 2, way: 'up' });
  parseAction(members, { type: 'order', inner: { type: 'wait', n: 1 } });
  parseAction(members, { type: 'range', from: 1, to: 2 });
  expect(isKnownAction(members, input)).toBe(false);
  expect(() => parseAction(members, input)).toRefuse('invalid-action', path, message);
});

test('an action is known once each of its values has passed, in any combination', () => {
  const members = table();
  const run = (speed, way) => ({ type: 'run', speed, way });
  expect(isKnownAction(members, run(1, 'a'))).toBe(false);
  for (const [speed, way] of [...'abcdefg'].entries()) parseAction(members, run(speed, way));
  expect(isKnownAction(members, run(1, 'a'))).toBe(true);
  expect(isKnownAction(members, run(0, 'g'))).toBe(true);
  expect(isKnownAction(members, run(9, 'a'))).toBe(false);
  expect(isKnownAction(members, run(-0, 'a'))).toBe(false);
});

test('an action that needs a default, or a value that its schema changes, is never known', () => {
  const members = membersOf({ tick: tickFields, say: { word: v.pipe(v.string(), v.trim()) } });
  for (const action of [{ type: 'tick' }, { type: 'say', word: ' a' }]) {
    parseAction(members, action);
    expect(isKnownAction(members, action)).toBe(false);
  }
});

test('a value is checked once, but long texts and endless values are not kept', () => {
  const check = vi.fn(() => true);
  const members = membersOf({ say: { word: v.custom(check) } });
  const say = (word) => parseAction(members, { type: 'say', word });
  const checksOf = (word) => {
    check.mockClear();
    say(word);
    say(word);
    return check.mock.calls.length;
  };
  expect(checksOf(-1)).toBe(1);
  expect(checksOf('x'.repeat(65))).toBe(2);
  for (let word = 1; word <= 5000; word++) say(word);
  expect(checksOf(-1)).toBe(1);
});

test.each([
  [{}, 1],
  [{ n: undefined }, 1],
  [{ n: 216_000 }, 216_000],
  [{ n: 0 }, 0],
  [{ n: 216_001 }, 0],
  [{ n: 1.5 }, 0],
  [{ n: '2' }, 0],
  [{ count: 60 }, 0],
])('a tick with %j plainly holds %i', (fields, count) => {
  expect(plainTickCount({ type: 'tick', ...fields })).toBe(count);
});

test.each([
  [
    v.pipe(
      v.number(),
      v.transform((n) => n - 1),
    ),
    3,
  ],
  [v.pipe(v.string(), v.transform(Number)), '3'],
])('a schema that would read its own output otherwise is refused, since replays would differ', (schema, value) => {
  const members = membersOf({ pick: { at: schema } });
  expect(() => parseAction(members, { type: 'pick', at: value })).toRefuse('invalid-argument', 'actions', /own output/);
});
