import { validate } from '@stepcade/core';
import { flag, integer, isRecord, list, object, oneOf } from '@stepcade/core/internal';
import * as v from 'valibot';
import { MOST_MONSTERS, tileEntries, trustedLayout } from '../model/layout';
import { COMPASS, type GridDirection, NO_HEADING } from '../paths/grid/compass';
import { requireGridTile } from '../paths/grid/input';
import { tablesOf } from '../paths/grid/tables';
import { stepFrom, type Terrain } from '../paths/grid/terrain';
import { DIRECTIONS, hasExit, onwardExits } from '../paths/headings';
import { networkOf, requireTile } from '../paths/network';
import {
  cornerOf,
  type Exit,
  type GridScene,
  type GridSight,
  type Pose,
  type Scene,
  type Sight,
  sightOf,
  temperSchema,
} from './sight';

const MOST_MONSTERS_ON_A_GRID = 1024;

const settings = {
  arcadeQuirk: v.optional(flag(), false),
  temper: temperSchema,
  canReverse: v.optional(flag(), false),
};

const poseSchema = v.object({ ...tileEntries, direction: v.nullable(oneOf(DIRECTIONS)) }, 'an object');

const sceneSchema = object({
  layout: v.unknown(),
  eater: poseSchema,
  monsters: list(poseSchema, 1, MOST_MONSTERS),
  ...settings,
});

const gridPoseSchema = v.object(
  { x: v.number('a number'), y: v.number('a number'), direction: v.nullable(oneOf(COMPASS)) },
  'an object',
);

const gridSceneSchema = object({
  grid: v.unknown(),
  eater: gridPoseSchema,
  monsters: list(gridPoseSchema, 1, MOST_MONSTERS_ON_A_GRID),
  ...settings,
});

/**
 * Works out what one monster in a maze layout sees, so that a brain can steer it in a game of your own.
 *
 * @param scene - The layout, and who is where.
 * @param index - Which of `scene.monsters` is to move, from 0.
 * @returns The sight to pass to a brain. It has no exits if the monster is walled in. Doors count as walls.
 * @throws `invalid-argument`, if the scene is malformed, the monster or the eater is off the layout, or there is no
 * monster at `index`.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { chaser, look, parseMaze } from 'stepcade/maze';
 *
 * const layout = parseMaze('#P.G.#');
 * const monsters = [{ x: 3, y: 0, direction: null }];
 * const sight = look({ layout, eater: { x: 1, y: 0, direction: null }, monsters }, 0);
 * console.log(sight.exits.map(({ direction }) => direction)); // => [ 'left', 'right' ]
 * console.log(chaser(sight, null, openStream(seedKey(1), 'monsters')).to);
 * // => { x: 2, y: 0 }
 * ```
 *
 * @category Enemy AI
 */
export function look(scene: Scene, index: number): Sight;
/**
 * Works out what one monster on a weighted grid sees, so that a brain can steer it in a game of your own.
 *
 * @param scene - The grid, and who is where.
 * @param index - Which of `scene.monsters` is to move, from 0.
 * @returns The sight to pass to a brain. It has no exits if the monster is walled in, or stands in a wall.
 * @throws `invalid-argument`, if the scene is malformed, anyone is off the grid, or there is no monster at `index`.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 * import { createGrid, type GridScene, hunter, look } from 'stepcade/maze';
 *
 * const scene: GridScene = {
 *   grid: createGrid({ width: 5, height: 5, diagonal: true }),
 *   eater: { x: 0, y: 0, direction: null },
 *   monsters: [{ x: 3, y: 3, direction: null }, { x: 4, y: 0, direction: null }],
 *   canReverse: true,
 * };
 *
 * // One turn: each guard takes a step towards the player.
 * const random = openStream(seedKey(1), 'guards');
 * const moves = scene.monsters.map((_, index) => hunter(look(scene, index), null, random));
 * console.log(moves.map(({ to }) => to)); // => [ { x: 2, y: 2 }, { x: 3, y: 0 } ]
 * ```
 *
 * @category Enemy AI
 */
export function look(scene: GridScene, index: number): GridSight;
export function look(scene: Scene | GridScene, index: number): Sight | GridSight {
  return isOnGrid(scene) ? lookOnGrid(scene, index) : lookInMaze(scene, index);
}

const isOnGrid = (scene: Scene | GridScene): scene is GridScene => isRecord(scene) && 'grid' in scene;

function requireIndex(monsters: readonly unknown[], index: number): void {
  validate(integer(0, monsters.length - 1), index, 'invalid-argument', 'index');
}

function lookInMaze(scene: Scene, index: number): Sight {
  const checked = validate(sceneSchema, scene, 'invalid-argument', 'scene');
  const { eater, monsters, canReverse } = checked;
  const network = networkOf(trustedLayout(checked.layout));
  requireIndex(monsters, index);
  requireTile(network.layout, eater, 'scene.eater');
  requireTile(network.layout, monsters[index], `scene.monsters[${index}]`);
  return sightOf(network, checked, eater, monsters, index, canReverse);
}

function lookOnGrid(scene: GridScene, index: number): GridSight {
  const { grid } = scene;
  const { terrain } = tablesOf(grid, 'scene.grid');
  const checked = validate(gridSceneSchema, scene, 'invalid-argument', 'scene');
  const { eater, monsters, arcadeQuirk, temper, canReverse } = checked;
  requireIndex(monsters, index);
  requireGridTile(terrain, eater, 'scene.eater');
  for (const [at, monster] of monsters.entries()) requireGridTile(terrain, monster, `scene.monsters[${at}]`);
  const self = monsters[index];
  const exits = exitsOnGrid(terrain, self, canReverse);
  return { grid, eater, monsters, arcadeQuirk, temper, index, self, corner: cornerOf(grid, index), exits };
}

function exitsOnGrid(terrain: Terrain, self: Pose<GridDirection>, canReverse: boolean): Exit<GridDirection>[] {
  const facing = canReverse || self.direction === null ? NO_HEADING : COMPASS.indexOf(self.direction);
  const onward = onwardExits(terrain.exits[self.y * terrain.width + self.x], facing);
  const exits: Exit<GridDirection>[] = [];
  for (const [heading, direction] of COMPASS.entries()) {
    if (!hasExit(onward, heading)) continue;
    const { x, y } = stepFrom(terrain, self, heading);
    exits.push({ x, y, direction });
  }
  return exits;
}
