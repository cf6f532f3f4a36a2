/**
 * Grid pathfinding and enemy AI for your own game, and a maze chase that is built on them.
 *
 * - **For pathfinding on weighted ground**, make a grid with {@link createGrid}. {@link findPath} finds one path by A*,
 *   and {@link flowField} serves a whole crowd. See the [pathfinding guide](../../../docs/pathfinding.md).
 * - **For enemies that chase the player**, pass what {@link look} returns to a brain such as {@link hunter}.
 * - **To load or generate a maze**, use {@link parseMaze}, {@link fromTiled} or {@link generateMaze}.
 * - **To play the maze chase**, start with the engine, {@link maze}.
 *
 * In this API the player is the *eater*, the enemies are *monsters*, pellets are *candies*, and an enemy's AI is its
 * *brain*.
 *
 * @example
 * ```ts
 * import { createGrid, findPath } from 'stepcade/maze';
 *
 * const rows = [
 *   '.#..',
 *   '.~~.',
 *   '....',
 * ];
 * const costs: Record<string, number> = { '.': 1, '~': 5, '#': 0 };
 * const grid = createGrid({ width: 4, height: 3, cost: (x, y) => costs[rows[y][x]] });
 *
 * // The cheapest path goes around the swamp.
 * const path = findPath(grid, { x: 0, y: 0 }, { x: 3, y: 0 });
 * console.log(path?.tiles.map(({ x, y }) => `${x},${y}`).join(' '));
 * // => 0,0 0,1 0,2 1,2 2,2 3,2 3,1 3,0
 * console.log(path?.cost); // => 7
 * ```
 *
 * @categoryDescription Pathfinding
 * {@link createGrid} makes a weighted grid for {@link findPath} (A*) and {@link flowField}. {@link shortestPath} and
 * {@link distanceField} search a maze layout.
 *
 * @categoryDescription Enemy AI
 * {@link look} shows a monster the map, and a {@link Brain} such as {@link hunter} or {@link chaser} picks its move.
 *
 * @categoryDescription Layouts
 * {@link parseMaze}, {@link fromTiled} and {@link generateMaze} each make a {@link Layout}.
 *
 * @categoryDescription Playing the maze chase
 * The engine, {@link maze}, takes {@link MazeOptions} and each {@link MazeAction}, and gives a {@link MazeView}.
 *
 * @categoryDescription Bots
 * Computer players of the maze chase.
 *
 * @module maze
 */

export { greedy, random } from './bots/simple';
export { survivor } from './bots/survivor';
export type { Brain } from './brains/brain';
export { ambusher, bumbler, chaser, flanker, hunter, shy, wanderer } from './brains/built-in';
export { createMaze } from './brains/custom';
export { look } from './brains/look';
export type { GridScene, GridSight, Pose, Scene, Sight, Temper } from './brains/sight';
export { type MazeEngine, maze } from './engine';
export { generateMaze } from './formats/generate';
export { parseMaze } from './formats/text/parse';
export type { TiledOptions } from './formats/tiled/files';
export { fromTiled } from './formats/tiled/json';
export type { TiledLegend } from './formats/tiled/legend';
export { game, keyMap } from './game';
export type { MazeAction, MazeReason } from './model/actions';
export type { MazeEvent } from './model/events';
export type { Layout, Tile } from './model/layout';
export type { Bonus, MazeOptions, Speeds } from './model/options';
export type { MazeState } from './model/state';
export type { ActorView, MazeView } from './model/view';
export type { GridDirection } from './paths/grid/compass';
export { findPath } from './paths/grid/find-path';
export { type FlowField, flowField } from './paths/grid/flow-field';
export { createGrid, type Grid } from './paths/grid/grid';
export type { Direction } from './paths/headings';
export type { Candy } from './paths/network';
export { distanceField, shortestPath } from './paths/shortest';
