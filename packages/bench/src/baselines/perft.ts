// Perft as a careful programmer would write it without a flood fill: a bit mask for each row, and a search over single
// positions that starts just above the stack and allocates nothing.
import { type PerftPiece, perftPieces } from './perft-pieces';

const WIDTH = 10;
const HEIGHT = 32;
/** The wall on each side, and the floor. No kick takes a piece's box past them. */
const MARGIN = 4;
const FULL_ROW = (1 << (WIDTH + 2 * MARGIN)) - 1;
const EMPTY_ROW = FULL_ROW ^ (((1 << WIDTH) - 1) << MARGIN);
/** A box that starts this far above the stack can turn freely, so anything higher adds no position. */
const CLEARANCE = 4;

/** A position is one number: five bits for its row, four for its column, and two for its rotation. */
const POSITIONS = 1 << 11;
const positionOf = (x: number, y: number, rotation: number) => (y << 6) | (x << 2) | rotation;
const xOf = (position: number) => (position >> 2) & 15;
const yOf = (position: number) => position >> 6;
const rotationOf = (position: number) => position & 3;

function fits(rows: Int32Array, masks: readonly number[], x: number, y: number): boolean {
  if (x < 0 || x >= WIDTH + MARGIN) return false;
  for (let row = 0; row < masks.length; row++) {
    if ((rows[y + row] & (masks[row] << x)) !== 0) return false;
  }
  return true;
}

/** Returns a search that writes where a piece can land into a list, and says how many places there are. */
function createSearch() {
  const stack = new Uint16Array(POSITIONS);
  // Stamped with the number of the search, so that they are never cleared.
  const seen = new Uint32Array(POSITIONS);
  const landed = new Uint32Array(POSITIONS);
  let stamp = 0;
  let size = 0;

  function visit(rows: Int32Array, piece: PerftPiece, x: number, y: number, rotation: number): boolean {
    if (!fits(rows, piece[rotation].masks, x, y)) return false;
    const position = positionOf(x, y, rotation);
    if (seen[position] !== stamp) stack[size++] = position;
    seen[position] = stamp;
    return true;
  }

  return (rows: Int32Array, piece: PerftPiece, landings: Uint16Array): number => {
    stamp++;
    let count = 0;
    let top = 0;
    while (rows[top] === EMPTY_ROW) top++;
    visit(rows, piece, MARGIN + 3, top - CLEARANCE, 0);
    while (size > 0) {
      const position = stack[--size];
      const x = xOf(position);
      const y = yOf(position);
      const rotation = rotationOf(position);
      const { turns, twin } = piece[rotation];
      visit(rows, piece, x - 1, y, rotation);
      visit(rows, piece, x + 1, y, rotation);
      for (const { to, kicks } of turns) {
        for (const { dx, dy } of kicks) if (visit(rows, piece, x + dx, y + dy, to)) break;
      }
      if (visit(rows, piece, x, y + 1, rotation)) continue;
      const cells = positionOf(x + twin.dx, y + twin.dy, twin.rotation);
      if (landed[cells] !== stamp) landings[count++] = position;
      landed[cells] = stamp;
    }
    return count;
  };
}

/** Writes the rows that there are once a piece has landed and full rows have gone. */
function land(before: Int32Array, piece: PerftPiece, position: number, after: Int32Array): void {
  const { masks } = piece[rotationOf(position)];
  after.set(before);
  for (let row = 0; row < masks.length; row++) {
    if (masks[row] === 0) continue;
    const y = yOf(position) + row;
    after[y] |= masks[row] << xOf(position);
    if (after[y] === FULL_ROW) after.copyWithin(1, 0, y);
  }
}

/** Returns a `perft` for an empty board and a queue of up to five pieces, which cannot reach the top. */
export function createPerft(): (queue: string) => number {
  const pieces = perftPieces();
  const search = createSearch();
  const empty = Int32Array.from({ length: HEIGHT }, (_, y) => (y < HEIGHT - MARGIN ? EMPTY_ROW : FULL_ROW));
  return (queue) => {
    const levels = [...queue].map((letter) => ({
      piece: pieces[letter],
      rows: empty.slice(),
      landings: new Uint16Array(POSITIONS),
    }));
    function count(depth: number): number {
      const { piece, rows, landings } = levels[depth];
      const found = search(rows, piece, landings);
      if (depth === levels.length - 1) return found;
      let nodes = 0;
      for (let index = 0; index < found; index++) {
        land(rows, piece, landings[index], levels[depth + 1].rows);
        nodes += count(depth + 1);
      }
      return nodes;
    }
    return count(0);
  };
}
