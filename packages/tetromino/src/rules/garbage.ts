import { openStream, type Random } from '@stepcade/core';
import { accept, fail, reject } from '@stepcade/core/kit';
import type { TetrominoEvent } from '../model/events';
import { paintFromText } from '../model/paint';
import { rowsFromText } from '../model/stack';
import { copyState, type Dig, type Playing, type Result, type State } from '../model/state';
import type { Well } from '../model/well';
import { canShift } from './collision';
import { garbageRows } from './goal';
import { endGame } from './locking';

export function addGarbage(well: Well, state: State, count: number, hole: number): Result {
  const { width } = well;
  if (hole >= width) fail('invalid-action', 'hole', `expected a column from 0 to ${width - 1}, got ${hole}`);
  if (!state.config.garbage) return reject(state, 'not-in-rules');
  const next = copyState(state);
  const events: TetrominoEvent[] = [];
  pushRows(well, next, count, hole, events);
  return accept(next, events);
}

/** Pushes rows in from below, and lifts the piece, if one is in play, no further than it must. False if that ends the game. */
function pushRows(well: Well, state: State, count: number, hole: number, events: TetrominoEvent[]): boolean {
  const { width, height, rules } = well;
  const { table, piece } = state;
  const lines = Array.from({ length: count }, () => `${'#'.repeat(hole)}.`.padEnd(width, '#'));
  table.rows = [...rowsFromText(lines), ...table.rows];
  table.paint = [...paintFromText(well, lines), ...table.paint];

  let lifted = 0;
  while (piece && lifted <= count && !canShift(well, table.rows, state as Playing, 0, -lifted)) lifted++;
  events.push({ type: 'garbage', rows: count, hole, lifted: Math.min(lifted, count) });
  // Lifted with the stack, the piece is clear of it, so only the ceiling can have stopped it.
  if (lifted > count || table.rows.length > height + (rules.topOut === 'wholePiece' ? rules.extraRows : 0)) {
    endGame(state, 'garbage', events);
    return false;
  }
  if (piece && lifted > 0) {
    piece.y -= lifted;
    piece.lastMove = 'other';
  }
  return true;
}

/** Raises a dig race's garbage, between two pieces, until enough is shown. False if that ends the game. */
export function raiseDig(well: Well, state: State, shown: number, events: TetrominoEvent[]): boolean {
  state.piece = null;
  for (let missing = shown - garbageRows(state); missing > 0; missing--) {
    const before = state.table.dig as Dig;
    if (before.rows === 0) break;
    const random = openStream(state.key, 'dig', before.drawn);
    const hole = otherColumn(well.width, before.hole, random);
    state.table.dig = { rows: before.rows - 1, hole, drawn: random.position };
    if (!pushRows(well, state, 1, hole, events)) return false;
  }
  return true;
}

export const otherColumn = (width: number, column: number, random: Random): number =>
  (column + 1 + random.int(width - 1)) % width;
