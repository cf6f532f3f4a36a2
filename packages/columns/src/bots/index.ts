import type { Bot } from '@stepcade/core';
import type { ColumnsAction } from '../model/actions';
import type { ColumnsView } from '../model/view';
import { rotated } from '../rules/entry';
import { afterLanding, isLost, type Outlook, outlookOf } from './outlook';

const WAIT: ColumnsAction = { type: 'tick' };
const LOST = -1e9;

/**
 * A bot that lands each piece in any column and order, with equal odds. It is a baseline for other bots to beat.
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import { columns, random } from 'stepcade/columns';
 *
 * const entrant = { name: 'random', bot: random };
 * const { result } = playGame(columns, { entrant, seed: 7 });
 * console.log(result.outcome, result.score); // => finished 14
 * ```
 *
 * @category Bots
 */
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

/**
 * A bot that takes the landing that scores the most now, and among equals the lowest column.
 *
 * @example
 * ```ts
 * import { columns, greedy } from 'stepcade/columns';
 * import { openStream, seedKey } from 'stepcade/core';
 *
 * // Call a bot once a game. It returns the function that chooses each action.
 * const choose = greedy();
 * const state = columns.init(7, { board: ['11....'], queue: ['123'] });
 * console.log(choose(columns.view(state), columns.legalActions(state), openStream(seedKey(7), 'bot')));
 * // => { type: 'place', column: 2, turns: 2 }
 * ```
 *
 * @category Bots
 */
export const greedy: Bot<ColumnsView, ColumnsAction> = choosingBy(
  1,
  ({ points, heights }, column) => 1000 * points - heights[column],
);

/**
 * The strongest Columns bot, for an attract mode or a rival. It tries every pair of landings of this piece and the
 * next.
 *
 * While there is room it saves blocks for chains, and it aims magic pieces at evil blocks or at the biggest cascade.
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import { columns, demo } from 'stepcade/columns';
 *
 * const entrant = { name: 'demo', bot: demo };
 * const { result } = playGame(columns, { entrant, seed: 7, maxActions: 8 });
 * console.log(result.score); // => 22
 * ```
 *
 * @category Bots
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
