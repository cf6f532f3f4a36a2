import type { AnyBot } from '@stepcade/arena/internal';
import type { Ending, Opening } from '../protocol';
import type { Entry } from './entries';

/** An entrant's bot, for one game. */
export interface Contestant {
  readonly bot: AnyBot;
  /** Whether its process has played before, and so may be at fault for what it did after that game. */
  readonly isUsed: boolean;
  /** Ends a game that it did not forfeit. */
  finish(ending: Ending): void;
  /** Ends any other, and gives the end of its standard error. */
  dismiss(): Promise<string>;
}

/** Where the bots of a batch come from. */
export interface Roster {
  /** With `isFresh`, it gets a process that has not played. */
  enter(entry: Entry, opening: Opening, isFresh: boolean): Promise<Contestant>;
}
