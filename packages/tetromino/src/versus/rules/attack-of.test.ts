import { attackOf, versus } from '@stepcade/tetromino/versus';
import { describe, expect, test } from 'vitest';

const cleared = (count, more = {}) => ({
  type: 'cleared',
  rows: Array.from({ length: count }, (_, y) => y),
  spin: null,
  backToBack: false,
  combo: 0,
  perfect: false,
  points: 0,
  ...more,
});

describe.each([
  ['guideline', [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]],
  ['jstris', [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5]],
])('%s', (table, combos) => {
  test.each([
    [1, null, 0],
    [2, null, 1],
    [3, null, 2],
    [4, null, 4],
    [1, 'full', 2],
    [2, 'full', 4],
    [3, 'full', 6],
    [1, 'mini', 0],
    [2, 'mini', 1],
  ])('%i rows with the spin %s send %i, and one more back to back', (count, spin, rows) => {
    expect(attackOf(cleared(count, { spin }), table)).toBe(rows);
    expect(attackOf(cleared(count, { spin, backToBack: true }), table)).toBe(rows + 1);
  });

  test.each([...combos.entries(), [500, 5]])('combo %i adds %i', (combo, rows) => {
    expect(attackOf(cleared(2, { combo }), table)).toBe(1 + rows);
  });
});

const perfect = cleared(4, { perfect: true, backToBack: true, combo: 2 });

test('a perfect clear sends 10 in place of the rest under guideline, which is the default', () => {
  expect(attackOf(perfect, 'guideline')).toBe(10);
  expect(attackOf(perfect)).toBe(10);
});

test('a perfect clear adds 10 to the rest under jstris', () => {
  expect(attackOf(perfect, 'jstris')).toBe(4 + 1 + 1 + 10);
});

test("a table of one's own can start from the resolved options, and its last entries serve for more", () => {
  expect(attackOf(cleared(4), { ...versus.parseConfig({}).attack, clears: [0, 1, 3] })).toBe(3);
});

test.each([
  [{ type: 'locked' }, 'guideline', 'cleared.rows: it is missing'],
  [undefined, 'guideline', 'cleared: expected a cleared event'],
  [cleared(1), 'constructor', 'table: expected guideline, jstris or a table'],
  [cleared(1), { clears: [1] }, 'table.spins: it is missing'],
])('%j and %j are refused', (event, table, message) => {
  expect(() => attackOf(event, table)).toThrow(message);
});
