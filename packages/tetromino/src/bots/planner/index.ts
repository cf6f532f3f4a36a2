import type { Bot } from '@stepcade/core';
import type { TetrominoAction } from '../../model/actions';
import type { TetrominoView } from '../../model/view';
import { shapeOf } from '../../model/well';
import { type Outlook, outlookOf } from '../../search/placements';
import { tableFor } from '../../versus/model/attack-tables';
import { rowsFor } from '../../versus/rules/attack-of';
import { carefulPlacement } from './careful';
import { columnsOf } from './columns';
import type { Plan } from './plan';
import { bestPlacement } from './search';
import { type Contest, MOST_ROOM, settingOf } from './setting';

const BEAM_WIDTH = 100;
const UNOPPOSED: Contest = { waiting: 0, mostRising: 0, attackOf: (clear) => rowsFor(clear, tableFor('guideline')) };

/**
 * Looks through the preview and the hold, and builds T-spins and back-to-back fours. Where the rules show too little
 * for that, or the shapes or the well do not suit it, it only keeps the stack low.
 */
export const planner: Bot<TetrominoView, TetrominoAction> = () => (view, legal) => plan(view, legal, UNOPPOSED);

export function plan(
  view: TetrominoView,
  legal: readonly TetrominoAction[],
  contest: Contest,
  width = BEAM_WIDTH,
): TetrominoAction {
  const outlook = outlookOf(view);
  const places = legal.filter((action) => action.type === 'place');
  if (!outlook || places.length === 0) return legal.find(({ type }) => type === 'tick') ?? legal[0];
  const attack = canAttack(view, outlook)
    ? bestPlacement(settingOf(view, outlook, contest), startOf(view, outlook, contest), places, width)
    : null;
  return attack ?? carefulPlacement(outlook, places, view.next);
}

function canAttack({ next }: TetrominoView, { well, rows }: Outlook): boolean {
  const areTetrominoes = well.shapes.every(({ orientations }) => orientations[0].cells.length === 4);
  return areTetrominoes && next.length >= 2 && well.width >= 6 && well.height >= 12 && rows.length <= MOST_ROOM;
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
    earned: 0,
    worth: 0,
  };
}
