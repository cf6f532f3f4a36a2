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
export type { MazeAction, MazeReason } from './actions';
export type { Candy, Direction } from './board';
export { greedy, random } from './bots/simple';
export { survivor } from './bots/survivor';
export { ambusher, type Brain, bumbler, chaser, flanker, hunter, shy, wanderer } from './brains';
export type { MazeOptions, Speeds } from './config';
export { type MazeEngine, maze } from './engine';
export type { MazeEvent } from './events';
export { parseMaze } from './formats/text';
export { fromTiled, type TiledLegend } from './formats/tiled';
export { generateMaze } from './generate';
export { keyMap } from './keys';
export type { Layout, Tile } from './layout';
export { createMaze } from './own-brains';
export { distanceField, shortestPath } from './paths';
export { look, type Pose, type Scene, type Sight, type Temper } from './sight';
export type { MazeState } from './state';
export type { ActorView, MazeView } from './view';
