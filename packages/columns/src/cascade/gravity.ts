// Brings a board to rest: falling past holes and onto fixed blocks, refilling, and sliding.
import { describe } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { type Block, type Cell, type Fall, type Grid, indexOf, lastRow, settleGrid } from './grid';
import type { Rules } from './options';
import { dropPairs, hasPairs, pairedCells, partOrphans } from './pairs';
import { isKind } from './read-options';
import { createTracker, type Tracker } from './tracks';

/** Whether a cell holds a block that can fall, slide or be swapped. */
export const isLoose = ({ holes, fixed }: Rules, kind: number): boolean =>
  kind !== 0 && !holes.includes(kind) && !fixed.includes(kind);

/** Whether blocks just fall straight to the floor or onto others, and none enters. */
export const onlyFalls = (rules: Rules): boolean =>
  rules.holes.length + rules.fixed.length === 0 && !rules.slide && !rules.refill && !hasPairs(rules);

/**
 * Moves every block as far as it goes, in place, and reports what the options ask for, if anything. `onSlides` hears how
 * many blocks slid after each pass over the board. Where blocks only fall, no gap may be below row `bottom`.
 */
export function bringToRest(
  grid: Grid,
  rules: Rules,
  onSlides?: (count: number) => void,
  bottom = lastRow(grid),
): Movement | undefined {
  if (onlyFalls(rules)) {
    const falls = settleGrid(grid, bottom, rules.falls);
    return falls && { falls };
  }
  const tracker = createTracker(grid, rules);
  partOrphans(grid, rules);
  do {
    const paired = pairedCells(grid, rules);
    for (let x = 0; x < grid.width; x++) {
      for (let y = grid.height - 1; y >= 0; ) y = settleShaft(grid, rules, tracker, paired, { x, y });
    }
  } while (dropPairs(grid, rules, tracker));
  if (rules.slide) slideAll(grid, rules, tracker, onSlides);
  return tracker.report();
}

/**
 * Lets the blocks fall in one column, from `bottom` up to the next fixed or paired block, and returns the row above that.
 * With no such block, it fills the gaps from the top.
 */
function settleShaft(
  grid: Grid,
  rules: Rules,
  tracker: Tracker,
  paired: ReadonlyMap<number, number>,
  { x, y: bottom }: Cell,
): number {
  // The gaps that a block from above would reach, the lowest first.
  const gaps: number[] = [];
  let top = 0;
  for (let y = bottom; y >= 0; y--) {
    const at = indexOf(grid, x, y);
    const kind = grid.cells[at];
    if (rules.holes.includes(kind)) continue;
    if (rules.fixed.includes(kind) || paired.has(at)) return y - 1;
    top = y;
    if (kind === 0) {
      gaps.push(at);
    } else if (gaps.length > 0) {
      tracker.move(at, gaps.shift() as number);
      gaps.push(at);
    }
  }
  refillGaps(grid, rules, tracker, { x, y: top }, gaps);
  return -1;
}

function refillGaps(grid: Grid, rules: Rules, tracker: Tracker, { x, y: top }: Cell, gaps: readonly number[]): void {
  if (!rules.refill) return;
  const entry = indexOf(grid, x, top);
  for (const gap of gaps) {
    const kind = rules.refill(x, top);
    if (!isKind(kind) || !isLoose(rules, kind) || kind in rules.joined) {
      fail(
        'invalid-option',
        'refill',
        `expected the kind of a block that can fall by itself, got ${describe(kind)} at x ${x}, y ${top}`,
      );
    }
    tracker.enter(entry, kind);
    if (gap !== entry) tracker.move(entry, gap);
  }
}

/**
 * Offers each gap a block diagonally, from the bottom row up and from left to right, until none takes one. Both columns
 * settle after each slide, so a gap that is left is always one that nothing can fall into.
 */
