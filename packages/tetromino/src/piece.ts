// The piece in play against a stack, which is the real one or the one that the player sees.
import { type Field, type Orientation, shapeOf } from './field';
import type { Piece, Playing } from './state';
import { fits, landingY, type Rows } from './well';

export const orientationOf = (field: Field, piece: Piece): Orientation =>
  shapeOf(field, piece.shape).orientations[piece.rotation];

export function canShift(field: Field, rows: Rows, { piece }: Playing, dx: number, dy: number): boolean {
  return fits(field, rows, orientationOf(field, piece), piece.x + dx, piece.y + dy);
}

/** The y at which it comes to rest if it falls straight down. */
export function dropY(field: Field, rows: Rows, { piece }: Playing): number {
  return landingY(field, rows, orientationOf(field, piece), piece.x, piece.y);
}
