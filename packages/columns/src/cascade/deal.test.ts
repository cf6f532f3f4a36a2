import { clearOnce, dealBoard, findSwaps } from '@stepcade/columns';
import { openStream, seedKey } from '@stepcade/core';
import { expect, test } from 'vitest';
import { HOLE, read } from './boards.fixture';

const dice = (seed) => openStream(seedKey(seed), 'deal');
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const MANY_KINDS = upTo(60).map((kind) => 20 + kind);

test.each([
  ['two kinds, which takes going back', '...../...../.....', [1, 2], { directions: ['horizontal', 'vertical'] }],
  ['so many kinds that a swap has to be laid', '....', MANY_KINDS, {}],
  ['that, below hidden rows', '..../..../....', MANY_KINDS, { hiddenRows: 2 }],
  ['that, between holes', '#####/....#/#####', MANY_KINDS, { holes: [HOLE] }],
  ['that, through a wild block', '.7..', MANY_KINDS, { wild: [7] }],
])('a deal is full, and has a swap and no match: %s', (_case, shape, kinds, options) => {
  for (const seed of upTo(5)) {
    const board = dealBoard(read(shape), kinds, dice(seed), options);
    expect(board.flat()).not.toContain(0);
    expect(clearOnce(board, options).matches).toEqual([]);
    expect(findSwaps(board, options)).not.toEqual([]);
  }
});

test.each([
  ['one kind cannot fill a row', '....', [1], {}],
  ['no cell can move', '##/##', [1, 2], { holes: [HOLE] }],
  ['no line may run', '....', [1, 2], { directions: [] }],
])('there is no deal if %s', (_case, shape, kinds, options) => {
  expect(() => dealBoard(read(shape), kinds, dice(1), options)).toRefuse('invalid-argument', 'kinds', 'no way to deal');
});

test('a deal needs dice', () => {
  expect(() => dealBoard(read('....'), [1, 2])).toRefuse('invalid-argument', 'random', 'what openStream returns');
});
