import { flag, integer, object, oneOf, safeInteger, text } from '@stepcade/core/internal';
import type { ActionIn } from '@stepcade/core/kit';
import * as v from 'valibot';
import { isDate } from './calendar';
import { CHARM_KINDS, type Charm, ITEM_KINDS, type Item } from './items';
import { changesSchema, type FantasyLandOptions, robotsSchema } from './options';
import { type Robot, type Seeks, type Side, seeksSchema, sideSchema } from './people';
import { type Direction, WAYS } from './world';

/**
 * What a logged-in player can do. The host wraps it in a `command` {@link FantasyLandAction}.
 *
 * {@link parseCommand} makes one from a typed line. A command is free unless it says otherwise, and a rejected one
 * costs nothing. In a duel, only `use`, `withdraw`, `ending` and `quit` are accepted.
 *
 * @category Hosting
 */
export type Command =
  /** Walks through an exit, for a turn. */
  | {
      readonly type: 'go';
      /** The exit to take. */
      readonly direction: Direction;
    }
  /** Jumps from a teleporter to any area, for a turn and `costs.teleport`. */
  | {
      readonly type: 'teleport';
      /** The number of the area, from 1. */
      readonly area: number;
    }
  /** Picks up an item that lies here, or puts one down. Taking a defensive item costs `costs.defensiveItem`. */
  | {
      /** `take` picks it up, and `leave` puts it down. */
      readonly type: 'take' | 'leave';
      /** The item. */
      readonly item: Item;
    }
  /** Buys the map for `costs.map`. It stays in the view until the player logs out. */
  | { readonly type: 'map' }
  /** Finds up to 20 items or characters. It costs `searchTurns`, except at a terminal. */
  | {
      readonly type: 'search';
      /** The item to find on the ground. Left out, it finds compatible characters: see {@link Seeks}. */
      readonly item?: Item;
    }
  /** Hears a story at a telephone. */
  | {
      readonly type: 'call';
      /** The line to call: 1 or 2. */
      readonly service: number;
    }
  /** Shows an unread message between others. It needs a reader in the area, and costs `costs.reader`. */
  | { readonly type: 'snoop' }
  /** Sends a private message. */
  | {
      readonly type: 'write';
      /** The recipient's name in the game, in any letter case. */
      readonly name: string;
      /** The message, of 1 to 2,000 characters. */
      readonly text: string;
    }
  /** Reads the player's oldest message, which deletes it. */
  | { readonly type: 'read' }
  /** Buys protection for `costs.protection`. Wins then bring experience, and no curses. */
  | { readonly type: 'protect' }
  /** Starts a duel with a character in the same area, for a turn. They need not be logged in. */
  | {
      readonly type: 'challenge';
      /** The opponent's name in the game, in any letter case. */
      readonly name: string;
    }
  /** Attacks with a charm, in a duel that the player started. The charm then lands in another area. */
  | {
      readonly type: 'use';
      /** A charm that the player holds. */
      readonly item: Charm;
    }
  /** Leaves a duel, on either side. A winner who leaves gets ending 1. */
  | { readonly type: 'withdraw' }
  /** Picks how to celebrate a win, and collects `endingPoints`. */
  | {
      readonly type: 'ending';
      /** From 1 to 4. They differ only in their text. */
      readonly choice: number;
    }
  /** Logs out. */
  | { readonly type: 'quit' };

/**
 * What the host's `correct` action can change about a player. Fields that are left out stay as they are.
 *
 * Numbers are integers of up to 1,000,000,000.
 *
 * @category Hosting
 */
export interface Corrections {
  /** A new name in the game, of 1 to 45 characters, which nobody else has. */
  readonly name?: string;
  /** A new side. */
  readonly side?: Side;
  /** The side that they now seek. */
  readonly seeks?: Seeks;
  /** A new portrait, from 1 to 8. */
  readonly portrait?: number;
  /** The number of an area to move them to, from 1. It ends any duel that they are in. */
  readonly area?: number;
  /** A new score, from 0. */
  readonly score?: number;
  /** A new resistance, from 1. It also ends their recovery. */
  readonly resistance?: number;
  /** A new experience, from 0. */
  readonly experience?: number;
  /** The turns that they have left today, from 0. */
  readonly turns?: number;
  /** Whether they are protected from curses. */
  readonly protected?: boolean;
  /** Which of the items that they hold to keep. The rest are scattered over the world. */
  readonly items?: readonly Item[];
  /** Items to add to their hand, for free. Each is taken from the first area where one lies, so none is created. */
  readonly give?: readonly Item[];
}

