import type { Round } from '../duel/round';
import type { Item } from './items';
import type { Side } from './people';
import type { Finding, HistoryEntry, Message } from './state';

/**
 * The part of a {@link FantasyLandEvent} that says what happened.
 *
 * News, log-ins and changes to the world are for everyone, and the rest for one player. In a duel, each side gets an
 * event of its own. A `name` is always a name in the game, never a player's id.
 *
 * @category Hosting
 */
export type Happening =
  /** Public news, which also went into the history: see {@link HistoryEntry}. */
  | ({ readonly type: 'news' } & Omit<HistoryEntry, 'date'>)
  /** A character logged in, logged out, or was deleted by the host. */
  | {
      /** `removed` is the host's `remove` action. */
      readonly type: 'loggedIn' | 'loggedOut' | 'removed';
      /** Who it was. */
      readonly name: string;
    }
  /** A new day began. */
  | {
      readonly type: 'newDay';
      /** Its ISO date. */
      readonly date: string;
    }
  /** The host's `revive`, `restart`, `configure` or `correct` took effect. */
  | {
      /** A new season also gives `restarted`. Only the player concerned sees `corrected`. */
      readonly type: 'revived' | 'restarted' | 'configured' | 'corrected';
    }
  /** The player logged in with a full hand of only defensive items, and lost half their score. */
  | {
      readonly type: 'fined';
      /** The points lost. */
      readonly cost: number;
    }
  /** The player lost items to random areas, through absence, a lowered limit or a correction. */
  | {
      readonly type: 'scattered';
      /** The items lost. */
      readonly items: readonly Item[];
    }
  /** The player walked or teleported. */
  | {
      /** `moved` follows `go`, and `teleported` follows `teleport`. */
      readonly type: 'moved' | 'teleported';
      /** The number of the area that they are now in. */
      readonly area: number;
      /** The points paid: 0 for walking. */
      readonly cost: number;
    }
  /** The player picked up an item, or put one down. */
  | {
      /** `took` follows `take`, and `left` follows `leave`. */
      readonly type: 'took' | 'left';
      /** The item. */
      readonly item: Item;
      /** The points paid: 0 except for taking a defensive item. */
      readonly cost: number;
    }
  /** The player bought the map, or protection from curses. */
  | {
      /** `boughtMap` follows `map`, and `boughtProtection` follows `protect`. */
      readonly type: 'boughtMap' | 'boughtProtection';
      /** The points paid. */
      readonly cost: number;
    }
  /** The player searched. */
  | {
      readonly type: 'searched';
      /** The item that they looked for, or null for compatible characters. */
      readonly item: Item | null;
      /** What they found: up to 20. */
      readonly findings: readonly Finding[];
    }
  /** The player heard a story on a telephone. */
  | {
      readonly type: 'story';
      /** The line that they called: 1 or 2. */
      readonly service: number;
    }
  /** The player used a reader to see a message between others. */
  | {
      readonly type: 'snooped';
      /** The message's recipient, or null if there was no message. */
      readonly name: string | null;
      /** The message, or null. */
      readonly message: Message | null;
      /** The points paid: 0 if there was no message. */
      readonly cost: number;
    }
  /** The player sent a message, or received one. */
  | {
      /** The sender gets `wrote`, and the recipient `gotMail`. */
      readonly type: 'wrote' | 'gotMail';
      /** The recipient for `wrote`, and the sender for `gotMail`. */
      readonly name: string;
    }
  /** The player read a message. */
  | {
      readonly type: 'read';
      /** The message, which is now deleted. */
      readonly message: Message;
    }
  /** A duel began. */
  | {
      readonly type: 'challenged';
      /** This player's side of it. */
      readonly role: 'attacker' | 'defender';
      /** The opponent. */
      readonly name: string;
      /** Whether the two seek each other's side, which changes only the text. */
      readonly compatible: boolean;
    }
  /** The attacker used a charm. The fields of {@link Round} say how it went. */
  | ({
      readonly type: 'charmed';
      /** This player's side of the duel. */
      readonly role: 'attacker' | 'defender';
      /** The opponent. */
      readonly name: string;
      /** The resistance that the defender has left. */
      readonly resistance: number;
      /** What the defender said, if it is a robot. Otherwise null. */
      readonly says: string | null;
    } & Round)
  /** A duel is over: the defender yielded, or one side withdrew. */
  | {
      /** After `yielded`, the attacker has an ending to pick. `withdrew` does not say who left. */
      readonly type: 'yielded' | 'withdrew';
      /** This player's side of it. */
      readonly role: 'attacker' | 'defender';
      /** The opponent. */
      readonly name: string;
    }
  /** The player picked an ending for a win, and was paid. */
  | {
      readonly type: 'ended';
      /** The loser. */
      readonly name: string;
      /** The ending, from 1 to 4. */
      readonly choice: number;
      /** The winner's side and the loser's, which pick the text. */
      readonly sides: readonly [Side, Side];
      /** The points gained. */
      readonly points: number;
    }
  /** A curse struck the player after a win: see {@link FantasyLandOptions.curses}. */
  | {
      readonly type: 'cursed';
      /** Whether it took everything, and logged them out for the day. */
      readonly serious: boolean;
      /** The points lost. */
      readonly cost: number;
    };

/**
 * Something that happened in a step, and who may see it.
 *
 * A step's events hold secrets, so filter them with `fantasyLand.visibleEvents`. {@link narrate} puts one into words.
 *
 * @category Hosting
 */
export type FantasyLandEvent = Happening & {
  /** The id of the only player who may see it, or null if everyone may. */
  readonly to: string | null;
  /** A random number that picks among the wordings in a {@link TextPack}. */
  readonly variant: number;
};
