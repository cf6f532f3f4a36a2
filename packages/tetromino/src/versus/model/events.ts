import type { TetrominoEvent } from '../../model/events';
import type { Seat } from './seats';

/** What happened in a step, in order. Everyone may see all of it. */
export type VersusEvent =
  /** An event of the solo game, in that player's well. */
  | { readonly type: 'well'; readonly player: Seat; readonly event: TetrominoEvent }
  /** The player's attack took `rows` off their own waiting garbage. */
  | { readonly type: 'cancelled'; readonly player: Seat; readonly rows: number }
  /** The player sent `rows`, which arrive with the next tick. These add up to the player's score. */
  | { readonly type: 'attacked'; readonly player: Seat; readonly rows: number }
  /** An attack joined the player's waiting garbage. */
  | { readonly type: 'arrived'; readonly player: Seat; readonly rows: number }
  /** Waiting garbage rose in the player's well. The well's own `garbage` events, just before, give the holes. */
  | { readonly type: 'rose'; readonly player: Seat; readonly rows: number }
  /** The match is over. `winners` is empty for a draw. */
  | { readonly type: 'ended'; readonly winners: readonly Seat[]; readonly cause: 'knockout' | 'time' };
