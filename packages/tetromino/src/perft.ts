import { validate } from '@stepcade/core';
import { text } from '@stepcade/core/internal';
import { parseConfig } from './config';
import { enteringPiece } from './entry';
import { type Field, fieldOf, shapeOf } from './field';
import { countLandings, listLandings } from './landings';
import { topsOut } from './locking';
import { type Rows, removeFullRows, rowsFromText, withPiece } from './well';

/** Each piece multiplies the work by about 25. An empty board takes minutes at 8, but a cramped one goes deeper. */
const DEEPEST = 12;

/**
 * Counts the ways to place a queue of up to 12 pieces under the `guideline` rules, without hold, using the search
 * behind {@link placements}. Equal cells count once whatever the spin, and rows clear.
 *
 * @param board - The bottom rows, as the `board` option takes them.
 */
export function perft(queue: string, board: readonly string[] = []): number {
  validate(text(0, DEEPEST), queue, 'invalid-argument', 'queue');
  const config = parseConfig({ preset: 'guideline', queue, board });
  return queue === '' ? 1 : count(fieldOf(config), rowsFromText(config.board), queue, 0);
}

function count(field: Field, rows: Rows, queue: string, depth: number): number {
  const start = enteringPiece(field, rows, queue[depth]);
  if (!start) return 0;
  const shape = shapeOf(field, start.shape);
  const search = { field, rows, shape, start };
  if (depth === queue.length - 1) return countLandings(search);
  let nodes = 0;
  for (const { x, y, rotation } of listLandings(search, false)) {
    const after = withPiece(field, rows, shape.orientations[rotation], x, y);
    removeFullRows(field, after);
    if (!topsOut(field, shape.orientations[rotation], y, after.length)) nodes += count(field, after, queue, depth + 1);
  }
  return nodes;
}
