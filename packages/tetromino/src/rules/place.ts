// The `place` action.
import { accept, reject } from '@stepcade/core/kit';
import type { Place } from '../model/actions';
import type { TetrominoEvent } from '../model/events';
import { fits, landingY } from '../model/stack';
import { copyState, type Playing, type Position, type Result } from '../model/state';
import type { Well } from '../model/well';
import { isInOpenSky } from '../search/flood';
import { keysTo, press } from '../search/path';
import { type Outlook, searchFor } from '../search/placements';
import { canReach, type Search } from '../search/reachable';
import { dropY, visibleRows } from './collision';
import { endDelay } from './delay';
import { descend } from './gravity';
import { hold, holdRefusal } from './hold';
import { lock } from './locking';
import { award, dropPoints } from './scoring';

export function outlookOfState(well: Well, state: Playing): Outlook {
  const canHold = holdRefusal(well, state) === null;
  const swap = canHold ? (state.table.hold ?? (state.table.showNext ? state.table.queue[0] : null)) : null;
  return { well, rows: visibleRows(well, state), piece: state.piece, swap };
}

export function place(well: Well, state: Playing, target: Place): Result {
  const search = searchFor(outlookOfState(well, state), target.hold);
  if (!search) return reject(state, holdRefusal(well, state) ?? 'unreachable');
  if (!isStraightDrop(search, target) && !canReach(search, target)) return reject(state, 'unreachable');

  const held = target.hold ? hold(well, state) : null;
  if (held && !held.state.piece) return held; // a hidden block was in the way of the new piece
  const next = held ? (held.state as Playing) : copyState(state);
  const events: TetrominoEvent[] = held ? [...held.events] : [];
  const { piece } = next;
  const fromY = piece.y;
  if (state.config.hidden) {
    Object.assign(piece, feelTheWay(search, next, target));
  } else {
    piece.x = target.x;
    piece.y = target.y;
    piece.rotation = target.rotation;
    piece.lastMove = target.spin === undefined ? 'other' : target.spin === 'full' ? 'kick' : 'turn';
  }
  dropAndLock(well, next, fromY, events);
  // A placement takes no time, so a bot that only places need never tick.
  if (next.table.delay) endDelay(well, next, events);
  return accept(next, events);
}

/** Whether the piece is in open sky, and can drop straight there. Most placements can, and it saves a flood fill. */
function isStraightDrop({ well, rows, shape, start }: Search, { x, y, rotation, spin }: Place): boolean {
  if (spin !== undefined || rotation >= shape.orientations.length) return false;
  const piece = shape.orientations[rotation];
  const isAbove = start.y < y && isInOpenSky(well, rows, shape, start.y) && fits(well, rows, piece, x, start.y);
  return isAbove && landingY(well, rows, piece, x, start.y) === y;
}

/** Follows the path that the view suggests until a hidden block stops it. */
function feelTheWay(seen: Search, state: Playing, target: Place): Position {
  const real = { ...seen, rows: state.table.rows };
  let at: Position = state.piece;
  for (const key of keysTo(seen, target) ?? []) {
    const to = press(real, at, key);
    if (!to) break;
    at = to;
  }
  return at;
}

export function hardDrop(well: Well, state: Playing): Result {
  if (well.rules.hardDrop === false) return reject(state, 'not-in-rules');
  const next = copyState(state);
  const events: TetrominoEvent[] = [];
  dropAndLock(well, next, next.piece.y, events);
  return accept(next, events);
}

/** Drops the piece and locks it, as a hard drop that began in row `fromY`. */
function dropAndLock(well: Well, state: Playing, fromY: number, events: TetrominoEvent[]): void {
  const { piece } = state;
  const y = dropY(well, state.table.rows, state);
  const points = award(state, dropPoints(state, y, true));
  events.push({ type: 'dropped', hard: true, rows: Math.max(0, y - fromY), points });
  descend(piece, y);
  lock(well, state, events);
}
