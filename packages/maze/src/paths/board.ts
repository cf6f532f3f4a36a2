// A layout worked out into tables. A tile is one number here, y × width + x, and a heading is an index into DIRECTIONS.
import { derivedFrom, describe, fail } from '@stepcade/core/internal';
import { isSolid, type Layout, type Tile } from '../model/layout';

/** One of the four ways to go. */
export type Direction = 'up' | 'left' | 'down' | 'right';

/** In the order that breaks ties. */
export const DIRECTIONS: readonly Direction[] = ['up', 'left', 'down', 'right'];
export const STEP_X = [0, -1, 0, 1];
export const STEP_Y = [-1, 0, 1, 0];

/** The heading of an actor that has not moved yet. No tile has an exit that way, or the opposite way. */
export const NOWHERE = 4;

export const opposite = (heading: number): number => heading ^ 2;

export const hasExit = (exits: number, heading: number): boolean => ((exits >> heading) & 1) === 1;

/** A monster turns back only in a dead end. */
export const onwardExits = (exits: number, heading: number): number => exits & ~(1 << opposite(heading)) || exits;

export const headingsIn = (exits: number): number[] => [0, 1, 2, 3].filter((heading) => hasExit(exits, heading));

/** Something to eat. */
export interface Candy extends Tile {
  readonly super: boolean;
}

/** The ways round a maze, for those who may use doors or for those who may not. */
export interface Ways {
  /** For each tile, a bit for each heading that leads somewhere. */
  readonly exits: Uint8Array;
  /** The tile that lies one way from another, at 4 × tile + heading. It wraps round the edges. */
  readonly next: Int32Array;
  /** Distance fields that have been worked out, by their target. */
  readonly fields: Map<number, Uint16Array>;
}

export interface Board {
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

export const boardOf = derivedFrom((layout: Layout): Board => {
  const { width, height } = layout;
  const marks = layout.tiles.join('');
  const points = Array.from(marks, (_, tile) => Object.freeze({ x: tile % width, y: (tile / width) | 0 }));
  const next = new Int32Array(4 * marks.length).map((_, at) => {
    const { x, y } = points[at >> 2];
    return ((y + STEP_Y[at & 3] + height) % height) * width + ((x + STEP_X[at & 3] + width) % width);
  });
  const waysFor = (canEnter: (mark: string) => boolean): Ways => {
    const exits = new Uint8Array(marks.length);
    next.forEach((to, at) => {
      if (to !== at >> 2 && !isSolid(marks[at >> 2]) && canEnter(marks[to])) exits[at >> 2] |= 1 << (at & 3);
    });
    return { exits, next, fields: new Map() };
  };
  const candies: Candy[] = [];
  const candyAt = Int32Array.from(marks, (mark, tile) =>
    mark === '.' || mark === 'o' ? candies.push(Object.freeze({ ...points[tile], super: mark === 'o' })) - 1 : -1,
  );
  const open = waysFor((mark) => !isSolid(mark) && mark !== '-');
  return { layout, points, open, throughDoors: waysFor((mark) => !isSolid(mark)), candies, candyAt };
});
