import type { Tick } from '@stepcade/core';
import { oneOf } from '@stepcade/core/internal';
import { DIRECTIONS, type Direction } from '../paths/headings';

/**
 * An input to `maze.step`: a turn for the eater, or the passing of time.
 *
 * @category Playing the maze chase
 */
export type MazeAction =
  /**
   * Buffers the eater's next turn, and is accepted even towards a wall. The eater reverses at once, and otherwise turns
   * at the first tile where it can. Another steer, a death or a new level discards it.
   */
  | {
      readonly type: 'steer';
      /** The way to go. */
      readonly direction: Direction;
    }
  /** Lets `n` sixtieths of a second pass, in which everyone moves. */
  | Tick;

/**
 * Why `step` rejected an action. The only reason is that the last life is lost.
 *
 * @category Playing the maze chase
 */
export type MazeReason = 'game-over';

export const actions = { steer: { direction: oneOf(DIRECTIONS) } };
