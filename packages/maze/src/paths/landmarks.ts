// Single searches in a maze that is too large for a field to every target: A* with landmarks, after Goldberg and
// Harrelson. Two tiles are at least as far apart as their distances from any third differ, and with a few far-flung
// third tiles that bound keeps a search close to the shortest ways.
import { derivedFrom } from '@stepcade/core/kit';
import { type Buckets, createBuckets, empty, put, take } from './buckets';
import { REMEMBERED_TILES, spread, UNREACHABLE } from './distances';
import { firstHeading, withoutFirstExit } from './headings';
import type { Ways } from './network';

const LANDMARKS = 16;

interface Guide {
  /** For each landmark, the moves to it from every tile. All landmarks are in one part of the maze. */
  readonly landmarks: readonly Uint16Array[];
  /** Room for one search at a time. */
  readonly distances: Uint16Array;
  readonly buckets: Buckets;
}

const guides = new WeakMap<Ways, Guide>();

const recentTargetsOf = derivedFrom((_: Ways) => new Set<number>());

/** Notes that a target is wanted. Once fields have overflowed, only one that is wanted again soon earns a new one. */
export function isWorthAField(ways: Ways, target: number): boolean {
  if (!ways.hasOverflowed || ways.fields.has(target)) return true;
  const recent = recentTargetsOf(ways);
  if (recent.has(target)) return true;
  if (recent.size * ways.exits.length > REMEMBERED_TILES) recent.clear();
  recent.add(target);
  return false;
}

/**
 * Moves to the target, exact for every tile on any shortest way from `from`, and never too low elsewhere. So a walk
 * downhill breaks ties as it would on a whole field. The next search overwrites them.
 */
export function guidedDistances(ways: Ways, target: number, from: number): Uint16Array {
  const { exits, next } = ways;
  const { landmarks, distances, buckets } = guideOf(ways, target);
  distances.fill(UNREACHABLE);
  const isWithLandmarks = (tile: number) => landmarks[0][tile] !== UNREACHABLE;
  if (isWithLandmarks(target) !== isWithLandmarks(from)) return distances;
  // The three that say most about the two ends guide nearly as well as all, and cost far less to ask.
  const unused = [...landmarks];
  const first = takeBest(unused, target, from);
  const second = takeBest(unused, target, from);
  const third = takeBest(unused, target, from);
  const leastMoves = (tile: number) =>
    Math.max(gapIn(first, tile, from), gapIn(second, tile, from), gapIn(third, tile, from));
  distances[target] = 0;
  empty(buckets, leastMoves(target));
  put(buckets, target, leastMoves(target));
  while (buckets.size > 0) {
    const tile = take(buckets);
    if (buckets.key > distances[from]) break;
    const further = distances[tile] + 1;
    for (let rest = exits[tile]; rest !== 0; rest = withoutFirstExit(rest)) {
      const to = next[4 * tile + firstHeading(rest)];
      if (distances[to] <= further) continue;
      distances[to] = further;
      put(buckets, to, further + leastMoves(to));
    }
  }
  return distances;
}

const gapIn = (landmark: Uint16Array, from: number, to: number): number => Math.abs(landmark[from] - landmark[to]);

/** Takes out of a list the landmark that shows two tiles to be furthest apart. */
function takeBest(landmarks: Uint16Array[], from: number, to: number): Uint16Array {
  let best = 0;
  let widest = 0;
  for (let index = 0; index < landmarks.length; index++) {
    const gap = gapIn(landmarks[index], from, to);
    if (gap <= widest) continue;
    best = index;
    widest = gap;
  }
  return landmarks.splice(best, 1)[0];
}

function guideOf(ways: Ways, openTile: number): Guide {
  let guide = guides.get(ways);
  if (!guide) {
    const distances = new Uint16Array(ways.exits.length);
    guide = { landmarks: placeLandmarks(ways, openTile), distances, buckets: createBuckets() };
    guides.set(ways, guide);
  }
  return guide;
}

/** Each landmark is as far as can be from those before it. Where they are changes only the speed of a search. */
function placeLandmarks(ways: Ways, openTile: number): Uint16Array[] {
  const tiles = [furthest(spread(ways, [openTile]))];
  while (tiles.length < LANDMARKS) tiles.push(furthest(spread(ways, tiles)));
  return tiles.map((tile) => spread(ways, [tile]));
}

function furthest(distances: Uint16Array): number {
  const most = distances.reduce((most, moves) => (moves === UNREACHABLE ? most : Math.max(most, moves)), 0);
  return distances.indexOf(most);
}
