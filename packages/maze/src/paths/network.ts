// A layout worked out into tables. A tile is one number here, y × width + x.
import { describe } from '@stepcade/core/internal';
import { derivedFrom, fail } from '@stepcade/core/kit';
import { isSolid, type Layout, type Tile } from '../model/layout';
import type { Field } from './distances';
import { onlyExit, STEP_X, STEP_Y, withExits } from './headings';

/**
 * A pellet for the eater to eat, and its tile.
 *
 * @category Playing the maze chase
 */
export interface Candy extends Tile {
  /** Whether it is a super-candy (a power pellet), which makes the monsters edible. */
  readonly super: boolean;
}

/** The ways round a maze, for those who may use doors or for those who may not. */
export interface Ways {
  /** For each tile, a bit for each heading that leads somewhere. */
  readonly exits: Uint8Array;
  /** The tile that lies one way from another, at 4 × tile + heading. It wraps round the edges. */
  readonly next: Int32Array;
  /** Distance fields that have been begun, by their target. */
  readonly fields: Map<number, Field>;
  /** Whether there have ever been too many fields to remember. */
  hasOverflowed: boolean;
  /** Room for one search at a time. The largest maze has 65,536 tiles, so a tile fits in 16 bits. */
  readonly queue: Uint16Array;
}

export interface Network {
  readonly layout: Layout;
  /** Each tile's coordinates, frozen so that paths and views can share them. */
  readonly points: readonly Tile[];
  readonly open: Ways;
  readonly throughDoors: Ways;
  readonly candies: readonly Candy[];
  /** For each tile, its index among the candies, or -1. */
  readonly candyAt: Int32Array;
}

export const indexOf = ({ width }: Layout, { x, y }: Tile): number => y * width + x;

/** The index of a tile that a caller gave. */
export function requireTile(layout: Layout, tile: Tile, path: string): number {
  const { x, y } = tile ?? {};
  if (Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < layout.width && y < layout.height) {
    return indexOf(layout, tile);
  }
  const problem = `expected a tile of the ${layout.width} by ${layout.height} maze, got x ${describe(x)}, y ${describe(y)}`;
  return fail('invalid-argument', path, problem);
}

export const networkOf = derivedFrom((layout: Layout): Network => {
  const marks = layout.tiles.join('');
  const points = Array.from(marks, (_, tile) =>
    Object.freeze({ x: tile % layout.width, y: Math.floor(tile / layout.width) }),
  );
  const next = neighboursIn(layout, points);
  const candies: Candy[] = [];
  const candyAt = new Int32Array(marks.length).fill(-1);
  points.forEach((point, tile) => {
    if (marks[tile] !== '.' && marks[tile] !== 'o') return;
    candyAt[tile] = candies.length;
    candies.push(Object.freeze({ ...point, super: marks[tile] === 'o' }));
  });
  const open = waysIn(marks, next, (mark) => !isSolid(mark) && mark !== '-');
  const throughDoors = waysIn(marks, next, (mark) => !isSolid(mark));
  return { layout, points, open, throughDoors, candies, candyAt };
});

function neighboursIn({ width, height }: Layout, points: readonly Tile[]): Int32Array {
  const next = new Int32Array(4 * points.length);
  points.forEach(({ x, y }, tile) => {
    for (let heading = 0; heading < 4; heading++) {
      const toX = (x + STEP_X[heading] + width) % width;
      const toY = (y + STEP_Y[heading] + height) % height;
      next[4 * tile + heading] = toY * width + toX;
    }
  });
  return next;
}

function waysIn(marks: string, next: Int32Array, canEnter: (mark: string) => boolean): Ways {
  const exits = new Uint8Array(marks.length);
  for (let tile = 0; tile < marks.length; tile++) {
    if (isSolid(marks[tile])) continue;
    for (let heading = 0; heading < 4; heading++) {
      const to = next[4 * tile + heading];
      if (to !== tile && canEnter(marks[to])) exits[tile] = withExits(exits[tile], onlyExit(heading));
    }
  }
  return { exits, next, fields: new Map(), hasOverflowed: false, queue: new Uint16Array(marks.length) };
}
