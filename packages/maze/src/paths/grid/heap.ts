// A binary heap of tiles, lowest key first, in typed arrays that grow as needed and are used again.

export interface Heap {
  keys: Float64Array;
  tiles: Int32Array;
  size: number;
}

const FIRST_CAPACITY = 64;

export const createHeap = (): Heap => ({
  keys: new Float64Array(FIRST_CAPACITY),
  tiles: new Int32Array(FIRST_CAPACITY),
  size: 0,
});

export function push(heap: Heap, tile: number, key: number): void {
  if (heap.size === heap.keys.length) grow(heap);
  rise(heap, heap.size++, tile, key);
}

/** Takes out a tile with the lowest key. The heap must not be empty. */
export function pop(heap: Heap): number {
  const { keys, tiles } = heap;
  const first = tiles[0];
  const last = --heap.size;
  const key = keys[last];
  let hole = 0;
  for (let child = 1; child < last; child = 2 * hole + 1) {
    // Adding the comparison saves a branch that no processor can predict. `last` is still there to be read.
    child += Number(keys[child + 1] < keys[child]);
    if (keys[child] >= key) break;
    keys[hole] = keys[child];
    tiles[hole] = tiles[child];
    hole = child;
  }
  keys[hole] = key;
  tiles[hole] = tiles[last];
  return first;
}

/** A new tile passes its equals, so that a search follows one of many equally good ways instead of all. */
function rise({ keys, tiles }: Heap, from: number, tile: number, key: number): void {
  let hole = from;
  while (hole > 0) {
    const parent = (hole - 1) >> 1;
    if (keys[parent] < key) break;
    keys[hole] = keys[parent];
    tiles[hole] = tiles[parent];
    hole = parent;
  }
  keys[hole] = key;
  tiles[hole] = tile;
}

function grow(heap: Heap): void {
  const { keys, tiles, size } = heap;
  heap.keys = new Float64Array(2 * size);
  heap.tiles = new Int32Array(2 * size);
  heap.keys.set(keys);
  heap.tiles.set(tiles);
}
