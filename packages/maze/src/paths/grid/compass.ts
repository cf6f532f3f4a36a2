// A grid's eight headings. The first four are a layout's, so `opposite` and the sets of exits serve both.
import type { Direction } from '../headings';

/**
 * One of the eight ways to move on a {@link Grid}. The diagonal ones occur only if the grid is `diagonal`.
 *
 * @category Pathfinding
 */
export type GridDirection = Direction | 'upLeft' | 'downLeft' | 'downRight' | 'upRight';

/** In the order that breaks ties. */
export const COMPASS: readonly GridDirection[] = [
  'up',
  'left',
  'down',
  'right',
  'upLeft',
  'downLeft',
  'downRight',
  'upRight',
];
export const COMPASS_X = [0, -1, 0, 1, -1, -1, 1, 1];
export const COMPASS_Y = [-1, 0, 1, 0, -1, 1, 1, -1];

/** The headings below this are straight, and the rest diagonal. */
export const STRAIGHT_HEADINGS = 4;

/** The heading of what has not moved. No tile has an exit that way, or the opposite way. */
export const NO_HEADING = 8;

export const isDiagonal = (heading: number): boolean => heading >= STRAIGHT_HEADINGS;

/** The straight heading a quarter turn to the left of another. */
export const leftOf = (straight: number): number => (straight + 1) % STRAIGHT_HEADINGS;

/** The straight heading a quarter turn to the right of another. */
export const rightOf = (straight: number): number => (straight + 3) % STRAIGHT_HEADINGS;

/** The diagonal between a straight heading and the one to its left. */
export const halfLeftOf = (straight: number): number => straight + STRAIGHT_HEADINGS;

/** The straight heading an eighth of a turn to the right of a diagonal. */
export const halfRightOf = (diagonal: number): number => diagonal - STRAIGHT_HEADINGS;
