// Reads the resting positions, and the spins that each can end with, out of a flood fill.
import type { Place } from '../model/actions';
import { countBits, lowestBit, type Rows } from '../model/stack';
import type { Position } from '../model/state';
import type { Shape, Well } from '../model/well';
import { kickFor, kicksOf, type Spin, spinAt, turned } from '../rules/rotation';
import { filled, flood, reachedAt, restingAt, steeredAt } from './flood';

/** A piece on a stack, before any key. */
export interface Search {
  readonly well: Well;
  readonly rows: Rows;
  readonly shape: Shape;
  readonly start: Readonly<Position>;
}

/** The resting positions in a row, less those whose cells another rotation covers for more points. */
function distinctAt(shape: Shape, y: number, rotation: number): number {
  let columns = restingAt(y, rotation);
  if (columns === 0) return 0;
  for (const twin of shape.betterTwins[rotation]) {
    columns &= ~restingAt(y + shape.orientations[rotation].bottom - shape.orientations[twin].bottom, twin);
  }
  return columns;
}

/** How many different sets of cells the piece can come to rest in. */
export function countReachable({ well, rows, shape, start }: Search): number {
  flood(well, rows, shape, start);
  let count = 0;
  for (let rotation = 0; rotation < shape.orientations.length; rotation++) {
    for (let y = filled.top; y <= filled.bottom; y++) count += countBits(distinctAt(shape, y, rotation));
  }
  return count;
}

/** One `place` for each set of cells and, if `withSpins`, each kind of spin: by rotation, then row, then column. */
export function listReachable(search: Search, withSpins: boolean): Place[] {
  const { well, rows, shape, start } = search;
  flood(well, rows, shape, start);
  const places: Place[] = [];
  for (let rotation = 0; rotation < shape.orientations.length; rotation++) {
    for (let y = filled.top; y <= filled.bottom; y++) {
      for (let columns = distinctAt(shape, y, rotation); columns !== 0; columns &= columns - 1) {
        const x = lowestBit(columns) - shape.orientations[rotation].left;
        for (const spin of withSpins ? spinsAt(search, x, y, rotation) : NO_SPIN) {
          places.push(spin ? { type: 'place', x, y, rotation, spin } : { type: 'place', x, y, rotation });
        }
      }
    }
  }
  return places;
}

export function canReach(search: Search, { x, y, rotation, spin }: Place): boolean {
  const { well, rows, shape, start } = search;
  if (rotation >= shape.orientations.length) return false;
  flood(well, rows, shape, start);
  return (
    has(restingAt(y, rotation), x + shape.orientations[rotation].left) &&
    spinsAt(search, x, y, rotation).includes(spin ?? null)
  );
}

const has = (columns: number, column: number) => column >= 0 && column < 31 && ((columns >> column) & 1) === 1;

const NO_SPIN: readonly Spin[] = [null];
const SPINS: readonly Spin[] = [null, 'mini', 'full'];

/** The kinds of spin that a resting position can be reached with. Few have three corners, so those go one by one. */
function spinsAt(search: Search, x: number, y: number, rotation: number): readonly Spin[] {
  const { well, rows, shape } = search;
  if (!shape.stems || !spinAt(well, rows, shape, { x, y, rotation, lastMove: 'turn' })) return NO_SPIN;
  const spins = lastMovesTo(search, x, y, rotation).map((lastMove) =>
    spinAt(well, rows, shape, { x, y, rotation, lastMove }),
  );
  return SPINS.filter((spin) => spins.includes(spin));
}

function lastMovesTo({ well, rows, shape, start }: Search, x: number, y: number, rotation: number) {
  const moves: Position['lastMove'][] = [];
  const column = x + shape.orientations[rotation].left;
  const beside = steeredAt(y, rotation);
  if (has(reachedAt(y - 1, rotation), column) || has(beside, column - 1) || has(beside, column + 1))
    moves.push('other');
  if (start.x === x && start.y === y && start.rotation === rotation) moves.push(start.lastMove);
  for (const turn of ['cw', 'ccw'] as const) {
    const before = turned(rotation, turn === 'cw' ? 'ccw' : 'cw');
    for (const kick of kicksOf(shape, before, turn)) {
      const from: Position = { x: x - kick.x, y: y - kick.y, rotation: before, lastMove: 'other' };
      const wasThere = has(steeredAt(from.y, before), from.x + shape.orientations[before].left);
      if (wasThere && kickFor(well, rows, shape, from, turn) === kick) moves.push(kick.long ? 'kick' : 'turn');
    }
  }
  return moves;
}
