import type { Key, Place, TetrominoAction } from '../model/actions';
import { fits, landingY } from '../model/stack';
import type { Position } from '../model/state';
import type { TetrominoView } from '../model/view';
import { applyTurn, kickFor, spinAt } from '../rules/rotation';
import { checkPlace, outlookOf, searchFor } from './placements';
import { canReach, type Search } from './reachable';

/** In this order, a path turns and shifts before it descends, which is the way least likely to meet an obstacle. */
const KEYS: readonly Key[] = [
  { type: 'rotate', direction: 'cw' },
  { type: 'rotate', direction: 'ccw' },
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

/** The fewest keys after which a hard drop makes the placement, or null if there are none. */
export function keysTo(search: Search, place: Place): Key[] | null {
  if (!canReach(search, place)) return null;
  const name = ({ x, y, rotation, lastMove }: Position) => `${x} ${y} ${rotation} ${search.shape.stems && lastMove}`;
  const seen = new Set([name(search.start)]);
  const paths: { at: Position; keys: Key[] }[] = [{ at: search.start, keys: [] }];
  for (const { at, keys } of paths) {
    if (dropsTo(search, at, place)) return keys;
    for (const key of KEYS) {
      const to = press(search, at, key);
      if (!to || seen.has(name(to))) continue;
      seen.add(name(to));
      paths.push({ at: to, keys: [...keys, key] });
    }
  }
  return null;
}

/**
 * The fewest keys that make a placement if no tick comes between them, ending in a hard drop.
 * Null if it cannot be reached.
 */
export function pathTo(view: TetrominoView, place: Place): TetrominoAction[] | null {
  const outlook = outlookOf(view);
  checkPlace(place);
  const search = outlook && searchFor(outlook, place.hold);
  const keys = search && keysTo(search, place);
  if (!keys) return null;
  const path: TetrominoAction[] = [...keys.map((key) => ({ ...key })), { type: 'hardDrop' }];
  return place.hold ? [{ type: 'hold' }, ...path] : path;
}
