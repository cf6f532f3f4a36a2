/** What happened in a step, in order. `monster` is an index into the view's monsters. The `points` add up to the score. */
export type MazeEvent =
  /** The opening of a level or a life is over, and the actors move. */
  | { readonly type: 'started' }
  | {
      readonly type: 'ateCandy';
      readonly x: number;
      readonly y: number;
      readonly super: boolean;
      readonly points: number;
    }
  | {
      readonly type: 'ateMonster';
      readonly monster: number;
      readonly x: number;
      readonly y: number;
      readonly points: number;
    }
  | { readonly type: 'blinking' }
  | { readonly type: 'edibleEnded' }
  /** An eaten monster has reached its home, and waits. */
  | { readonly type: 'home'; readonly monster: number }
  /** It has waited, and is dangerous again. */
  | { readonly type: 'revived'; readonly monster: number }
  | { readonly type: 'phase'; readonly phase: 'corners' | 'chase' }
  | { readonly type: 'extraLife'; readonly lives: number }
  /** The eater was caught at x, y. `lives` is how many are left. */
  | { readonly type: 'died'; readonly monster: number; readonly x: number; readonly y: number; readonly lives: number }
  | { readonly type: 'levelUp'; readonly level: number }
  | { readonly type: 'gameOver' };
