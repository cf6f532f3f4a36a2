import type { Random } from '@stepcade/core';
import { describe } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { colourOf, findColourMatches, WILD } from './colours';
import { isLoose } from './gravity';
import { type Board, type Grid, readBoard, writeBoard } from './grid';
import { firstInPlay, sideSteps } from './matches';
import type { CascadeOptions, Rules } from './options';
import { createProbe } from './probe';
import { isKind, readOptions } from './read-options';
import { swapsIn } from './swaps';

/** The first deals are left to chance, which favours no pattern. Later ones start from a swap that is laid out. */
const FAIR_DEALS = 4;
/** All the deals together may try this many blocks, and more for each cell. One deal may take a share of them. */
const TRIES = { atLeast: 100_000, perCell: 30, share: 1 / 8 };
const MOST_DEALS = 500;

/**
 * Generates a match-three level: fills the empty cells of a board so that nothing matches yet, and at least one swap
 * would.
 *
 * To reshuffle a board with no moves left, set its gems to 0 and deal again.
 *
 * @param shape - A board with 0 in each cell to fill. Its other cells, such as holes and crates, are kept.
 * @param kinds - The kinds to deal, none of them in `holes` or `fixed`. With diagonal lines, a large board needs four.
 * @param random - A stream from {@link core!openStream | openStream}. The same seed and position give the same board.
 * @param options - The game's rules, as for {@link resolveCascade}.
 * @returns A new, full board.
 * @throws `invalid-argument`, if an argument is malformed, `shape` already has a match, or no such board is found, as
 * with too few kinds or cells; `invalid-option`, if an option is malformed; `too-large`, past 256 by 256.
 *
 * @example
 * ```ts
 * import { type CascadeOptions, dealBoard } from 'stepcade/columns';
 * import { openStream, seedKey } from 'stepcade/core';
 *
 * const rules: CascadeOptions = { directions: ['horizontal', 'vertical'], holes: [9] };
 * const shape = [
 *   [9, 0, 0, 9],
 *   [0, 0, 0, 0],
 *   [0, 0, 0, 0],
 * ];
 * console.log(dealBoard(shape, [1, 2, 3, 4], openStream(seedKey(1), 'gems'), rules));
 * // => [ [ 9, 2, 1, 9 ], [ 2, 3, 3, 2 ], [ 1, 1, 2, 3 ] ]
 * ```
 *
 * @category Match-three
 */
export function dealBoard(
  shape: Board,
  kinds: readonly number[],
  random: Random,
  options?: CascadeOptions,
): number[][] {
  const rules = readOptions(options);
  const empty = readBoard(shape);
  checkArguments(empty, rules, kinds, random);
  const allTries = TRIES.atLeast + TRIES.perCell * empty.cells.length;
  for (let deal = 0, tries = 0; deal < MOST_DEALS && tries < allTries; deal++) {
    const grid = { ...empty, cells: empty.cells.slice() };
    if (deal >= FAIR_DEALS) laySwap(grid, rules, random.pick(kinds), random);
    const filling = fill(grid, rules, kinds, random, allTries * TRIES.share);
    if (filling.isFull && findColourMatches(grid, rules).length === 0 && swapsIn(grid, rules).length > 0) {
      return writeBoard(grid);
    }
    tries += filling.tries + grid.cells.length; // setting a deal up visits every cell
  }
  return fail(
    'invalid-argument',
    'kinds',
    'found no way to deal these with no match and a swap; try more kinds or cells',
  );
}

function checkArguments(grid: Grid, rules: Rules, kinds: readonly number[], random: Random): void {
  const isDealable = (kind: number) => isKind(kind) && isLoose(rules, kind) && !(kind in rules.joined);
  if (!Array.isArray(kinds) || kinds.length === 0) {
    fail('invalid-argument', 'kinds', `expected a list of kinds, got ${describe(kinds)}`);
  }
  for (const kind of kinds) {
    if (!isDealable(kind)) fail('invalid-argument', 'kinds', `expected blocks that can move, got ${describe(kind)}`);
  }
  if (typeof random?.shuffle !== 'function') {
    fail('invalid-argument', 'random', `expected what openStream returns, got ${describe(random)}`);
  }
  for (const { cells } of findColourMatches(grid, rules)) {
    fail('invalid-argument', 'shape', `it has a match already, at x ${cells[0].x}, y ${cells[0].y}`);
  }
}

const isCell = ({ width, height }: Grid, at: number) =>
  at >= 0 && at % (width + 1) < width && at < height * (width + 1);

const gapsIn = (grid: Grid) => [...grid.cells.keys()].filter((at) => isCell(grid, at) && grid.cells[at] === 0);

/** Gives each gap a kind that makes no match, in reading order, and goes back a gap where none is left. */
function fill(grid: Grid, rules: Rules, kinds: readonly number[], random: Random, mostTries: number) {
  const { colours, isMatched } = createProbe(grid, rules);
  const gaps = gapsIn(grid);
  /** For each gap so far, the kinds that it has yet to try. */
  const untried: number[][] = [];
  let filled = 0;
  let tries = 0;
  for (; filled >= 0 && filled < gaps.length && tries < mostTries; tries++) {
    const at = gaps[filled];
    untried[filled] ??= random.shuffle(kinds);
    const kind = untried[filled].pop() ?? 0;
    grid.cells[at] = kind;
    colours[at] = colourOf(rules, kind);
    if (kind === 0) {
      untried.pop();
      filled--;
    } else if (!isMatched(at)) {
      filled++;
    }
  }
  return { isFull: filled === gaps.length, tries };
}

/** Puts in all the blocks of a match but one, and that one in a neighbour of its place. It may well come to nothing. */
function laySwap(grid: Grid, rules: Rules, kind: number, random: Random): void {
  const { cells } = grid;
  const { colours, ways, spread } = createProbe(grid, rules);
  const inPlay = [...cells.keys()].filter((at) => isCell(grid, at) && at >= firstInPlay(grid, rules));
  const movable = inPlay.filter((at) => cells[at] === 0 || isLoose(rules, cells[at]));
  if (movable.length === 0 || ways.length === 0) return;
  const target = random.pick(movable);
  const source = target + random.pick(sideSteps(grid));
  const canJoin = (at: number) =>
    isCell(grid, at) && (cells[at] === 0 || colours[at] === colourOf(rules, kind) || colours[at] === WILD);
  const match = spread(target, random.shuffle(random.pick(ways)), rules.minimum, (at) => at !== source && canJoin(at));
  if (match.length < rules.minimum || !canJoin(source)) return;
  for (const at of [source, ...match.slice(1)]) cells[at] ||= kind;
}
