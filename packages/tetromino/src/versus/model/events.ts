import type { TetrominoEvent } from '../../model/events';
import type { Seat } from './seats';

/**
 * Something that happened in a step of a match, for animation and sound. Everyone may see every event.
 *
 * Garbage is `attacked` by one seat, has `arrived` at the other a tick later, and then is `cancelled` or `rose`.
 *
 * @category Playing
 */
export type VersusEvent =
  /** Something happened in one well. */
  | {
      readonly type: 'well';
      /** Whose well. */
      readonly player: Seat;
      /** The event of the solo game. */
      readonly event: TetrominoEvent;
    }
  /** An attack cancelled some of its sender's incoming garbage. */
  | {
      readonly type: 'cancelled';
      /** The seat that cleared. */
      readonly player: Seat;
      /** How many rows were cancelled. */
      readonly rows: number;
    }
  /** A seat sent garbage, which arrives with the next tick. */
  | {
      readonly type: 'attacked';
      /** The sender. */
      readonly player: Seat;
      /** The rows sent, after cancelling. They add up to the seat's score. */
      readonly rows: number;
    }
  /** An attack joined a seat's incoming garbage. */
  | {
      readonly type: 'arrived';
      /** The receiver. */
      readonly player: Seat;
      /** How many rows arrived. */
      readonly rows: number;
    }
  /** Incoming garbage rose into a well. The well's own `garbage` events, just before, give the holes. */
  | {
      readonly type: 'rose';
      /** Whose well. */
      readonly player: Seat;
      /** How many rows rose. */
      readonly rows: number;
    }
  /** The match ended. */
  | {
      readonly type: 'gameOver';
      /** The seat that won. Empty for a draw. */
      readonly winners: readonly Seat[];
      /** `knockout` if a seat topped out or ran out of pieces, `goal` if one met the goal, or `time` at `maxTicks`. */
      readonly cause: 'knockout' | 'goal' | 'time';
    };
