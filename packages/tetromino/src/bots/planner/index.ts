import type { Bot } from '@stepcade/core';
import type { TetrominoAction } from '../../model/actions';
import type { TetrominoView } from '../../model/view';
import { shapeOf } from '../../model/well';
import { type Outlook, outlookOf } from '../../search/placements';
import { tableFor } from '../../versus/model/attack-tables';
import { rowsFor } from '../../versus/rules/attack-of';
import { columnsOf } from '../columns';
import { carefulPlacement } from './careful';
import type { Plan } from './plan';
import { bestPlacement } from './search';
import { type Contest, MOST_ROOM, settingOf } from './setting';

const UNOPPOSED: Contest = { waiting: 0, mostRising: 0, attackOf: (clear) => rowsFor(clear, tableFor('guideline')) };

/**
 * Looks through the preview and the hold, and builds T-spins and back-to-back fours, for the most rows sent by the
 * guideline table. Where the preview, the shapes or the well do not allow that, it only keeps the stack low.
 * It counts positions and not time, so it plays the same on every machine.
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import { planner, tetromino } from 'stepcade/tetromino';
 *
 * const entrant = { name: 'planner', bot: planner };
 * const { result } = playGame(tetromino, { entrant, seed: 1, config: { preset: 'guideline' }, maxActions: 20 });
 * console.log(result.score);
 * ```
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
