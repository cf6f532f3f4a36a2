import { versus } from '@stepcade/tetromino/versus';
import { expect, test } from 'vitest';
import { clear, match, primed } from '../play.fixture';

test('the wells are side by side, each with its waiting garbage at its left', () => {
  const well = { height: 7, board: Array(3).fill('###....###'), queue: 'IITSZLJOT' };
  const { state } = primed([2, 1], { well }).play(clear('1'), 20, clear('1'), 1);
  expect(`\n${versus.render(versus.view(state, '2'))}`).toMatchInlineSnapshot(`
    "
          @
     |...@@@....| Player 1          |...@@@@...| Player 2 (you)
     |..........| Sent  3           |..........| Sent  0
     |..........| Due   0           |..........| Due   3
     |..........| Lines 2           |..........| Lines 0
     |..........| Next  S Z L J O  ?|###....###| Next  I T S Z L
     |....:.....|                  !|###....###|
     |###:::.###|                  !|###::::###|
     +----------+                   +----------+
     0:00"
  `);
});

test('a match that is over shows its outcome', () => {
  expect(versus.render(match({ maxTicks: 60 }).play(60).view)).toMatch(/0:01 +Draw$/);
});

test('the second well stands in the same column, whatever the captions of the first', () => {
  const lines = versus.render(match({ well: { showNext: false } }).view).split('\n');
  expect(lines.at(-2)).toBe(' +----------+                   +----------+');
});
