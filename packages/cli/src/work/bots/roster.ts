import type { AsyncBot } from '@stepcade/arena';
import type { Entry } from './entries';

/** What a bot is told as a game starts. */
export interface Opening {
  /** The id of the game whose views it gets. */
  readonly game: string;
  readonly seat: string | undefined;
  /** The key of its own random stream. */
  readonly key: string;
}

/** An entrant's bot, for one game. */
export interface Contestant {
  readonly bot: AsyncBot<unknown, unknown>;
  /** Ends a game that it did not forfeit. */
  finish(score: number): void;
  /** Ends a game that it forfeited, and gives the end of its standard error. */
  dismiss(): Promise<string>;
}

/** Where the bots of a batch come from. */
export interface Roster {
  /** Makes sure that the entrant can play at all. */
  check(entry: Entry): Promise<void>;
  enter(entry: Entry, opening: Opening): Promise<Contestant>;
}