/**
 * An input to `fantasyLand.step`: a player's command, or one of the host's own actions.
 *
 * `player` is the host's id for a player, such as an account name, of 1 to 200 characters. The host fills it in, and
 * takes nothing but a {@link Command} from a client. Others see a player only by their name in the game.
 *
 * @category Hosting
 */
export type FantasyLandAction =
  /** Plays a command as a logged-in player. */
  | {
      readonly type: 'command';
      /** The id of the player who sent it. */
      readonly player: string;
      /** What they do. */
      readonly command: Command;
    }
  /** Creates a player's character, in area 1. It does not log them in. */
  | {
      readonly type: 'join';
      /** The new player's id. */
      readonly player: string;
      /**
       * Their name in the game, of 1 to 45 characters. It is ignored if the option `aliases` is off.
       *
       * @defaultValue the `player` id, which everyone then sees
       */
      readonly alias?: string;
      /**
       * Their side.
       *
       * @defaultValue `'sun'`
       */
      readonly side?: Side;
      /**
       * The side that they seek.
       *
       * @defaultValue `'both'`
       */
      readonly seeks?: Seeks;
      /**
       * Their portrait, from 1 to 8.
       *
       * @defaultValue `1`
       */
      readonly portrait?: number;
    }
  /** Starts a visit. The first of a day grants its turns. If nobody else is in, robots are revived and moved. */
  | {
      readonly type: 'login';
      /** The player's id. */
      readonly player: string;
      /** The number of their BBS node (line), from 0, for the list of who is in. None by default. */
      readonly node?: number;
    }
  /** Ends a visit, and any duel that the player started. */
  | {
      readonly type: 'logout';
      /** The player's id. */
      readonly player: string;
    }
  /** Sets the date. A new one logs everyone out, and a new month ends a monthly season. Today's does nothing. */
  | {
      readonly type: 'newDay';
      /** An ISO date, such as `2030-01-31`. */
      readonly date: string;
      /**
       * Whether an earlier date sets the calendar back, to mend a wrong clock. If not, it is rejected.
       *
       * @defaultValue `false`
       */
      readonly rewind?: boolean;
    }
  /** Replaces the option `robots`. Robots that are already in the world stay, until they are removed. */
  | {
      readonly type: 'robots';
      /** Up to 1,000 robots, which are added or updated when a player next logs in alone. */
      readonly robots: readonly Robot[];
    }
  /** Ends everyone's recovery, so that they can be challenged again. Nobody may be logged in. */
  | { readonly type: 'revive' }
  /** Deletes a player or a robot. Give exactly one of the two fields. */
  | {
      readonly type: 'remove';
      /** The id of a player, whose items are scattered. */
      readonly player?: string;
      /** The name of a robot, which also leaves the option `robots`. */
      readonly robot?: string;
    }
  /** Wipes all characters, mail, history and past winners, and deals the items again. Options and date are kept. */
  | { readonly type: 'restart' }
  /** Changes the options of a running world. */
  | {
      readonly type: 'configure';
      /** The options to change. The rest are kept, and a new `world` must have as many areas as the old. */
      readonly options: FantasyLandOptions;
    }
  /** Edits a player's character. {@link hostView} shows what there is to edit. */
  | {
      readonly type: 'correct';
      /** The player's id. */
      readonly player: string;
      /** What to change. */
      readonly changes: Corrections;
    };

/**
 * Why `step` rejected an action. The state is then unchanged.
 *
 * Each has a message for players in a text pack, under a key such as `reason.no-exit`: see {@link textOf}.
 *
 * @category Hosting
 */
