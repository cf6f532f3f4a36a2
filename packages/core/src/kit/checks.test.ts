import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { validate } from '..';
import { defineEngine } from '.';
import { counter } from './counter.fixture';

const engine = defineEngine(counter);
const start = engine.init(1);

const standard = (check) => ({ '~standard': { version: 1, vendor: 'own', validate: check } });

test('no state at all is an invalid state', () => {
  expect(() => engine.step(undefined, { type: 'add' })).toRefuse('invalid-state', '');
  expect(() => engine.parseState(null)).toRefuse('invalid-state', '', 'expected a saved game');
});

test.each([1.5, '1'])('%j is no format of a save', (format) => {
  expect(() => engine.parseState({ ...start, format })).toRefuse('invalid-state', 'format');
});

test("a bug in a game's own code is not blamed on the save", () => {
  const buggy = defineEngine({ ...counter, resolve: () => null.goal });
  expect(() => buggy.parseState(start)).toThrow(TypeError);
});

test('an unknown field is named in 40 characters, beside the known ones', () => {
  const action = { type: 'add', ['x'.repeat(50)]: 1 };
  expect(() => engine.parseAction(action)).toRefuse('invalid-action', 'x'.repeat(40), /one of type, by$/);
});

test('a tick of less than one is refused', () => {
  expect(() => engine.step(start, { type: 'tick', n: -1 })).toRefuse('invalid-action', 'n');
});

test('an action of known values reaches the rules as it is, with no copy made', () => {
  const step = vi.fn(counter.step);
  const nested = defineEngine({ ...counter, step, actions: { do: { what: { add: { by: v.number() } } } } });
  const action = { type: 'do', what: { type: 'add', by: 1 } };
  nested.step(start, action);
  nested.step(start, action);
  expect(step.mock.calls[0][1]).not.toBe(action);
  expect(step.mock.calls[1][1]).toBe(action);
});

test('an action with one schema for all its fields is always checked', () => {
  const whole = defineEngine({ ...counter, actions: { add: v.object({ by: v.number() }) } });
  expect(() => whole.step(start, { type: 'add' })).toRefuse('invalid-action', 'by');
});

test('an imagined key has 64 digits, whatever the dice give', () => {
  const digits = [1, 2];
  expect(engine.imagine(engine.view(start), { int: () => digits.shift() ?? 0 }).key).toBe('00010002'.padEnd(64, '0'));
});

test.each([
  ['no path', { message: 'wrong' }, '', /: wrong$/],
  ['a path of segments', { message: 'wrong', path: [{ key: 'list' }, 2] }, 'list[2]', /wrong$/],
  ['a long message', { message: 'x'.repeat(400) }, '', /: x{300}$/],
])("another library's issue may have %s", (_case, issue, path, message) => {
  const schema = standard(() => ({ issues: [issue] }));
  expect(() => validate(schema, 1, 'invalid-argument')).toRefuse('invalid-argument', path, message);
});

test('an async schema of valibot is refused', () => {
  expect(() => validate(v.objectAsync({}), {}, 'invalid-state')).toRefuse('invalid-argument', 'schema', 'async');
});
