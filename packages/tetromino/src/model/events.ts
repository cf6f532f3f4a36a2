import type { Cell } from './well';

/** What happened in a step, in order. The `points` of a game's events add up to its score. */
export type TetrominoEvent =
  /** A new piece is in play. */
  | { readonly type: 'entered'; readonly shape: string }
  | { readonly type: 'moved'; readonly direction: 'left' | 'right' }
  /** `kick` is how far the turn carried the pivot. */
  | { readonly type: 'rotated'; readonly direction: 'cw' | 'ccw' | '180'; readonly kick: Cell }
  /** Gravity moved the piece. */
  | { readonly type: 'fell'; readonly rows: number }
  | { readonly type: 'dropped'; readonly hard: boolean; readonly rows: number; readonly points: number }
  /** `shape` went into the hold. */
  | { readonly type: 'held'; readonly shape: string }
  | { readonly type: 'toggled'; readonly aid: 'next' | 'shadow'; readonly on: boolean }
  /** `points` are for the piece's value, and for a T-spin that clears nothing. */
  | {
      readonly type: 'locked';
      readonly shape: string;
      readonly cells: readonly Cell[];
      readonly spin: 'mini' | 'full' | null;
      readonly points: number;
    }
  /** `rows` holds the y of each row, from the top, as it was before any went. `combo` is 0 on a first clear. */
  | {
      readonly type: 'cleared';
      readonly rows: readonly number[];
      readonly spin: 'mini' | 'full' | null;
      readonly backToBack: boolean;
      readonly combo: number;
      readonly perfect: boolean;
      readonly points: number;
    }
  | { readonly type: 'levelUp'; readonly level: number }
  /** `lifted` is how many rows the piece had to rise. */
  | { readonly type: 'garbage'; readonly rows: number; readonly hole: number; readonly lifted: number }
  | { readonly type: 'gameOver'; readonly cause: 'entry-blocked' | 'top-out' | 'garbage' | 'goal' };
