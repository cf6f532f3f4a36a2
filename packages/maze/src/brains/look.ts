import { validate } from '@stepcade/core';
import { flag, integer, list, object, oneOf } from '@stepcade/core/internal';
import * as v from 'valibot';
import { MOST_MONSTERS, tileEntries, trustedLayout } from '../model/layout';
import { boardOf, requireTile } from '../paths/board';
import { COMPASS, type GridDirection, NO_HEADING } from '../paths/grid/compass';
import { requireGridTile } from '../paths/grid/input';
import { stepFrom, type Terrain } from '../paths/grid/terrain';
import { workingsOf } from '../paths/grid/workings';
import { DIRECTIONS, hasExit, onwardExits } from '../paths/headings';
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
  turnRound: v.optional(flag(), false),
};

const poseSchema = v.object({ ...tileEntries, direction: v.nullable(oneOf(DIRECTIONS)) }, 'an object');

const sceneSchema = v.object(
  { layout: v.unknown(), eater: poseSchema, monsters: list(poseSchema, 1, MOST_MONSTERS), ...settings },
  'an object',
);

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
 * What a monster in a maze sees, for using a brain in a game of your own. One that is walled in sees no exits.
 *
 * @param scene - The layout, and who is where.
 * @param index - The monster's place in `scene.monsters`.
 *
 * @example
 * ```ts
 * import { look, parseMaze } from 'stepcade/maze';
 *
 * const inMaze = look({
 *   layout: parseMaze('#P.G.#'),
 *   eater: { x: 1, y: 0, direction: null },
 *   monsters: [{ x: 3, y: 0, direction: 'right' }],
 * }, 0);
 * console.log(inMaze.exits); // [ { x: 4, y: 0, direction: 'right' } ]
 * ```
 */
export function look(scene: Scene, index: number): Sight;
/**
 * What a monster on a grid sees. One that is walled in, or stands in a wall, sees no exits.
 *
 * @param scene - The grid, and who is where.
 * @param index - The monster's place in `scene.monsters`.
 *
 * @example
 * ```ts
 * import { createGrid, look } from 'stepcade/maze';
 *
 * const onGrid = look({
 *   grid: createGrid({ width: 2, height: 2, diagonal: true }),
 *   eater: { x: 0, y: 0, direction: null },
 *   monsters: [{ x: 1, y: 1, direction: null }],
 * }, 0);
 * console.log(onGrid.exits.map(({ direction }) => direction)); // [ 'up', 'left', 'upLeft' ]
 * ```
 */
export function look(scene: GridScene, index: number): GridSight;
/** The first signature again, since `Parameters`, `ReturnType` and callbacks take the last. */
export function look(scene: Scene, index: number): Sight;
export function look(scene: Scene | GridScene, index: number): Sight | GridSight {
  return isOnGrid(scene) ? lookOnGrid(scene, index) : lookInMaze(scene, index);
}

/** A scene with a layout may carry any other fields, even one named `grid`. */
function isOnGrid(scene: Partial<Scene> | Partial<GridScene>): scene is GridScene {
  if (typeof scene !== 'object' || scene === null) return false;
  return 'grid' in scene && !('layout' in scene && scene.layout !== undefined);
}

function requireIndex(monsters: readonly unknown[], index: number): void {
  validate(integer(0, monsters.length - 1), index, 'invalid-argument', 'index');
}

function lookInMaze(scene: Scene, index: number): Sight {
  const checked = validate(sceneSchema, scene, 'invalid-argument', 'scene');
  const { eater, monsters, turnRound } = checked;
  const board = boardOf(trustedLayout(checked.layout));
  requireIndex(monsters, index);
  requireTile(board.layout, eater, 'scene.eater');
  requireTile(board.layout, monsters[index], `scene.monsters[${index}]`);
  return sightOf(board, checked, eater, monsters, index, turnRound);
}

function lookOnGrid(scene: GridScene, index: number): GridSight {
  const { grid } = scene;
  const { terrain } = workingsOf(grid, 'scene.grid');
  const checked = validate(gridSceneSchema, scene, 'invalid-argument', 'scene');
  const { eater, monsters, arcadeQuirk, temper, turnRound } = checked;
  requireIndex(monsters, index);
  requireGridTile(terrain, eater, 'scene.eater');
  for (const [at, monster] of monsters.entries()) requireGridTile(terrain, monster, `scene.monsters[${at}]`);
  const self = monsters[index];
  const exits = exitsOnGrid(terrain, self, turnRound);
  return { grid, eater, monsters, arcadeQuirk, temper, index, self, corner: cornerOf(grid, index), exits };
}

function exitsOnGrid(terrain: Terrain, self: Pose<GridDirection>, turnRound: boolean): Exit<GridDirection>[] {
  const facing = turnRound || self.direction === null ? NO_HEADING : COMPASS.indexOf(self.direction);
  const onward = onwardExits(terrain.exits[self.y * terrain.width + self.x], facing);
  const exits: Exit<GridDirection>[] = [];
  for (const [heading, direction] of COMPASS.entries()) {
    if (!hasExit(onward, heading)) continue;
    const { x, y } = stepFrom(terrain, self, heading);
    exits.push({ x, y, direction });
  }
  return exits;
}
