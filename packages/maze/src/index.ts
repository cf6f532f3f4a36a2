/**
 * The maze chase. Its layouts, brains and path finding also work without the engine.
 *
 * @example
 * ```ts
 * import { generateMaze, maze } from 'stepcade/maze';
 *
 * let state = maze.init(1, { layout: generateMaze('garden'), brains: ['chaser', 'shy'] });
 * state = maze.step(state, { type: 'steer', direction: 'left' }).state;
 * state = maze.step(state, { type: 'tick', n: 120 }).state;
 * console.log(maze.render(maze.view(state)));
 * ```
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
export { fromTiled } from './formats/tiled/json';
export type { TiledLegend } from './formats/tiled/legend';
export { game, keyMap } from './game';
export type { MazeAction, MazeReason } from './model/actions';
export type { MazeEvent } from './model/events';
export type { Layout, Tile } from './model/layout';
export type { MazeOptions, Speeds } from './model/options';
export type { MazeState } from './model/state';
export type { ActorView, MazeView } from './model/view';
export type { Candy } from './paths/board';
export type { GridDirection } from './paths/grid/compass';
export { findPath } from './paths/grid/find-path';
export { type FlowField, flowField } from './paths/grid/flow-field';
export { createGrid, type Grid } from './paths/grid/grid';
export type { Direction } from './paths/headings';
export { distanceField, shortestPath } from './paths/shortest';
