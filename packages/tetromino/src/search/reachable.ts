// Reads the resting positions, and the spins that each can end with, out of a flood fill.
import type { Place } from '../model/actions';
import { countBits, lowestBit, type Rows, withoutLowestBit } from '../model/stack';
import type { Position } from '../model/state';
import type { Shape, Well } from '../model/well';
import { kickFor, kicksOf, type Spin, spinAt, TURNS, unturned } from '../rules/rotation';
import { type Fill, flood, hasColumn, reachedAt, restingAt, steeredAt } from './flood';

/** A piece on a stack, before any key. */
export interface Search {
  readonly well: Well;
  readonly rows: Rows;
  readonly shape: Shape;
  readonly start: Readonly<Position>;
}

/** The resting positions in a row, less those whose cells another rotation covers for more points. */
function distinctAt(fill: Fill, shape: Shape, y: number, rotation: number): number {
  let columns = restingAt(fill, y, rotation);
  if (columns === 0) return 0;
  const twins = shape.betterTwins[rotation];
  for (let at = 0; at < twins.length; at++) {
    const twin = twins[at];
    columns &= ~restingAt(fill, y + shape.orientations[rotation].bottom - shape.orientations[twin].bottom, twin);
  }
  return columns;
}

/** How many different sets of cells the piece can come to rest in. */
export function countReachable({ well, rows, shape, start }: Search): number {
  const fill = flood(well, rows, shape, start);
  let count = 0;
  for (let rotation = 0; rotation < shape.orientations.length; rotation++) {
    for (let y = fill.top; y <= fill.bottom; y++) count += countBits(distinctAt(fill, shape, y, rotation));
  }
  return count;
}

/** Adds a `place` for each set of cells and each kind of spin, by rotation, then row, then column. Returns the list. */
export function addReachable<Other>(list: (Place | Other)[], search: Search, hold = false): (Place | Other)[] {
  const { well, rows, shape, start } = search;
  const fill = flood(well, rows, shape, start);
  for (let rotation = 0; rotation < shape.orientations.length; rotation++) {
    for (let y = fill.top; y <= fill.bottom; y++) {
      for (let columns = distinctAt(fill, shape, y, rotation); columns !== 0; columns = withoutLowestBit(columns)) {
        const x = lowestBit(columns) - shape.orientations[rotation].left;
        const spins = spinsAt(fill, search, x, y, rotation);
        for (let at = 0; at < spins.length; at++) list.push(placeAt(x, y, rotation, spins[at], hold));
      }
    }
  }
  return list;
}

/** Each form is spelled out: an object made by a spread is many times slower, both to make and to read. */
function placeAt(x: number, y: number, rotation: number, spin: Spin, hold: boolean): Place {
  if (spin) return hold ? { type: 'place', x, y, rotation, spin, hold } : { type: 'place', x, y, rotation, spin };
  return hold ? { type: 'place', x, y, rotation, hold } : { type: 'place', x, y, rotation };
}

export function canReach(search: Search, { x, y, rotation, spin }: Place): boolean {
  const { well, rows, shape, start } = search;
  if (rotation >= shape.orientations.length) return false;
  const fill = flood(well, rows, shape, start);
  return (
    hasColumn(restingAt(fill, y, rotation), x + shape.orientations[rotation].left) &&
    spinsAt(fill, search, x, y, rotation).includes(spin ?? null)
  );
}

const NO_SPIN: readonly Spin[] = [null];
export const SPINS: readonly Spin[] = [null, 'mini', 'full'];

/** The kinds of spin that a resting position can be reached with. Few have three corners, so those go one by one. */
function spinsAt(fill: Fill, search: Search, x: number, y: number, rotation: number): readonly Spin[] {
  const { well, rows, shape } = search;
  if (!shape.stems || !spinAt(well, rows, shape, { x, y, rotation, lastMove: 'turn' })) return NO_SPIN;
  const spins = lastMovesTo(fill, search, x, y, rotation).map((lastMove) =>
    spinAt(well, rows, shape, { x, y, rotation, lastMove }),
  );
  return SPINS.filter((spin) => spins.includes(spin));
}

function lastMovesTo(fill: Fill, { well, rows, shape, start }: Search, x: number, y: number, rotation: number) {
  const moves: Position['lastMove'][] = [];
  const column = x + shape.orientations[rotation].left;
  const beside = steeredAt(fill, y, rotation);
  if (
    hasColumn(reachedAt(fill, y - 1, rotation), column) ||
    hasColumn(beside, column - 1) ||
    hasColumn(beside, column + 1)
  )
    moves.push('other');
  if (start.x === x && start.y === y && start.rotation === rotation) moves.push(start.lastMove);
  for (const turn of TURNS) {
    const before = unturned(rotation, turn);
    for (const kick of kicksOf(shape, before, turn)) {
      const from: Position = { x: x - kick.x, y: y - kick.y, rotation: before, lastMove: 'other' };
      const wasThere = hasColumn(steeredAt(fill, from.y, before), from.x + shape.orientations[before].left);
      if (wasThere && kickFor(well, rows, shape, from, turn) === kick) moves.push(kick.long ? 'kick' : 'turn');
    }
  }
  return moves;
}
