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
 * Counts the ways to place a queue of up to 12 pieces under the `guideline` rules, without hold, using the search
 * behind {@link placements}. Equal cells count once whatever the spin, and rows clear.
 *
 * @param board - The bottom rows, as the `board` option takes them.
 * @param kicks - Kick tables in place of the preset's, such as {@link srsPlus} with its 180 turns.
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
