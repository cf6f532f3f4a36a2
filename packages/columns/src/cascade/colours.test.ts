import { clearOnce, resolveCascade } from '@stepcade/columns';
import { expect, test } from 'vitest';
import { read } from './boards.fixture';

const options = { wild: [7], directions: ['horizontal', 'vertical'] };
const kindsMatchedIn = (board) => clearOnce(read(board), options).matches.map(({ kind }) => kind);

test('wild blocks alone are no match, whatever colours lie elsewhere', () => {
  expect(kindsMatchedIn('777./...1')).toEqual([]);
});

test('with wild blocks, matches are still listed by where they start', () => {
  expect(kindsMatchedIn('1.../.272/171.')).toEqual([2, 1]);
});

test('matches that start at one wild block are listed by colour', () => {
  expect(kindsMatchedIn('722/1../1..')).toEqual([1, 2]);
});

test('an empty table of colours changes nothing', () => {
  const board = [
    [1, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
  ];
  expect(resolveCascade(board, { colours: {} })).toEqual(resolveCascade(board));
  expect(resolveCascade(board).waves).not.toEqual([]);
});
