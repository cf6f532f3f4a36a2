// Finds everywhere that keys can take a piece, a whole row of positions at a time. For each row and rotation, a mask
// has a bit for each column that the piece's left edge can be in. Allocating the masks would cost more than a
// fill does, so all fills share them, and each can be read only until the next.
import { TALLEST } from '../model/options';
import { MOST_EXTRA_ROWS, SHAPE_SIZE } from '../model/rule-set';
import { flip, freeColumns, type Rows } from '../model/stack';
import type { Position } from '../model/state';
import type { Shape, Well } from '../model/well';
import { kicksOf, type Turn, turned } from '../rules/rotation';

const ROWS_ABOVE = MOST_EXTRA_ROWS + 3 * SHAPE_SIZE;
const SLOTS = 4 * (ROWS_ABOVE + TALLEST + 3 * SHAPE_SIZE);

/** Where the piece fits. */
const free = new Int32Array(SLOTS);
/** Where it can get to, a final hard drop included. */
const reached = new Int32Array(SLOTS);
/** Where it can get to and still take a key. */
const steered = new Int32Array(SLOTS);

const slot = (y: number, rotation: number) => 4 * (y + ROWS_ABOVE) + rotation;

/** The first and last rows in which a fill reached anything. */
export interface Fill {
  top: number;
  bottom: number;
}

const maskAt = (fill: Fill, masks: Int32Array, y: number, rotation: number) =>
  y < fill.top || y > fill.bottom ? 0 : masks[slot(y, rotation)];

export const reachedAt = (fill: Fill, y: number, rotation: number): number => maskAt(fill, reached, y, rotation);
export const steeredAt = (fill: Fill, y: number, rotation: number): number => maskAt(fill, steered, y, rotation);
export const restingAt = (fill: Fill, y: number, rotation: number): number =>
  reachedAt(fill, y, rotation) & ~free[slot(y + 1, rotation)];

/** Whether a mask has a column, which may be outside the well. */
export const hasColumn = (columns: number, column: number): boolean =>
  column >= 0 && column < 31 && ((columns >> column) & 1) === 1;

/** The lowest row in which no turn of a piece can touch the stack. */
const skyOf = (well: Well, rows: Rows, shape: Shape) => flip(well, rows.length) - shape.depth - shape.kickDown;

/** Whether a piece in row y can get to every column and rotation above the stack. */
export function isInOpenSky(well: Well, rows: Rows, shape: Shape, y: number): boolean {
  const { softDrop, extraRows } = well.rules;
  return (
    y <= skyOf(well, rows, shape) &&
    y - SHAPE_SIZE >= -extraRows &&
    shape.sweep <= well.width &&
    (softDrop || shape.kickUp + shape.kickDown === 0)
  );
}

export function flood(well: Well, rows: Rows, shape: Shape, start: Readonly<Position>): Fill {
  const { softDrop, extraRows } = well.rules;
  const { orientations, kickUp, kickDown } = shape;
  const rotations = orientations.length;

  // In open sky every column and rotation can be reached, so the fill can begin just above the stack.
  const isOpen = isInOpenSky(well, rows, shape, start.y);
  const firstY = isOpen ? skyOf(well, rows, shape) : start.y;
  const top = isOpen || kickUp === 0 ? firstY : -extraRows - SHAPE_SIZE;

  let prepared = top - kickUp - 1;
  let bottom = firstY;
  // Until some place is found that no straight drop gets to, no move or turn can add one.
  let sheltered = 0;
  // The rows in which the last row's moves and turns added positions.
  const touched: Fill = { top, bottom };
  for (let y = firstY; y <= bottom; y++) {
    // Rows are worked out only as the fill comes near them: most of a tall stack is never reached.
    while (prepared <= y + kickDown) {
      prepared++;
      for (let rotation = 0; rotation < rotations; rotation++) {
        const at = slot(prepared, rotation);
        free[at] = freeColumns(well, rows, orientations[rotation], prepared);
        steered[at] = prepared < top ? free[at] : 0;
        reached[at] = isOpen && prepared <= firstY ? free[at] : 0;
        if (isOpen && softDrop && prepared > firstY) reached[at] = reached[at - 4] & free[at];
        if (reached[at] !== 0) bottom = Math.max(bottom, prepared);
        sheltered |= free[at] & ~reached[at];
      }
    }
    if (y === start.y && !isOpen)
      reached[slot(y, start.rotation)] |= 1 << (start.x + orientations[start.rotation].left);

    touched.top = y + 1;
    touched.bottom = bottom;
    for (let rotation = 0; rotation < rotations; rotation++) {
      const at = slot(y, rotation);
      if (sheltered === 0) steered[at] = reached[at];
      if (reached[at] === steered[at]) continue;
      reached[at] = slide(reached[at], free[at]);
      const fresh = reached[at] & ~steered[at];
      steered[at] = reached[at];
      if (softDrop) reach(touched, y + 1, rotation, fresh & free[at + 4]);
      if (rotations === 1) continue;
      turn(touched, shape, y, rotation, 'cw', fresh);
      turn(touched, shape, y, rotation, 'ccw', fresh);
      if (shape.flips) turn(touched, shape, y, rotation, '180', fresh);
    }
    bottom = touched.bottom;
    y = touched.top - 1; // back up if a turn opened something in this row or a higher one
  }

  if (!softDrop) bottom = dropStraight(well, rows, shape, top, bottom, prepared);
  return { top, bottom };
}

function reach(touched: Fill, y: number, rotation: number, columns: number): void {
  const at = slot(y, rotation);
  if ((columns & ~reached[at]) === 0) return;
  reached[at] |= columns;
  if (y < touched.top) touched.top = y;
  if (y > touched.bottom) touched.bottom = y;
}

/** Spreads positions left and right as far as the way is free. */
function slide(columns: number, open: number): number {
  let spread = columns;
  for (let before = 0; spread !== before && spread !== open; ) {
    before = spread;
    spread |= ((spread << 1) | (spread >> 1)) & open;
  }
  return spread;
}

const shifted = (columns: number, by: number) => (by >= 0 ? columns << by : columns >> -by);

/** Turns all these positions at once. Each takes the first kick that fits it, and tries no later one. */
function turn(touched: Fill, shape: Shape, y: number, from: number, direction: Turn, columns: number): void {
  const to = turned(from, direction);
  const kicks = kicksOf(shape, from, direction);
  const edge = shape.orientations[to].left - shape.orientations[from].left;
  for (let index = 0, left = columns; left !== 0 && index < kicks.length; index++) {
    const kick = kicks[index];
    const arrived = shifted(left, edge + kick.x) & free[slot(y + kick.y, to)];
    reach(touched, y + kick.y, to, arrived);
    left &= ~shifted(arrived, -edge - kick.x);
  }
}

/** Without soft drops, a piece takes no more keys once it starts to fall. Returns the last row reached. */
function dropStraight(well: Well, rows: Rows, shape: Shape, top: number, bottom: number, prepared: number): number {
  for (let y = top; ; y++) {
    let falling = 0;
    for (let rotation = 0; rotation < shape.orientations.length; rotation++) {
      const below = slot(y + 1, rotation);
      if (y >= prepared) {
        free[below] = freeColumns(well, rows, shape.orientations[rotation], y + 1);
        reached[below] = steered[below] = 0;
      }
      reached[below] |= reached[below - 4] & free[below];
      falling |= reached[below];
    }
    if (falling === 0 && y >= bottom) return y;
  }
}
