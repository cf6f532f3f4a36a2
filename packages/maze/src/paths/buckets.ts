// Dial's queue of tiles, for integer keys that never fall and never leap far: a ring with one stack for each key.
// Unlike a heap it compares nothing. The stacks are linked lists in typed arrays, whose entries are used again.

export interface Buckets {
  /** The newest entry with each key, at the key's place in the ring. */
  readonly tops: Int32Array;
  tiles: Int32Array;
  /** For each entry, the one under it in its stack or among the spare ones. */
  under: Int32Array;
  /** The first of the entries that were taken out. */
  spare: number;
  /** How many entries have ever been used. */
  used: number;
  size: number;
  /** The key of the tile that was taken last. None that waits has a lower one. */
  key: number;
}

/** More than a key can leap. A step on a grid adds at most the cost of two tiles, which is 510. */
const RING = 512;
const NONE = -1;
const FIRST_CAPACITY = 64;

const placeOf = (key: number): number => key & (RING - 1);

export const createBuckets = (): Buckets => ({
  tops: new Int32Array(RING),
  tiles: new Int32Array(FIRST_CAPACITY),
  under: new Int32Array(FIRST_CAPACITY),
  spare: NONE,
  used: 0,
  size: 0,
  key: 0,
});

/** Takes every tile out, ready for keys from `firstKey` up. */
export function empty(buckets: Buckets, firstKey: number): void {
  buckets.tops.fill(NONE);
  buckets.key = firstKey;
  buckets.spare = NONE;
  buckets.used = 0;
  buckets.size = 0;
}

export function put(buckets: Buckets, tile: number, key: number): void {
  const entry = buckets.spare === NONE ? newEntry(buckets) : spareEntry(buckets);
  buckets.tiles[entry] = tile;
  buckets.under[entry] = buckets.tops[placeOf(key)];
  buckets.tops[placeOf(key)] = entry;
  buckets.size++;
}

/** Takes out the newest tile with the lowest key. There must be one. */
export function take(buckets: Buckets): number {
  const { tops, under } = buckets;
  while (tops[placeOf(buckets.key)] === NONE) buckets.key++;
  const place = placeOf(buckets.key);
  const entry = tops[place];
  tops[place] = under[entry];
  under[entry] = buckets.spare;
  buckets.spare = entry;
  buckets.size--;
  return buckets.tiles[entry];
}

function spareEntry(buckets: Buckets): number {
  const entry = buckets.spare;
  buckets.spare = buckets.under[entry];
  return entry;
}

function newEntry(buckets: Buckets): number {
  const { tiles, under, used } = buckets;
  if (used === tiles.length) {
    buckets.tiles = new Int32Array(2 * used);
    buckets.under = new Int32Array(2 * used);
    buckets.tiles.set(tiles);
    buckets.under.set(under);
  }
  return buckets.used++;
}
