import { validate } from '@stepcade/core';
import { actionReader, fail, flag, integer, keyCount, object, oneOf, text, total } from '@stepcade/core/internal';
import * as v from 'valibot';
import { isDate } from './calendar';
import { CHARM_KINDS, type Charm, ITEM_KINDS, type Item } from './items';
import { type FantasyLandOptions, optionsSchema, robotsSchema } from './options';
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
  /** `date` is such as `2000-01-31`. */
  | { readonly type: 'newDay'; readonly date: string }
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
const name = text(0, 200); // what makes a sound name is a rule, so a bad one is rejected with a reason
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

const of = <Type extends string, Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  object({ type: v.literal(type), ...entries });

const commandSchemas = [
  of('go', { direction: oneOf(WAYS) }),
  of('teleport', { area: total(Number.MIN_SAFE_INTEGER) }),
  of('take', { item }),
  of('leave', { item }),
  of('map', {}),
  of('search', { item: v.optional(item) }),
  of('call', { service: integer(1, 2) }),
  of('snoop', {}),
  of('write', { name, text: storable(LONGEST_MESSAGE) }),
  of('read', {}),
  of('protect', {}),
  of('challenge', { name }),
  of('use', { item: oneOf(CHARM_KINDS) }),
  of('withdraw', {}),
  of('ending', { choice: integer(1, ENDINGS) }),
  of('quit', {}),
];

export const actionSchemas = [
  of('command', { player: playerSchema, command: v.variant('type', commandSchemas, 'a command') }),
  of('join', {
    player: playerSchema,
    alias: v.optional(name),
    side: v.optional(sideSchema),
    seeks: v.optional(seeksSchema),
    portrait: v.optional(portraitSchema),
  }),
  of('login', { player: playerSchema, node: v.optional(total()) }),
  of('logout', { player: playerSchema }),
  of('newDay', { date: dateSchema }),
  of('robots', { robots: robotsSchema }),
  of('revive', {}),
  of('remove', { player: v.optional(playerSchema), robot: v.optional(name) }),
  of('restart', {}),
  of('configure', { options: v.unknown() }),
  of('correct', {
    player: playerSchema,
    changes: object({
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
      items: v.optional(v.array(item, 'a list of items')),
    }),
  }),
];

const readAction = actionReader(actionSchemas);
const readCommand = actionReader(commandSchemas, 'command');
const envelopeSchema = of('command', { player: playerSchema, command: v.unknown() });

export function parseAction(input: unknown): FantasyLandAction {
  if ((input as FantasyLandAction | null)?.type === 'command') {
    // Going by type is several times faster than a schema's union, and names the commands that there are.
    const { player, command } = validate(envelopeSchema, input, 'invalid-action');
    return { type: 'command', player, command: readCommand(command) };
  }
  const action = readAction(input);
  if (action.type === 'remove' && (action.player === undefined) === (action.robot === undefined)) {
    fail('invalid-action', 'player', 'expected either a player or a robot');
  }
  if (action.type !== 'configure') return action;
  // Checked, but kept as given: filling in defaults would reset the options that it leaves out.
  validate(optionsSchema, action.options, 'invalid-action', 'options');
  return { type: 'configure', options: JSON.parse(JSON.stringify(action.options)) };
}

/** Whether plain comparisons show an action to be one of the common commands, and sound. */
export function isPlainlySound(action: FantasyLandAction): boolean {
  if (action?.type !== 'command' || typeof action.player !== 'string' || keyCount(action) !== 3) return false;
  const { command } = action;
  if (keyCount(command) !== 2) return command?.type === 'withdraw' && keyCount(command) === 1;
  switch (command.type) {
    case 'go':
      return WAYS.includes(command.direction);
    case 'take':
    case 'leave':
      return ITEM_KINDS.includes(command.item);
    case 'use':
      return CHARM_KINDS.includes(command.item);
    case 'challenge':
      return typeof command.name === 'string' && command.name.length <= 200;
    default:
      return false;
  }
}
