import { expect, test } from 'vitest';
import { fitMap, inColumns, inTiers, wrap } from './layout';

test('a long line is wrapped between words, and keeps its indent', () => {
  expect(wrap('Bo wrote:\n  one two three four', 9)).toEqual(['Bo wrote:', '  one two', '  three', '  four']);
});

test('a list is in two columns only if they fit', () => {
  expect(inColumns('one\ntwo\nsix', 8)).toBe('one  six\ntwo');
  expect(inColumns('one\ntwo\nsix', 7)).toBe('one\ntwo\nsix');
});

test('drawings that do not fit in one tier go on in the next', () => {
  expect(inTiers([['1', 'aa'], ['2'], ['3', 'cc']], 5)).toBe('1  2\naa\n3\ncc');
});

test('a wide map is cut into strips that share a column of areas', () => {
  const map = 'A long title\n\n1----2----3\n|         |\n4         5\n\n  1 A long name';
  expect(fitMap(map, 11)).toBe(map);
  expect(fitMap(map, 10)).toBe('A long title\n\n1----2--\n|\n4\n\n2----3\n     |\n     5\n\n  1 A long name');
});
