import { validate } from '@stepcade/core';
import { text } from '@stepcade/core/internal';
import { tetromino } from '../engine';
import type { Config } from '../model/options';
import type { KickTable } from '../model/rule-set';
import { type Rows, removeFullRows, rowsFromText, withPiece } from '../model/stack';
import { shapeOf, type Well, wellOf } from '../model/well';
import { enteringPiece } from '../rules/entry';
import { topsOut } from '../rules/locking';
import { addReachable, countReachable } from './reachable';

/** Each piece multiplies the work by about 25. An empty board takes minutes at 8, but a cramped one goes deeper. */
const DEEPEST = 12;

/**
 * Counts the ways to place a queue of pieces, as perft does in chess, to test or benchmark a move generator.
 *
 * It uses the search behind {@link placements}, under the `guideline` rules without hold. Rows clear, and placements
 * that fill the same cells count once, whatever their spin. Each piece multiplies the work by about 25.
 *
 * @param queue - The letters of up to 12 pieces, in order, such as `'IOL'`.
 * @param board - The starting stack, as in {@link TetrominoOptions.board}. Empty by default.
 * @param kicks - Wall kicks to use in place of SRS, such as {@link srsPlus}.
 * @returns The number of sequences of placements, or 1 for an empty queue.
 * @throws `invalid-argument`, if `queue` is not text or is too long; `invalid-option`, for an unknown letter or a
 * malformed `board` or `kicks`.
 *
 * @example
 * ```ts
 * import { perft } from 'stepcade/tetromino';
 *
 * console.log(perft('I'), perft('IO')); // => 17 153
 * ```
 *
 * @category Move generation
 */
export function perft(queue: string, board: readonly string[] = [], kicks?: readonly KickTable[]): number {
  validate(text(0, DEEPEST), queue, 'invalid-argument', 'queue');
  const rules = { kicks, tSpins: false }; // a spin fills no other cells, so it is no other node
  const config = tetromino.parseConfig({ preset: 'guideline', queue, board, rules }) as Config;
  return queue === '' ? 1 : count(wellOf(config), rowsFromText(config.board), queue, 0);
}

function count(well: Well, rows: Rows, queue: string, depth: number): number {
  const start = enteringPiece(well, rows, queue[depth]);
  if (!start) return 0;
  const shape = shapeOf(well, start.shape);
  const search = { well, rows, shape, start };
  if (depth === queue.length - 1) return countReachable(search);
  let nodes = 0;
  for (const { x, y, rotation } of addReachable<never>([], search)) {
    const after = withPiece(well, rows, shape.orientations[rotation], x, y);
    removeFullRows(well, after);
    if (!topsOut(well, shape.orientations[rotation], y, after.length)) nodes += count(well, after, queue, depth + 1);
  }
  return nodes;
}
