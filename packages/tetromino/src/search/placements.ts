import { isKnownAction, membersOf, parseAction, requireView } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { actions, type Place } from '../model/actions';
import { type Rows, rowsFromText } from '../model/stack';
import type { Piece } from '../model/state';
import type { TetrominoView } from '../model/view';
import { type Cell, cellsAt, makeWell, type Shape, shapeOf, type Well } from '../model/well';
import { enteringPiece } from '../rules/entry';
import { addReachable, type Search, SPINS } from './reachable';

/** All that the player knows that bears on where the piece can go. */
export interface Outlook {
  readonly well: Well;
  readonly rows: Rows;
  readonly piece: Pick<Piece, 'shape' | 'x' | 'y' | 'rotation' | 'lastMove' | 'lowest'>;
  /** The shape that a hold would bring in, if one is allowed and that shape is shown. */
  readonly swap: string | null;
}

export function outlookOf(view: TetrominoView): Outlook | null {
  requireView(view, 'board');
  if (!view.piece) return null;
  return {
    well: makeWell(view),
    rows: rowsFromText(view.above.length > 0 ? [...view.above, ...view.board] : view.board),
    piece: view.piece,
    swap: view.canHold ? (view.hold ?? view.next[0] ?? null) : null,
  };
}

/** The piece that a placement moves: the one in play, or the one that a hold brings in. */
export function searchFor({ well, rows, piece, swap }: Outlook, hold = false): Search | null {
  const start = hold ? swap && enteringPiece(well, rows, swap) : piece;
  return start ? { well, rows, shape: shapeOf(well, start.shape), start } : null;
}

/** Adds every placement to a list, and returns that. */
export function listPlacements<Other = never>(outlook: Outlook, list: (Place | Other)[] = []): (Place | Other)[] {
  const direct = searchFor(outlook) as Search;
  const held = searchFor(outlook, true);
  if (held?.shape !== direct.shape) {
    addReachable(list, direct);
    if (held) addReachable(list, held, true);
    return list;
  }

  // The hold brings in the same shape, so many placements are there twice. The one that falls further pays more.
  const fall = (place: Place) => Math.max(0, place.y - (place.hold ? held.start.y : outlook.piece.lowest));
  const best = new Map<number, Place>();
  for (const place of addReachable(addReachable<never>([], direct), held, true)) {
    const key = outcomeOf(held.shape, place);
    const rival = best.get(key);
    if (!rival || fall(place) > fall(rival)) best.set(key, place);
  }
  list.push(...best.values());
  return list;
}

/** A number that placements of a shape share if they fill the same cells with the same kind of spin. */
function outcomeOf({ orientations, forms }: Shape, { x, y, rotation, spin }: Place): number {
  const { left, bottom } = orientations[rotation];
  return (((y + bottom) * 32 + x + left) * 4 + forms[rotation]) * 3 + SPINS.indexOf(spin ?? null);
}

/**
 * A `place` action for each resting position that keys can reach, with tucks, spins and holds, in a stable order.
 * Of those with the same cells and the same kind of spin, only the best-scoring is listed.
 */
export function placements(view: TetrominoView): Place[] {
  const outlook = outlookOf(view);
  return outlook ? listPlacements(outlook) : [];
}

const members = membersOf(actions);

export function checkPlace(place: Place): void {
  if (!isKnownAction(members, place)) parseAction(members, place);
  if (place.type !== 'place') fail('invalid-action', 'type', `expected place, got "${place.type}"`);
}

/** The cells that one of a view's placements would fill. */
export function cellsOf(view: TetrominoView, place: Place): Cell[] {
  requireView(view, 'board');
  checkPlace(place);
  const letter = place.hold ? (view.hold ?? view.next[0]) : view.piece?.shape;
  const orientation = letter ? shapeOf(makeWell(view), letter).orientations[place.rotation] : undefined;
  if (!orientation) fail('invalid-argument', 'place', 'the view shows no piece that it could be for');
  return cellsAt(orientation, place.x, place.y);
}
