import { flag, integer, object, oneOf, safeInteger, text } from '@stepcade/core/internal';
import type { ActionIn } from '@stepcade/core/kit';
import * as v from 'valibot';
import { isDate } from './calendar';
import { CHARM_KINDS, type Charm, ITEM_KINDS, type Item } from './items';
import { changesSchema, type FantasyLandOptions, robotsSchema } from './options';
import { type Robot, type Seeks, type Side, seeksSchema, sideSchema } from './people';
import { type Direction, WAYS } from './world';

/** What a player can do. Other characters go by their `name`, in any letter case. */
export type Command =
  | { readonly type: 'go'; readonly direction: Direction }
  | { readonly type: 'teleport'; readonly area: number }
  | { readonly type: 'take' | 'leave'; readonly item: Item }
  /** Buys the map, which stays in the view until the log-out. */
  | { readonly type: 'map' }
  /** Finds where an item lies or, without one, where compatible players are. */
  | { readonly type: 'search'; readonly item?: Item }
  /** Hears a story from the telephone's service 1 or 2. */
  | { readonly type: 'call'; readonly service: number }
  /** Has the reader show a message between others. */
  | { readonly type: 'snoop' }
  | { readonly type: 'write'; readonly name: string; readonly text: string }
  /** Reads the oldest message, and so deletes it. */
  | { readonly type: 'read' }
  | { readonly type: 'protect' }
  | { readonly type: 'challenge'; readonly name: string }
  | { readonly type: 'use'; readonly item: Charm }
  | { readonly type: 'withdraw' }
  /** Picks ending 1 to 4 after a win. */
  | { readonly type: 'ending'; readonly choice: number }
  /** Logs out. */
  | { readonly type: 'quit' };

/** What the host can correct about a player. */
export interface Corrections {
  readonly name?: string;
  readonly side?: Side;
  readonly seeks?: Seeks;
  readonly portrait?: number;
  readonly area?: number;
  readonly score?: number;
  readonly resistance?: number;
  readonly experience?: number;
  readonly turns?: number;
  readonly protected?: boolean;
  /** The hand to leave the player with: some of what they hold. The rest is scattered. */
  readonly items?: readonly Item[];
  /** Items to add to that hand, for free. Each is fetched from the first area where one lies, so that none is made. */
  readonly give?: readonly Item[];
}

/** A player's command, which the host wraps, or one of the host's own actions. `player` is the log-on name. */
export type FantasyLandAction =
  | { readonly type: 'command'; readonly player: string; readonly command: Command }
  /** By default the alias is the log-on name, the side `sun`, and they seek `both`. Portraits are numbered 1 to 8. */
  | {
      readonly type: 'join';
      readonly player: string;
      readonly alias?: string;
      readonly side?: Side;
      readonly seeks?: Seeks;
      readonly portrait?: number;
    }
  | { readonly type: 'login'; readonly player: string; readonly node?: number }
  | { readonly type: 'logout'; readonly player: string }
  /** `date` is such as `2000-01-31`. An earlier one is rejected, unless `rewind` is true: that sets the calendar back. */
  | { readonly type: 'newDay'; readonly date: string; readonly rewind?: boolean }
  /** Replaces the list of robots that come in at the next lone log-in. */
  | { readonly type: 'robots'; readonly robots: readonly Robot[] }
  | { readonly type: 'revive' }
  /** Takes either a `player` or the name of a `robot`. */
  | { readonly type: 'remove'; readonly player?: string; readonly robot?: string }
  | { readonly type: 'restart' }
  /** Changes the given options and keeps the rest. */
  | { readonly type: 'configure'; readonly options: FantasyLandOptions }
  | { readonly type: 'correct'; readonly player: string; readonly changes: Corrections };

/** Why an action was rejected. A text pack words each as `reason.CODE`. */
export type FantasyLandReason =
  | 'unknown-player'
  | 'already-joined'
  | 'world-full'
  | 'bad-name'
  | 'name-taken'
  | 'name-banned'
  | 'not-logged-in'
  | 'already-logged-in'
  | 'barred-today'
  | 'earlier-date'
  | 'players-in'
  | 'area-count'
  | 'no-turns'
  | 'cannot-afford'
  | 'no-exit'
  | 'no-such-area'
  | 'no-device'
  | 'already-protected'
  | 'not-here'
  | 'not-held'
  | 'hand-full'
  | 'defensive-limit'
  | 'no-such-name'
  | 'yourself'
  | 'mailbox-full'
  | 'mail-full'
  | 'mail-quota'
  | 'no-mail'
  | 'in-encounter'
  | 'no-encounter'
  | 'not-attacker'
  | 'no-win'
  | 'opponent-busy'
  | 'recovering'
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
    v.check((words) => !/[\0\p{Cs}]/u.test(words), 'text with no NUL or lone surrogate'),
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
    v.check(({ player, robot }) => (player === undefined) !== (robot === undefined), 'either a player or a robot'),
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
