import { expect, test, vi } from 'vitest';
import { collect } from './collect';

test('a row of a table is spread, and an item of a list is not', () => {
  const body = vi.fn();
  const tests = collect(({ test }) => {
    test.each([[1, 2]])('table', body);
    test.each([[1, 2], 3])('list', body);
  });
  for (const { run } of tests) run();
  expect(body.mock.calls).toEqual([[1, 2], [[1, 2]], [3]]);
});

test('no two tests of a file share a name', () => {
  const tests = collect(({ describe, test }) => {
    describe('group', () => test('rule', () => {}));
    test('rule', () => {});
    test('rule', () => {});
  });
  expect(tests.map(({ name }) => name)).toEqual(['group > rule', 'rule', 'rule again']);
});
