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
 * Lists every position where the piece can lock, tucks, T-spins and holds included: the move generator for bots.
 *
 * Of placements with the same cells and the same kind of spin, only the best-scoring is listed. None holds into a piece
 * that is not shown. {@link cellsOf} gives a placement's cells, and {@link pathTo} its keys.
 *
 * @param view - What `tetromino.view` returned.
 * @returns Actions for `tetromino.step`, in a stable order. There are none during an entry delay or once the game is
 * over.
 * @throws `invalid-argument`, if `view` is not a view.
 *
 * @example
 * ```ts
 * import { placements, tetromino } from 'stepcade/tetromino';
 *
 * // A slot for a T-spin double.
 * const board = ['####......', '###...####', '####.#####'];
 * const state = tetromino.init(1, { preset: 'guideline', board, queue: 'TO' });
 *
 * const spins = placements(tetromino.view(state)).filter(({ spin }) => spin === 'full');
 * const lines = spins.map((place) => tetromino.view(tetromino.step(state, place).state).lines);
 * console.log(Math.max(...lines)); // => 2
 * ```
 *
 * @category Move generation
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

/**
 * Gives the cells that a placement would fill, to evaluate it or to draw a hint.
 *
 * @param view - What `tetromino.view` returned.
 * @param place - One of that view's {@link placements}. Whether it can be reached is not checked.
 * @returns The cells, before any row clears.
 * @throws `invalid-action`, if `place` is malformed; `invalid-argument`, if `view` is not a view, or shows no piece
 * that `place` could be for.
 *
 * @example
 * ```ts
 * import { cellsOf, placements, tetromino } from 'stepcade/tetromino';
 *
 * const view = tetromino.view(tetromino.init(1, { queue: 'O' }));
 * const [first] = placements(view);
 * console.log(cellsOf(view, first));
 * // => [ { x: 0, y: 22 }, { x: 1, y: 22 }, { x: 0, y: 23 }, { x: 1, y: 23 } ]
 * ```
 *
 * @category Move generation
 */
export function cellsOf(view: TetrominoView, place: Place): Cell[] {
  requireView(view, 'board');
  checkPlace(place);
  const letter = place.hold ? (view.hold ?? view.next[0]) : view.piece?.shape;
  const orientation = letter ? shapeOf(makeWell(view), letter).orientations[place.rotation] : undefined;
  if (!orientation) fail('invalid-argument', 'place', 'the view shows no piece that it could be for');
  return cellsAt(orientation, place.x, place.y);
}
