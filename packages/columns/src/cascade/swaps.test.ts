import { findSwaps } from '@stepcade/columns';
import { expect, test } from 'vitest';
import { read } from './boards.fixture';

const swapsOn = (board, options) =>
  findSwaps(read(board), options).map(({ from, to }) => `${from.x},${from.y} ${to.x},${to.y}`);

test.each([
  ['falling', '1../.1./.12', '1,2 2,2'],
  ['rising', '..1/.1./21.', '0,2 1,2'],
])('a swap may complete a %s diagonal', (_way, board, swap) => {
  expect(swapsOn(board, { directions: ['diagonal'] })).toEqual([swap]);
});

test('blocks in hidden rows complete no line', () => {
  expect(swapsOn('1./1./21')).toEqual(['0,2 1,2']);
  expect(swapsOn('1./1./21', { hiddenRows: 1 })).toEqual([]);
});

test('the first visible cell takes part', () => {
  expect(swapsOn('..../1211', { hiddenRows: 1 })).toEqual(['0,1 1,1']);
});

test('blocks that never match make no swap', () => {
  expect(swapsOn('1211', { inert: [1] })).toEqual([]);
});

test('two blocks of one colour are no swap, even in a match', () => {
  expect(swapsOn('111')).toEqual([]);
});

test('a wild block that is swapped in takes the colour beyond other wild blocks', () => {
  expect(swapsOn('172/..7', { wild: [7], directions: ['horizontal'], fixed: [1], colours: { 1: 1 } })).toContain(
    '2,0 2,1',
  );
});
