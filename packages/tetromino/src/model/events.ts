import type { Cell } from './well';

/**
 * Something that happened in a step, for animation, sound and statistics.
 *
 * A step lists its events in order. The `points` of all a game's events add up to its score.
 *
 * @category Playing
 */
export type TetrominoEvent =
  /** A new piece spawned. The first piece of a game has no event. */
  | {
      readonly type: 'entered';
      /** Its letter. */
      readonly shape: string;
    }
  /** The piece moved one column. */
  | {
      readonly type: 'moved';
      /** The way that it moved. */
      readonly direction: 'left' | 'right';
    }
  /** The piece rotated. A shape that cannot rotate, such as O, gives no event. */
  | {
      readonly type: 'rotated';
      /** The way that it rotated. */
      readonly direction: 'cw' | 'ccw' | '180';
      /** How far a wall kick moved it, with y down. Both are 0 if there was no kick. */
      readonly kick: Cell;
    }
  /** Gravity moved the piece down. */
  | {
      readonly type: 'fell';
      /** How many rows it fell. */
      readonly rows: number;
    }
  /** The player dropped the piece. */
  | {
      readonly type: 'dropped';
      /** True for a hard drop or a placement, and false for a soft drop. */
      readonly hard: boolean;
      /** How many rows it fell. */
      readonly rows: number;
      /** What the drop scored. */
      readonly points: number;
    }
  /** The piece went into the hold. */
  | {
      readonly type: 'held';
      /** Its letter. */
      readonly shape: string;
    }
  /** An aid was turned on or off. */
  | {
      readonly type: 'toggled';
      /** The next queue, or the ghost piece. */
      readonly aid: 'next' | 'shadow';
      /** Whether it is now on. */
      readonly on: boolean;
    }
  /** The piece became part of the stack. */
  | {
      readonly type: 'locked';
      /** Its letter. */
      readonly shape: string;
      /** The cells that it filled, before any row cleared. */
      readonly cells: readonly Cell[];
      /** The kind of T-spin that it made, or null. */
      readonly spin: 'mini' | 'full' | null;
      /** What the lock scored: the shape's value, any bonus, and a T-spin that clears nothing. */
      readonly points: number;
    }
  /** A line clear. */
  | {
      readonly type: 'cleared';
      /** The y of each cleared row, from the top, as it was before any was removed. */
      readonly rows: readonly number[];
      /** The kind of T-spin that cleared them, or null. */
      readonly spin: 'mini' | 'full' | null;
      /** Whether this clear and the one before were each four rows or a T-spin. */
      readonly backToBack: boolean;
      /** How many pieces in a row cleared just before this one: 0 for a first clear. */
      readonly combo: number;
      /** Whether it left the well empty: a perfect clear, or all clear. */
      readonly perfect: boolean;
      /** What the clear scored. */
      readonly points: number;
    }
  /** A clear raised the level. */
  | {
      readonly type: 'levelUp';
      /** The new level. */
      readonly level: number;
    }
  /** Garbage rows came in from below. */
  | {
      readonly type: 'garbage';
      /** How many rows. */
      readonly rows: number;
      /** The column that is empty in each of them. */
      readonly hole: number;
      /** How many rows the piece was pushed up to make room. */
      readonly lifted: number;
    }
  /** The game ended. */
  | {
      readonly type: 'gameOver';
      /**
       * - `entry-blocked`: a new piece overlapped the stack (block out).
       * - `top-out`: a piece locked too high, by {@link Rules.topOut}.
       * - `garbage`: garbage pushed the stack or the piece over the top.
       * - `goal`: the game reached its {@link Goal}, or the end of its dig race.
       * - `out-of-pieces`: with `queueOnly`, the last piece locked.
       */
      readonly cause: 'entry-blocked' | 'top-out' | 'garbage' | 'goal' | 'out-of-pieces';
    };
