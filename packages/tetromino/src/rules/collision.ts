// The piece in play against a stack, which is the real one or the one that the player sees.

import { HIDDEN, rowText } from '../model/paint';
import { fits, landingY, type Rows, rowsFromText } from '../model/stack';
import { isOver, type Piece, type Playing, type State } from '../model/state';
import { type Orientation, shapeOf, type Well } from '../model/well';

export const orientationOf = (well: Well, piece: Piece): Orientation =>
  shapeOf(well, piece.shape).orientations[piece.rotation];

export function canShift(well: Well, rows: Rows, { piece }: Playing, dx: number, dy: number): boolean {
  return fits(well, rows, orientationOf(well, piece), piece.x + dx, piece.y + dy);
}

/** The y at which it comes to rest if it falls straight down. */
export function dropY(well: Well, rows: Rows, { piece }: Playing): number {
  return landingY(well, rows, orientationOf(well, piece), piece.x, piece.y);
}

/** The stack as the player sees it, from the top of the stack down. Hidden blocks show once the game is over. */
export function visibleLines(well: Well, state: State): string[] {
  const lines: string[] = [];
  for (let row = state.table.rows.length - 1; row >= 0; row--) {
    const line = rowText(well, state.table.paint, row);
    lines.push(state.config.hidden ? line.replaceAll(HIDDEN, isOver(state) ? '#' : '.') : line);
  }
  return lines;
}

/** What is legal is worked out from these, or the list of legal actions would give hidden blocks away. */
export const visibleRows = (well: Well, state: State): Rows =>
  state.config.hidden ? rowsFromText(visibleLines(well, state)) : state.table.rows;
