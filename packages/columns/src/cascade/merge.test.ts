import { clearOnce } from '@stepcade/columns';
import { expect, test } from 'vitest';
import { read } from './boards.fixture';

const options = { merge: true, wild: [7], directions: ['horizontal', 'vertical'] };
const matchesIn = (board) => clearOnce(read(board), options).matches;

test('the blocks of a merged match are in reading order', () => {
  const [{ cells }] = matchesIn('.1./111/.1.');
  expect(cells.map(({ x, y }) => `${x},${y}`)).toEqual(['1,0', '0,1', '1,1', '2,1', '1,2']);
});

test('lines of two colours that share a wild block stay apart', () => {
  expect(matchesIn('.1./272/.1.').map(({ kind }) => kind)).toEqual([1, 2]);
});
