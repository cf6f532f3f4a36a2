import type { Bot } from '@stepcade/core';
import type { TetrominoAction } from '../../model/actions';
import type { TetrominoView } from '../../model/view';
import { shapeOf } from '../../model/well';
import { type Outlook, outlookOf } from '../../search/placements';
import { tableFor } from '../../versus/model/attack-tables';
import { rowsFor } from '../../versus/rules/attack';
import { columnsOf } from '../columns';
import { carefulPlacement } from './careful';
import type { Plan } from './plan';
import { bestPlacement } from './search';
import { type Contest, MOST_ROOM, settingOf } from './setting';

const UNOPPOSED: Contest = { waiting: 0, mostRising: 0, attackOf: (clear) => rowsFor(clear, tableFor('guideline')) };

/**
 * The strongest attacking bot: a beam search through the next queue and the hold, for T-spins, back-to-back clears,
 * combos and perfect clears.
 *
 * It plays for the most garbage sent by the `guideline` attack table. That needs four-cell shapes, two or more next
 * pieces, a well of at least 8 by 12 and a stack of at most 24 rows; otherwise it only survives. It counts positions,
 * not time, so it plays the same on every machine, and it is much slower than {@link bcts}.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { planner, tetromino } from 'stepcade/tetromino';
 *
 * // A slot for a T-spin double.
 * const board = ['####......', '###...####', '####.#####'];
 * const state = tetromino.init(1, { preset: 'guideline', board, queue: 'T', rules: { previews: 2 } });
 * const choose = planner();
 * const stream = openStream(seedKey(1), 'bot');
 * console.log(choose(tetromino.view(state), tetromino.legalActions(state), stream));
 * // => { type: 'place', x: 4, y: 18, rotation: 2, spin: 'full' }
 * ```
 *
 * @category Bots
 */
export const planner: Bot<TetrominoView, TetrominoAction> = () => (view, legal) => plan(view, legal, UNOPPOSED);

export function plan(view: TetrominoView, legal: readonly TetrominoAction[], contest: Contest): TetrominoAction {
  const outlook = outlookOf(view);
  const places = legal.filter((action) => action.type === 'place');
  if (view.delay) return { type: 'tick', n: view.delay.ticks };
  if (!outlook || places.length === 0) return legal[0] ?? { type: 'tick' };
  const attack = canAttack(view, outlook)
    ? bestPlacement(settingOf(view, outlook, contest), startOf(view, outlook, contest), places)
    : null;
  return attack ?? carefulPlacement(outlook, places, view.next);
}

function canAttack({ next }: TetrominoView, { well, rows }: Outlook): boolean {
  const areTetrominoes = well.shapes.every(({ orientations }) => orientations[0].cells.length === 4);
  const isRoomy = well.width >= 8 && well.height >= 12;
  return areTetrominoes && isRoomy && next.length >= 2 && rows.length <= MOST_ROOM;
}

function startOf({ hold, combo, backToBack }: TetrominoView, { well, rows }: Outlook, { waiting }: Contest): Plan {
  return {
    first: null,
    columns: columnsOf(rows, well.width),
    hold: hold === null ? null : shapeOf(well, hold),
    next: 0,
    combo,
    backToBack,
    waiting,
    risen: 0,
    urgency: 1,
    earned: 0,
    worth: 0,
  };
}
