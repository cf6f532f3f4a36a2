// What a monster is shown, and what it sees.
import { integer, object } from '@stepcade/core/internal';
import * as v from 'valibot';
import type { Layout, Tile } from '../model/layout';
import type { GridDirection } from '../paths/grid/compass';
import type { Grid } from '../paths/grid/grid';
import { DIRECTIONS, type Direction, headingOf, headingsIn, NOWHERE, onwardExits } from '../paths/headings';
import { indexOf, type Network } from '../paths/network';

/**
 * An actor's tile, and the way that it faces.
 *
 * @typeParam Facing - {@link Direction} by default, or {@link GridDirection} on a grid.
 *
 * @category Enemy AI
 */
export interface Pose<Facing extends GridDirection = Direction> extends Tile {
  /** The way that it last moved, or null if it has not moved yet. */
  readonly direction: Facing | null;
}

/**
 * A way that a monster may take, with the tile that it leads to.
 *
 * @inline
 */
export type Exit<Facing extends GridDirection> = Tile & {
  /** The way from the monster to this tile. */
  readonly direction: Facing;
};

/**
 * The numbers that tune the built-in brains, for the `temper` of {@link MazeOptions} or of a scene.
 *
 * @category Enemy AI
 */
export interface Temper {
  /**
   * {@link bumbler} takes a wrong turn one time in this many, from 1 to 1,000,000.
   *
   * @defaultValue `8`
   */
  readonly bumbleOneIn: number;
  /**
   * How many tiles ahead of the eater {@link ambusher} aims, from 0 to 1,000.
   *
   * @defaultValue `4`
   */
  readonly ambushAhead: number;
  /**
   * How many tiles ahead of the eater {@link flanker} puts its mirror point, from 0 to 1,000.
   *
   * @defaultValue `2`
   */
  readonly flankAhead: number;
  /**
   * {@link shy} retreats when the eater is nearer than this many tiles in a straight line, from 0 to 1,000.
   *
   * @defaultValue `8`
   */
  readonly shyWithin: number;
}

/** What scenes hold on a layout and on a grid alike. */
interface Cast<Facing extends GridDirection> {
  /** Whoever is being chased, usually the player. */
  readonly eater: Pose<Facing>;
  /** All the monsters: 1 to 64 on a layout, or up to 1,024 on a grid. They do not block each other. */
  readonly monsters: readonly Pose<Facing>[];
  /**
   * Whether "ahead" of an eater that faces up is as far left as it is up: see {@link MazeOptions.arcadeQuirk}.
   *
   * @defaultValue `false`
   */
  readonly arcadeQuirk?: boolean;
  /**
   * Tunes the built-in brains.
   *
   * @defaultValue the defaults of {@link Temper}
   */
  readonly temper?: Partial<Temper>;
  /**
   * Whether a monster may reverse anywhere, as a guard would. If not, it does so only in a dead end.
   *
   * @defaultValue `false`
   */
  readonly canReverse?: boolean;
}

/**
 * Who is where in a maze layout: the input of {@link look}.
 *
 * @category Enemy AI
 */
export interface Scene extends Cast<Direction> {
  /** The maze. Its own `eater` and `monsters` are only starting tiles, and are not used here. */
  readonly layout: Layout;
}

/**
 * Who is where on a weighted grid: the input of {@link look}. A field that is not listed here is rejected.
 *
 * @category Enemy AI
 */
export interface GridScene extends Cast<GridDirection> {
  /** The map, from {@link createGrid}. */
  readonly grid: Grid;
}

/** What sights hold on a layout and on a grid alike. */
export interface Outlook<Facing extends GridDirection> {
  /** Whoever is being chased. */
  readonly eater: Pose<Facing>;
  /** All the monsters, this one included. */
  readonly monsters: readonly Pose<Facing>[];
  /** Whether "ahead" of an eater that faces up is as far left as it is up. */
  readonly arcadeQuirk: boolean;
  /** The numbers that tune the built-in brains. */
  readonly temper: Temper;
  /** This monster's index in `monsters`. */
  readonly index: number;
  /** This monster. */
  readonly self: Pose<Facing>;
  /** Its scatter target. By index, that is the map's top right, top left, bottom right or bottom left, and so on. */
  readonly corner: Tile;
  /**
   * The moves that it may make, each with the tile that it leads to, or none if it is walled in. Reversing is listed
   * only in a dead end, or with `canReverse`. The order is `up`, `left`, `down`, `right`, and on a diagonal grid then
   * `upLeft`, `downLeft`, `downRight`, `upRight`.
   */
  readonly exits: readonly Exit<Facing>[];
}

/**
 * What a monster in a maze layout sees: the input of a {@link Brain}, from the engine or from {@link look}.
 *
 * @category Enemy AI
 */
export interface Sight extends Outlook<Direction> {
  /** The maze, with all its candies as at the start. */
  readonly layout: Layout;
  /** `corners` during scatter, when only {@link MazeOptions.ownScatter} has a brain asked. From `look`, it is `chase`. */
  readonly phase: 'corners' | 'chase';
  /** How many candies are left. From `look`, that is all of them. */
  readonly candiesLeft: number;
}

/**
 * What a monster on a weighted grid sees: the input of a {@link Brain}, from {@link look}.
 *
 * @category Enemy AI
 */
export interface GridSight extends Outlook<GridDirection> {
  /** The map, for reading costs or for {@link findPath}. */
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
  { layout, open, points, candies }: Network,
  { arcadeQuirk, temper }: Pick<Sight, 'arcadeQuirk' | 'temper'>,
  eater: Pose,
  monsters: readonly Pose[],
  index: number,
  canReverse = false,
): Sight {
  const self = monsters[index];
  const tile = indexOf(layout, self);
  const heading = canReverse ? NOWHERE : headingOf(self.direction);
  const exits = headingsIn(onwardExits(open.exits[tile], heading)).map((way) => {
    const { x, y } = points[open.next[4 * tile + way]];
    return { x, y, direction: DIRECTIONS[way] };
  });
  const corner = cornerOf(layout, index);
  return {
    layout,
    eater,
    monsters,
    arcadeQuirk,
    temper,
    index,
    self,
    corner,
    exits,
    phase: 'chase',
    candiesLeft: candies.length,
  };
}
