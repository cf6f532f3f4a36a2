import type { Bot } from '@stepcade/core';
import type { ColumnsAction } from '../model/actions';
import type { ColumnsView } from '../model/view';
import { rotated } from '../rules/pieces';
import { afterLanding, isLost, type Outlook, outlookOf } from './outlook';

const WAIT: ColumnsAction = { type: 'tick' };
const LOST = -1e9;

/** Lands each piece anywhere. */
export const random: Bot<ColumnsView, ColumnsAction> = () => (view, legal, stream) =>
  view.piece?.dropping ? { ...WAIT } : stream.pick(legal.filter(({ type }) => type === 'place'));

/** A bot that takes the landing that `worth` rates highest, which may look as many landings ahead as `depth`. */
const choosingBy =
  (depth: number, worth: (after: Outlook, column: number) => number): Bot<ColumnsView, ColumnsAction> =>
  () =>
  (view, legal) => {
    const now = outlookOf(view, depth);
    let best: ColumnsAction = { ...WAIT };
    let bestWorth = -Infinity;
    for (const action of legal) {
      if (action.type !== 'place' || !view.piece) continue;
      const after = afterLanding(now, rotated(view.piece.blocks, action.turns), action.column);
      const value = isLost(after) ? 2 * LOST : worth(after, action.column);
      if (value > bestWorth) [best, bestWorth] = [action, value];
    }
    return best;
  };

/** Takes the most points now, and otherwise the lowest column. */
export const greedy: Bot<ColumnsView, ColumnsAction> = choosingBy(
  1,
  ({ points, heights }, column) => 1000 * points - heights[column],
);

/**
 * Looks through the next piece. While there is room it keeps blocks back for chains, and it spends magic where that
 * sets off the most or removes evil blocks.
 */
export const demo: Bot<ColumnsView, ColumnsAction> = choosingBy(2, (first) => {
  const { next, height, rules } = first.view;
  let [left, right] = [rules.entryColumn, rules.entryColumn];
  while (first.heights[left - 1] < height) left--;
  while (first.heights[right + 1] < height) right++;
  let best = LOST;
  for (let turns = 0; next && turns < next.length; turns++) {
    const blocks = rotated(next, turns);
    for (let column = left; column <= right; column++)
      best = Math.max(best, prospects(afterLanding(first, blocks, column)));
  }
  // Points in hand are worth a little more than points that are only planned.
  return best + first.points / 20;
});

/**
 * A block that stays will pay its point later, so removing it costs nearly that, and only chains and long lines come
 * out ahead. Height counts against a board steeply, so a crowded one is cleared whatever it pays.
 */
function prospects(outlook: Outlook): number {
  if (isLost(outlook)) return LOST;
  const { view, heights, points, removed, evilRemoved, pairs } = outlook;
  let crowding = 0;
  for (const height of heights) {
    const share = height / view.height;
    crowding += share * share * share;
  }
  return points - 0.8 * removed * view.rules.scoring.block + 3 * evilRemoved + 0.4 * pairs - 10 * crowding;
}
