import { fits, isSolid, type Rows } from '../model/stack';
import type { Position } from '../model/state';
import type { Kick, Shape, Well } from '../model/well';

export type Turn = 'cw' | 'ccw' | '180';
export type Spin = 'mini' | 'full' | null;

export const TURNS = ['cw', 'ccw', '180'] as const;

/** In clockwise quarter turns. */
const quartersOf = (turn: Turn) => (turn === 'cw' ? 1 : turn === 'ccw' ? 3 : 2);

export const turned = (rotation: number, turn: Turn): number => (rotation + quartersOf(turn)) & 3;

/** The rotation from which a turn leads to this one. */
export const unturned = (rotation: number, turn: Turn): number => (rotation - quartersOf(turn)) & 3;

export function kicksOf(shape: Shape, rotation: number, turn: Turn): readonly Kick[] {
  const orientation = shape.orientations[rotation];
  return turn === 'cw' ? orientation.cw : turn === 'ccw' ? orientation.ccw : orientation.half;
}

/** The first offset at which the turned piece fits, or null if the turn is blocked. */
export function kickFor(well: Well, rows: Rows, shape: Shape, from: Readonly<Position>, turn: Turn): Kick | null {
  const orientation = shape.orientations[turned(from.rotation, turn)];
  const kicks = kicksOf(shape, from.rotation, turn);
  for (let at = 0; at < kicks.length; at++) {
    if (fits(well, rows, orientation, from.x + kicks[at].x, from.y + kicks[at].y)) return kicks[at];
  }
  return null;
}

export function applyTurn(position: Position, turn: Turn, kick: Kick): void {
  position.x += kick.x;
  position.y += kick.y;
  position.rotation = turned(position.rotation, turn);
  position.lastMove = kick.long ? 'kick' : 'turn';
}

/**
 * A T-spin is a T whose last move was a turn, with three of the four corners round its centre filled.
 * It is full if both corners that it points at are filled, or if the kick carried it 1 by 2.
 */
export function spinAt(well: Well, rows: Rows, shape: Shape, position: Readonly<Position>): Spin {
  const { x, y, rotation, lastMove } = position;
  if (!shape.stems || lastMove === 'other') return null;
  const stem = shape.stems[rotation];
  const cornersBeside = (alongX: number, alongY: number) =>
    Number(isSolid(well, rows, alongX + stem.y, alongY + stem.x)) +
    Number(isSolid(well, rows, alongX - stem.y, alongY - stem.x));
  const front = cornersBeside(x + stem.x, y + stem.y);
  if (front + cornersBeside(x - stem.x, y - stem.y) < 3) return null;
  return front === 2 || lastMove === 'kick' ? 'full' : 'mini';
}
