import type { Wave } from '../cascade/waves';

/** What happened in a step, in order. The `points` of a game's events add up to its score. */
export type ColumnsEvent =
  | { readonly type: 'entered'; readonly blocks: string }
  | { readonly type: 'moved'; readonly direction: 'left' | 'right' }
  | { readonly type: 'rotated'; readonly blocks: string }
  /** The piece has begun to fall fast. */
  | { readonly type: 'dropped' }
  | { readonly type: 'fell'; readonly rows: number }
  /** A fast fall has ended, and control is back. */
  | { readonly type: 'touched' }
  /** `y` is the row of the bottom block. Magic blocks vanish here, and all others join the board. */
  | { readonly type: 'locked'; readonly blocks: string; readonly x: number; readonly y: number }
  /** One wave, with the falls after it. `chain` counts from 0. A block's kind is its digit, or 10 if it is evil. */
  | ({
      readonly type: 'cleared';
      readonly chain: number;
      readonly magic: boolean;
      readonly points: number;
    } & Required<Pick<Wave, 'cleared' | 'matches' | 'falls'>>)
  | { readonly type: 'levelUp'; readonly level: number }
  | { readonly type: 'gameOver'; readonly cause: 'entry-blocked' | 'top-out' };
