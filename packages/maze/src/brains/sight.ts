import { validate } from '@stepcade/core';
import { flag, integer, list, object, oneOf } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { type Layout, MOST_MONSTERS, type Tile, tileEntries, trustedLayout } from '../model/layout';
import { type Board, boardOf, indexOf, requireTile } from '../paths/board';
import { DIRECTIONS, type Direction, headingOf, headingsIn, onwardExits } from '../paths/headings';

/** An actor's tile, and the way that it faces: null if it has not moved yet. */
export interface Pose extends Tile {
  readonly direction: Direction | null;
}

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

/** Who is where. */
export interface Scene {
  readonly layout: Layout;
  readonly eater: Pose;
  readonly monsters: readonly Pose[];
  /** Whether "ahead" of an eater that faces up is also as far to the left. */
  readonly arcadeQuirk?: boolean;
  readonly temper?: Partial<Temper>;
}

/** What a monster sees when it must choose. */
export interface Sight extends Required<Scene> {
  readonly temper: Temper;
  /** Its own place among `monsters`. */
  readonly index: number;
  readonly self: Pose;
  /** The corner of the maze that is its own. */
  readonly corner: Tile;
  /** The ways that it may take, in the order up, left, down, right, each with the tile that it leads to. */
  readonly exits: readonly (Tile & { readonly direction: Direction })[];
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

const poseSchema = v.object({ ...tileEntries, direction: v.nullable(oneOf(DIRECTIONS)) }, 'an object');

const sceneSchema = v.object(
  {
    layout: v.unknown(),
    eater: poseSchema,
    monsters: list(poseSchema, 1, MOST_MONSTERS),
    arcadeQuirk: v.optional(flag(), false),
    temper: temperSchema,
  },
  'an object',
);

/** What the monster at `index` sees, for using a brain in a game of your own. It must have somewhere to go. */
export function look(scene: Scene, index: number): Sight {
  const checked = validate(sceneSchema, scene, 'invalid-argument', 'scene');
  const board = boardOf(trustedLayout(checked.layout));
  validate(integer(0, checked.monsters.length - 1), index, 'invalid-argument', 'index');
  requireTile(board.layout, checked.eater, 'scene.eater');
  requireTile(board.layout, checked.monsters[index], `scene.monsters[${index}]`);
  const sight = sightOf(board, checked, checked.eater, checked.monsters, index);
  if (sight.exits.length === 0) fail('invalid-argument', `scene.monsters[${index}]`, 'it is walled in');
  return sight;
}

export function sightOf(
  { layout, open, points }: Board,
  { arcadeQuirk, temper }: Pick<Sight, 'arcadeQuirk' | 'temper'>,
  eater: Pose,
  monsters: readonly Pose[],
  index: number,
): Sight {
  const self = monsters[index];
  const tile = indexOf(layout, self);
  const heading = headingOf(self.direction);
  const exits = headingsIn(onwardExits(open.exits[tile], heading)).map((way) => {
    const { x, y } = points[open.next[4 * tile + way]];
    return { x, y, direction: DIRECTIONS[way] };
  });
  // Top right, top left, bottom right, bottom left, and round again.
  const corner = { x: index % 2 === 1 ? 0 : layout.width - 1, y: index % 4 >= 2 ? layout.height - 1 : 0 };
  return { layout, eater, monsters, arcadeQuirk, temper, index, self, corner, exits };
}
