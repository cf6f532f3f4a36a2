import { expect, test } from 'vitest';
import { defineEngine } from '.';
import { counter } from './counter.fixture';

test.each([
  ['id', 7, 'expected a name'],
  ['rulesVersion', 0, 'expected an integer from 1 up'],
  ['rulesVersion', 1.5, 'expected an integer from 1 up'],
  ['earlier', {}, 'expected a list of engines'],
  ['migrations', {}, 'expected a list of functions'],
  ['schedule', null, 'expected a schedule'],
  ['cost', 5, 'expected a function'],
  ['scoer', () => 0, 'expected one of id, state, '],
])('%s cannot be %j', (name, value, expected) => {
  expect(() => defineEngine({ ...counter, [name]: value })).toRefuse('invalid-argument', name, expected);
});

test.each([[null], [defineEngine({ ...counter, id: 'other' })]])(
  'an earlier version is of the same game',
  (earlier) => {
    const definition = { ...counter, rulesVersion: 2, earlier: [earlier] };
    expect(() => defineEngine(definition)).toRefuse('invalid-argument', 'earlier[0]', 'an engine of "counter"');
  },
);
