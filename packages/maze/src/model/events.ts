/**
 * Something that happened during a tick, for animation, sound and statistics.
 *
 * A step lists its events in order. The `points` of all a game's events add up to its score.
 *
 * @category Playing the maze chase
 */
export type MazeEvent =
  /** The pause at the start of a level or a life is over, and everyone moves. */
  | { readonly type: 'started' }
  /** The eater ate a candy. */
  | {
      readonly type: 'ateCandy';
      /** The candy's column. */
      readonly x: number;
      /** Its row. */
      readonly y: number;
      /** Whether it was a super-candy, which makes the monsters edible. */
      readonly super: boolean;
      /** What it scored. */
      readonly points: number;
    }
  /** The eater ate an edible monster, which now heads home. */
  | {
      readonly type: 'ateMonster';
      /** Its index in the view's `monsters`. */
      readonly monster: number;
      /** The column where it was eaten. */
      readonly x: number;
      /** The row where it was eaten. */
      readonly y: number;
      /** What it scored. */
      readonly points: number;
    }
  /** The bonus item appeared. */
  | {
      readonly type: 'bonusAppeared';
      /** Its column. */
      readonly x: number;
      /** Its row. */
      readonly y: number;
    }
  /** The eater ate the bonus item. */
  | {
      readonly type: 'ateBonus';
      /** Its column. */
      readonly x: number;
      /** Its row. */
      readonly y: number;
      /** What it scored. */
      readonly points: number;
    }
  /** The bonus item went uneaten: its time ran out, or the life or the level ended. */
  | { readonly type: 'bonusEnded' }
  /** The super-candy is running out, and edible monsters start to blink. */
  | { readonly type: 'blinking' }
  /** The super-candy has run out, and no monster is edible. */
  | { readonly type: 'edibleEnded' }
  /** An eaten monster reached its home, where it waits. */
  | {
      readonly type: 'home';
      /** Its index in the view's `monsters`. */
      readonly monster: number;
    }
  /** A monster finished waiting at home, after it was eaten or for its release, and is dangerous. */
  | {
      readonly type: 'revived';
      /** Its index in the view's `monsters`. */
      readonly monster: number;
    }
  /** The `schedule` switched between scatter and chase. */
  | {
      readonly type: 'phase';
      /** The new phase. In `corners` (scatter), each monster heads for its own corner. */
      readonly phase: 'corners' | 'chase';
    }
  /** The score earned an extra life. */
  | {
      readonly type: 'extraLife';
      /** The lives that there are now. */
      readonly lives: number;
    }
  /** A monster caught the eater. If a life is left, everyone is now back at their start. */
  | {
      readonly type: 'died';
      /** The catcher's index in the view's `monsters`. */
      readonly monster: number;
      /** The column where the eater was caught. */
      readonly x: number;
      /** The row where it was caught. */
      readonly y: number;
      /** The lives that are left. */
      readonly lives: number;
    }
  /** The last candy was eaten. The maze is full again, and everyone is back at their start. */
  | {
      readonly type: 'levelUp';
      /** The new level. */
      readonly level: number;
    }
  /** The last life was lost. */
  | { readonly type: 'gameOver' };
