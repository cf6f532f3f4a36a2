// What a monster is shown, and what it sees.
import { integer, object } from '@stepcade/core/internal';
import * as v from 'valibot';
import type { Layout, Tile } from '../model/layout';
import { type Board, indexOf } from '../paths/board';
import type { GridDirection } from '../paths/grid/compass';
import type { Grid } from '../paths/grid/grid';
import { DIRECTIONS, type Direction, headingOf, headingsIn, NOWHERE, onwardExits } from '../paths/headings';

/**
 * An actor's tile, and the way that it faces: null if it has not moved yet.
 *
 * @typeParam Facing - `Direction` by default, or `GridDirection` on a grid.
 */
export interface Pose<Facing extends GridDirection = Direction> extends Tile {
  readonly direction: Facing | null;
}

/**
 * A way that a monster may take, with the tile that it leads to.
 *
 * @inline
 */
export type Exit<Facing extends GridDirection> = Tile & { readonly direction: Facing };

/** The numbers in the built-in brains. */
export interface Temper {
  /** `bumbler` turns away one time in this many; 8 by default. */
  readonly bumbleOneIn: number;
  /** How far ahead of the eater `ambusher` aims; 4 by default. */
  readonly ambushAhead: number;
  /** How far ahead of the eater `flanker` takes its mirror point; 2 by default. */
  readonly flankAhead: number;
  /** `shy` keeps off when it is nearer than this; 8 by default. */
  readonly shyWithin: number;
}

/** What scenes hold on a layout and on a grid alike. */
interface Cast<Facing extends GridDirection> {
  readonly eater: Pose<Facing>;
  readonly monsters: readonly Pose<Facing>[];
  /** Whether "ahead" of an eater that faces up is also as far to the left; false by default. */
  readonly arcadeQuirk?: boolean;
  readonly temper?: Partial<Temper>;
  /** Whether a monster may reverse anywhere. By default it does so only in a dead end. */
  readonly turnRound?: boolean;
}

/** Who is where in a maze. */
export interface Scene extends Cast<Direction> {
  readonly layout: Layout;
}

/**
 * Who is where on a grid.
 *
 * @example
 * ```ts
 * import { createGrid, type GridScene, look } from 'stepcade/maze';
 *
 * const patrol: GridScene = {
 *   grid: createGrid({ width: 3, height: 3, diagonal: true }),
 *   eater: { x: 0, y: 0, direction: null },
 *   monsters: [{ x: 1, y: 1, direction: 'downRight' }],
 *   turnRound: true,
 * };
 * console.log(look(patrol, 0).exits.length); // 8
 * ```
 */
export interface GridScene extends Cast<GridDirection> {
  readonly grid: Grid;
}

/** What sights hold on a layout and on a grid alike. */
export interface Outlook<Facing extends GridDirection> {
  readonly eater: Pose<Facing>;
  readonly monsters: readonly Pose<Facing>[];
  /** Whether "ahead" of an eater that faces up is also as far to the left. */
  readonly arcadeQuirk: boolean;
  readonly temper: Temper;
  /** Its own place among `monsters`. */
  readonly index: number;
  readonly self: Pose<Facing>;
  /** The corner of the map that is its own. */
  readonly corner: Tile;
  /**
   * The ways that it may take, each with the tile that it leads to, or none if it is walled in. The order is up, left,
   * down, right, and on a diagonal grid then upLeft, downLeft, downRight, upRight.
   */
  readonly exits: readonly Exit<Facing>[];
}

/** What a monster in a maze sees when it must choose. */
export interface Sight extends Outlook<Direction> {
  readonly layout: Layout;
}

/**
 * What a monster on a grid sees when it must choose.
 *
 * @example
 * ```ts
 * import type { Brain, GridSight } from 'stepcade/maze';
 *
 * const dryShod: Brain<GridSight> = ({ grid, exits, self }, memory) => {
 *   const road = exits.find(({ x, y }) => grid.costAt(x, y) === 1) ?? exits[0] ?? self;
 *   return { direction: road.direction ?? 'up', memory };
 * };
 * console.log(dryShod.name); // dryShod
 * ```
 */
export interface GridSight extends Outlook<GridDirection> {
  readonly grid: Grid;
}

const tiles = (usual: number) => v.optional(integer(0, 1000), usual);

export const temperSchema = v.optional(
  object({
    bumbleOneIn: v.optional(integer(1, 1_000_000), 8),
    ambushAhead: tiles(4),
    flankAhead: tiles(2),
    shyWithin: tiles(8),
  }),
  {},
);

/** Top right, top left, bottom right, bottom left, and round again. */
export function cornerOf({ width, height }: Layout | Grid, index: number): Tile {
  return { x: index % 2 === 1 ? 0 : width - 1, y: index % 4 >= 2 ? height - 1 : 0 };
}

export function sightOf(
  { layout, open, points }: Board,
  { arcadeQuirk, temper }: Pick<Sight, 'arcadeQuirk' | 'temper'>,
  eater: Pose,
  monsters: readonly Pose[],
  index: number,
  turnRound = false,
): Sight {
  const self = monsters[index];
  const tile = indexOf(layout, self);
  const heading = turnRound ? NOWHERE : headingOf(self.direction);
  const exits = headingsIn(onwardExits(open.exits[tile], heading)).map((way) => {
    const { x, y } = points[open.next[4 * tile + way]];
    return { x, y, direction: DIRECTIONS[way] };
  });
  return { layout, eater, monsters, arcadeQuirk, temper, index, self, corner: cornerOf(layout, index), exits };
}
