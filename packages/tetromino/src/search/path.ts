import type { Place, TetrominoAction } from '../model/actions';
import { fits, landingY } from '../model/stack';
import type { Position } from '../model/state';
import type { TetrominoView } from '../model/view';
import { applyTurn, kickFor, spinAt } from '../rules/rotation';
import { checkPlace, outlookOf, searchFor } from './placements';
import { canReach, type Search } from './reachable';

type Key = Extract<TetrominoAction, { type: 'rotate' | 'move' | 'softDrop' }>;

/** In this order, a path turns and shifts before it descends, which is the way least likely to meet an obstacle. */
const KEYS: readonly Key[] = [
  { type: 'rotate', direction: 'cw' },
  { type: 'rotate', direction: 'ccw' },
  { type: 'rotate', direction: '180' },
  { type: 'move', direction: 'left' },
  { type: 'move', direction: 'right' },
  { type: 'softDrop' },
];

/** Where a key takes a piece, or null if it is blocked. */
export function press({ well, rows, shape }: Search, from: Readonly<Position>, key: Key): Position | null {
  const to: Position = { x: from.x, y: from.y, rotation: from.rotation, lastMove: 'other' };
  if (key.type === 'rotate') {
    const kick = shape.orientations.length > 1 && kickFor(well, rows, shape, from, key.direction);
    if (!kick) return null;
    applyTurn(to, key.direction, kick);
    return to;
  }
  if (key.type === 'move') to.x += key.direction === 'left' ? -1 : 1;
  else if (well.rules.softDrop) to.y++;
  else return null;
  return fits(well, rows, shape.orientations[to.rotation], to.x, to.y) ? to : null;
}

function dropsTo({ well, rows, shape }: Search, from: Readonly<Position>, place: Place): boolean {
  if (from.x !== place.x || from.rotation !== place.rotation) return false;
  if (landingY(well, rows, shape.orientations[from.rotation], from.x, from.y) !== place.y) return false;
  return (from.y === place.y ? spinAt(well, rows, shape, from) : null) === (place.spin ?? null);
}

/** A position, and the last key of the shortest way to it. */
interface Visit {
  readonly at: Position;
  readonly key: Key | null;
  readonly before: Visit | null;
}

const LAST_MOVES = { other: 0, turn: 1, kick: 2 };
/** More than any pivot is above or left of the well, or than any well is wide. */
const MARGIN = 64;

/** One number for each position. Only for a shape that can spin does the last move set two apart. */
function numberOf({ shape }: Search, { x, y, rotation, lastMove }: Position): number {
  const cell = (y + MARGIN) * 2 * MARGIN + x + MARGIN;
  return (cell * 4 + rotation) * 3 + (shape.stems ? LAST_MOVES[lastMove] : 0);
}

function keysOf(last: Visit): Key[] {
  const keys: Key[] = [];
  for (let visit: Visit | null = last; visit?.key; visit = visit.before) keys.push(visit.key);
  return keys.reverse();
}

/** The fewest keys after which a hard drop makes the placement, or null if there are none. */
export function keysTo(search: Search, place: Place): Key[] | null {
  if (!canReach(search, place)) return null;
  const seen = new Set([numberOf(search, search.start)]);
  const visits: Visit[] = [{ at: search.start, key: null, before: null }];
  for (const visit of visits) {
    if (dropsTo(search, visit.at, place)) return keysOf(visit);
    for (const key of KEYS) {
      const at = press(search, visit.at, key);
      if (!at || seen.has(numberOf(search, at))) continue;
      seen.add(numberOf(search, at));
      visits.push({ at, key, before: visit });
    }
  }
  return null;
}

/** What takes the piece from the end of these keys down to its place, and locks it if a key can. */
function keysToLock(search: Search, keys: readonly Key[], place: Place): TetrominoAction[] {
  const { hardDrop, softDrop, softDropLocks } = search.well.rules;
  if (hardDrop !== false) return [{ type: 'hardDrop' }];
  if (!softDrop) return [];
  const { y } = keys.reduce((at, key) => press(search, at, key) as Position, search.start);
  return Array(place.y - y + (softDropLocks ? 1 : 0)).fill({ type: 'softDrop' });
}

/**
 * Finds the fewest key presses that make a placement, to animate a bot or to check finesse.
 *
 * Each column moved and each row of soft drop counts as one press. The path holds only if no tick comes between them.
 *
 * @param view - What `tetromino.view` returned.
 * @param place - The placement to reach, usually one of that view's {@link placements}.
 * @returns The actions in order, or null if the piece cannot get there. They end in a hard drop or, where the rules
 * have none, in soft drops. If neither locks a piece, gravity is left to.
 * @throws `invalid-argument`, if `view` is not a view; `invalid-action`, if `place` is malformed.
 *
 * @example
 * ```ts
 * import { pathTo, tetromino } from 'stepcade/tetromino';
 *
 * const view = tetromino.view(tetromino.init(1, { preset: 'guideline', queue: 'T' }));
 * const keys = pathTo(view, { type: 'place', x: 2, y: 18, rotation: 1 });
 * console.log(keys?.map(({ type }) => type));
 * // => [ 'rotate', 'move', 'move', 'hardDrop' ]
 * ```
 *
 * @category Move generation
 */
export function pathTo(view: TetrominoView, place: Place): TetrominoAction[] | null {
  const outlook = outlookOf(view);
  checkPlace(place);
  const search = outlook && searchFor(outlook, place.hold);
  const keys = search && keysTo(search, place);
  if (!keys) return null;
  const path: TetrominoAction[] = [...keys, ...keysToLock(search, keys, place)].map((key) => ({ ...key }));
  return place.hold ? [{ type: 'hold' }, ...path] : path;
}
