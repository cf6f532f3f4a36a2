// Drawn and random grids, and a plain Dijkstra that shares no code with the real searches.
import { createGrid } from '@stepcade/maze';
import fc from 'fast-check';

/** `#` is a wall, a digit is its own cost, and anything else costs 1. `at` finds a letter. */
export function drawn(picture, options = {}) {
  const rows = picture.trim().split(/\s+/);
  const cost = (x, y) => (rows[y][x] === '#' ? 0 : Number(rows[y][x]) || 1);
  const grid = createGrid({ width: rows[0].length, height: rows.length, cost, ...options });
  const at = (letter) => tilesOf(grid).find(({ x, y }) => rows[y][x] === letter);
  return { grid, at };
}

export function tilesOf({ width, height }) {
  return Array.from({ length: width * height }, (_, tile) => ({ x: tile % width, y: Math.floor(tile / width) }));
}

export const KINDS = [false, true].flatMap((weighted) =>
  [false, true].flatMap((diagonal) => [false, true].map((wrap) => ({ weighted, diagonal, wrap }))),
);

/** Sides of 1 and 2 are where wrapping is odd, and those past 32 where a jump reads several words. */
const SIDES = [1, 2, 3, 4, 5, 6, 7, 9, 12];
const LONG_SIDES = [33, 70];

const side = fc.constantFrom(...SIDES);
const longSide = fc.oneof({ arbitrary: side, weight: 7 }, { arbitrary: fc.constantFrom(...LONG_SIDES), weight: 1 });

/** Grids of one kind as plain data, each with some trips across it, and a change to make after each trip. */
export function plans({ weighted, diagonal, wrap }) {
  const prices = weighted ? fc.constantFrom([1, 2], [3, 3, 3, 4, 7], [1, 90, 255]) : fc.constantFrom([1], [7]);
  const size = fc.oneof(fc.tuple(longSide, side), fc.tuple(side, longSide));
  return fc.tuple(size, prices, fc.constantFrom(0, 3, 10, 20, 35)).chain(([[width, height], prices, wallsIn100]) => {
    const price = fc.constantFrom(...prices);
    const cost = fc.oneof(
      { arbitrary: price, weight: 100 - wallsIn100 },
      { arbitrary: fc.constant(0), weight: wallsIn100 },
    );
    const tile = fc.tuple(fc.nat(width - 1), fc.nat(height - 1)).map(([x, y]) => ({ x, y }));
    const change = fc.tuple(fc.nat(width - 1), fc.nat(height - 1), fc.oneof(price, fc.constant(0)));
    return fc.record({
      shape: fc.constant({ width, height, diagonal, wrap }),
      costs: fc.array(cost, { minLength: width * height, maxLength: width * height }),
      trips: fc.array(fc.record({ from: tile, to: tile, change }), { minLength: 1, maxLength: 10 }),
    });
  });
}

export const gridOf = ({ shape, costs }) => createGrid({ ...shape, cost: (x, y) => costs[y * shape.width + x] });

export function copyOf(grid) {
  const { width, height, diagonal, wrap, costAt } = grid;
  return createGrid({ width, height, diagonal, wrap, cost: costAt });
}

const STEPS = {
  up: [0, -1],
  left: [-1, 0],
  down: [0, 1],
  right: [1, 0],
  upLeft: [-1, -1],
  downLeft: [-1, 1],
  downRight: [1, 1],
  upRight: [1, -1],
};

/** Each move from a tile, in the order that breaks ties. */
export function movesFrom({ width, height, diagonal, wrap, costAt }, from) {
  const moved = (across, down) => {
    const [x, y] = [from.x + across, from.y + down];
    return wrap ? { x: (x + width) % width, y: (y + height) % height } : { x, y };
  };
  const isOpen = ({ x, y }) => x >= 0 && y >= 0 && x < width && y < height && costAt(x, y) > 0;
  return Object.entries(STEPS).flatMap(([direction, [across, down]]) => {
    const isDiagonal = across !== 0 && down !== 0;
    const to = moved(across, down);
    if (isDiagonal && !diagonal) return [];
    if ((across !== 0 && width === 1) || (down !== 0 && height === 1)) return [];
    if (![from, to, moved(across, 0), moved(0, down)].every(isOpen)) return [];
    return [{ ...to, direction, cost: costAt(to.x, to.y) * (isDiagonal ? Math.SQRT2 : 1) }];
  });
}

/** The least cost from one tile to another, or null. */
export function dijkstra(grid, from, to) {
  if (grid.costAt(from.x, from.y) === 0) return null;
  const done = new Set();
  const waiting = [{ ...from, cost: 0 }];
  while (waiting.length > 0) {
    waiting.sort((a, b) => b.cost - a.cost);
    const here = waiting.pop();
    if (here.x === to.x && here.y === to.y) return here.cost;
    if (done.has(here.y * grid.width + here.x)) continue;
    done.add(here.y * grid.width + here.x);
    for (const move of movesFrom(grid, here)) waiting.push({ x: move.x, y: move.y, cost: here.cost + move.cost });
  }
  return null;
}

/** What it costs to walk some tiles, or NaN if one of the steps is no move. */
export function costOfWalk(grid, tiles) {
  let cost = 0;
  for (const [index, { x, y }] of tiles.slice(1).entries()) {
    cost += movesFrom(grid, tiles[index]).find((move) => move.x === x && move.y === y)?.cost;
  }
  return cost;
}
