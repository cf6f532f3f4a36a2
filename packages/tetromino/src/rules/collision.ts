// The piece in play against a stack, which is the real one or the one that the player sees.

import { fits, landingY, type Rows } from '../model/stack';
import type { Piece, Playing } from '../model/state';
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
