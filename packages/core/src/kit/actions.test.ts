import * as v from 'valibot';
import { expect, test } from 'vitest';
import { object } from '../schema';
import { actionReader, tickCount, tickSchema } from './actions';

const schemas = () => [object({ type: v.literal('jump') }), tickSchema];

test('an action is read by the schema of its type, and a tick is 1 by default', () => {
  const read = actionReader(schemas());
  expect([read({ type: 'jump' }), read({ type: 'tick' })]).toEqual([{ type: 'jump' }, { type: 'tick', n: 1 }]);
});

test.each([
  ['', 'jump', '', /^Invalid action: expected an object with a type, got "jump"$/],
  ['', null, '', /with a type, got null/],
  ['', [], '', /with a type, got a list of 0/],
  ['', { type: 'hop' }, 'type', /expected one of jump, tick, got "hop"$/],
  ['', { type: 'jump', high: true }, 'high', /unknown name/],
  ['inner', {}, 'inner.type', /got nothing/],
  ['inner', { type: 'tick', n: 0 }, 'inner.n', /from 1 to 216000/],
])('at %j, %j is no action', (at, input, path, message) => {
  expect(() => actionReader(schemas(), at || undefined)(input)).toRefuse('invalid-action', path, message);
});

test('a tick holds 1 to 216,000 ticks', () => {
  const counts = [{}, { n: undefined }, { n: 1 }, { n: 7 }, { n: 216_000 }].map((n) =>
    tickCount({ type: 'tick', ...n }),
  );
  expect(counts).toEqual([1, 1, 1, 7, 216_000]);
});

test.each([{ n: 0 }, { n: 216_001 }, { n: 1.5 }, { n: '2' }, { count: 60 }, { extra: 1, n: 2 }])(
  'a tick with %j is refused',
  (fields) => {
    expect(() => tickCount({ type: 'tick', ...fields })).toRefuse('invalid-action', Object.keys(fields)[0]);
  },
);