export type FantasyLandReason =
  /** No player with that id has joined, or there is no robot of that name to remove. */
  | 'unknown-player'
  /** A player with that id has already joined. */
  | 'already-joined'
  /** The world has 1,000 players. */
  | 'world-full'
  /** The name is blank, is over 45 characters long, or has a control character. */
  | 'bad-name'
  /** Another player or a robot has that name, in some letter case. */
  | 'name-taken'
  /** The alias contains an entry of `banList`. */
  | 'name-banned'
  /** The player must be logged in for that. */
  | 'not-logged-in'
  /** The player is logged in already. */
  | 'already-logged-in'
  /** A serious curse keeps the player out until the next day. */
  | 'barred-today'
  /** The date is before the world's, and `rewind` was not set. */
  | 'earlier-date'
  /** `revive` must wait until nobody is logged in. */
  | 'players-in'
  /** The new world has a different number of areas. */
  | 'area-count'
  /** The player has too few turns left today. */
  | 'no-turns'
  /** The player's score is less than the price. */
  | 'cannot-afford'
  /** The area has no exit that way. */
  | 'no-exit'
  /** No area has that number. */
  | 'no-such-area'
  /** The area lacks the telephone, reader or teleporter that the command needs. */
  | 'no-device'
  /** The player has protection already. */
  | 'already-protected'
  /** The item or opponent is not in this area, or an item to `give` lies in none. */
  | 'not-here'
  /** The player does not hold that item. */
  | 'not-held'
  /** The player already holds `handSize` items. */
  | 'hand-full'
  /** The player already holds `defensiveLimit` defensive items. */
  | 'defensive-limit'
  /** No character has that name. */
  | 'no-such-name'
  /** Players cannot challenge or write to themselves. */
  | 'yourself'
  /** The recipient already has five unread messages from this player. */
  | 'mailbox-full'
  /** The world's unread mail would pass its limit of 8 MiB, or 16 MiB with a `mailQuota`. */
  | 'mail-full'
  /** The unread mail that this player has sent would pass `mailQuota`. */
  | 'mail-quota'
  /** The player has no message to read. */
  | 'no-mail'
  /** That command is not allowed during a duel. */
  | 'in-encounter'
  /** That command needs a duel, and the player is not in one. */
  | 'no-encounter'
  /** Only the challenger can use charms, and only until the defender yields. */
  | 'not-attacker'
  /** The player has no win to pick an ending for. */
  | 'no-win'
  /** The opponent is already in a duel. */
  | 'opponent-busy'
  /** The opponent has lost a duel, and has not logged in or been revived since. */
  | 'recovering'
  /** The player has already beaten that opponent `winsPerOpponent` times today. */
  | 'beaten-today';

export const LONGEST_MESSAGE = 2000;
export const PORTRAITS = 8;
export const ENDINGS = 4;

const item = oneOf(ITEM_KINDS);
const name = text(0, 200); // what makes a valid name is a rule, so a bad one is rejected with a reason
/** Postgres refuses a whole `jsonb` document for one NUL or lone surrogate, and no player may do that to a world. */
const storable = (longest: number) =>
  v.pipe(
    text(1, longest),
    v.check((words) => !/[\0\p{Cs}]/u.test(words), 'expected text with no NUL or lone surrogate'),
  );
export const playerSchema = storable(200);
export const portraitSchema = integer(1, PORTRAITS);
export const dateSchema = v.pipe(v.string('a date such as 2000-01-31'), v.check(isDate, 'a date such as 2000-01-31'));
const amount = v.optional(integer(0, 1_000_000_000));
const items = v.optional(v.array(item, 'a list of items'));

const commands = {
  go: { direction: oneOf(WAYS) },
  teleport: { area: safeInteger(Number.MIN_SAFE_INTEGER) },
  take: { item },
  leave: { item },
  map: {},
  search: { item: v.optional(item) },
  call: { service: integer(1, 2) },
  snoop: {},
  write: { name, text: storable(LONGEST_MESSAGE) },
  read: {},
  protect: {},
  challenge: { name },
  use: { item: oneOf(CHARM_KINDS) },
  withdraw: {},
  ending: { choice: integer(1, ENDINGS) },
  quit: {},
};

const removalSchema = v.pipe(
  object({ player: v.optional(playerSchema), robot: v.optional(name) }),
  v.forward(
    v.check(
      ({ player, robot }) => (player === undefined) !== (robot === undefined),
      'expected either a player or a robot',
    ),
    ['player'],
  ),
);

const correctionsSchema: v.GenericSchema<Corrections> = object({
  name: v.optional(name),
  side: v.optional(sideSchema),
  seeks: v.optional(seeksSchema),
  portrait: v.optional(portraitSchema),
  area: amount,
  score: amount,
  resistance: v.optional(integer(1, 1_000_000_000)),
  experience: amount,
  turns: amount,
  protected: v.optional(flag()),
  items,
  give: items,
});

export const actions = {
  command: { player: playerSchema, command: commands },
  join: {
    player: playerSchema,
    alias: v.optional(name),
    side: v.optional(sideSchema),
    seeks: v.optional(seeksSchema),
    portrait: v.optional(portraitSchema),
  },
  login: { player: playerSchema, node: v.optional(safeInteger()) },
  logout: { player: playerSchema },
  newDay: { date: dateSchema, rewind: v.optional(flag()) },
  robots: { robots: robotsSchema as v.GenericSchema<readonly Robot[]> },
  revive: {},
  remove: removalSchema,
  restart: {},
  configure: { options: changesSchema },
  correct: { player: playerSchema, changes: correctionsSchema },
};

/** The actions as the table has them, with `take` and `leave` as two members. */
export type Action = ActionIn<typeof actions>;