function slideAll(grid: Grid, rules: Rules, tracker: Tracker, onSlides?: (count: number) => void): void {
  const { width, height, cells } = grid;
  const isSource = (x: number, y: number) => x >= 0 && x < width && isLoose(rules, cells[indexOf(grid, x, y)]);
  // A pass looks only at the cells that a slide has disturbed, or a slow trickle would cost a whole board each time.
  const disturbed = Array.from({ length: height + 1 }, () => new Uint32Array((width >> 5) + 1).fill(0xffff_ffff));
  function disturb(x: number, y: number): void {
    if (x >= 0) disturbed[y][x >> 5] |= 1 << x;
  }

  function offer(x: number, y: number): boolean {
    if (x >= width || cells[indexOf(grid, x, y)] !== 0) return false;
    const side = isSource(x - 1, y - 1) ? x - 1 : x + 1;
    if (!isSource(side, y - 1)) return false;
    const landing = lowestGap(grid, rules, x, y);
    tracker.move(indexOf(grid, side, y - 1), indexOf(grid, x, y));
    if (landing > y) tracker.move(indexOf(grid, x, y), indexOf(grid, x, landing));
    disturb(side, closeGap(grid, rules, tracker, side, y - 1));
    disturb(x - 1, landing + 1);
    disturb(x + 1, landing + 1);
    return true;
  }

  for (let slides = 1; slides > 0; onSlides?.(slides)) {
    slides = 0;
    for (let y = height - 1; y > 0; y--) {
      const row = disturbed[y];
      for (let word = 0; word < row.length; word++) {
        for (let bits = row[word] | 0; bits !== 0; bits &= bits - 1) {
          const bit = bits & -bits;
          if (offer(32 * word + 31 - Math.clz32(bit), y)) slides++;
          else row[word] &= ~bit;
        }
      }
    }
  }
}

/** Lets the blocks above a new gap in a settled column fall into it, and returns the row that this leaves empty or refills. */
function closeGap(grid: Grid, rules: Rules, tracker: Tracker, x: number, bottom: number): number {
  let gap = bottom;
  for (let y = bottom - 1; y >= 0; y--) {
    const kind = grid.cells[indexOf(grid, x, y)];
    if (rules.holes.includes(kind)) continue;
    if (!isLoose(rules, kind)) return gap;
    tracker.move(indexOf(grid, x, y), indexOf(grid, x, gap));
    gap = y;
  }
  refillGaps(grid, rules, tracker, { x, y: gap }, [indexOf(grid, x, gap)]);
  return gap;
}

/** The row to which a block would fall from `y`. */
function lowestGap(grid: Grid, { holes }: Rules, x: number, y: number): number {
  let lowest = y;
  for (let below = y + 1; below < grid.height; below++) {
    const kind = grid.cells[indexOf(grid, x, below)];
    if (kind === 0) lowest = below;
    else if (!holes.includes(kind)) break;
  }
  return lowest;
}

/**
 * A block that moved diagonally at least once. `x` and `y` are where it came to rest.
 *
 * @category Cascade results
 */
export interface Slide extends Block {
  /** Waypoints to animate it along in straight lines: where it started, each turn, and where it came to rest. */
  readonly path: readonly Cell[];
}

/**
 * A new block from the option `refill`. `x` and `y` are where it came to rest.
 *
 * @category Cascade results
 */
export interface Refill extends Block {
  /** Waypoints to animate it along: the top cell where it entered, each turn, and where it came to rest. */
  readonly path: readonly Cell[];
}

/**
 * How the blocks of a board moved to rest. No block is in two of these lists, so all can be animated at once.
 *
 * @category Cascade results
 */
export interface Movement {
  /** With the option `falls`, the blocks that fell straight down: column by column, the lowest first. */
  readonly falls?: readonly Fall[];
  /** With the options `falls` and `slide`, the blocks that slid diagonally, in the same order. */
  readonly slides?: readonly Slide[];
  /** With the option `refill`, the new blocks, in the order in which they entered. */
  readonly refills?: readonly Refill[];
}
