import { validate } from '@stepcade/core';
import { describe, flag, integer, list, object, oneOf, text } from '@stepcade/core/internal';
import { deepFreeze, fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import type { DuelRules } from '../duel/round';
import { ruleEntries } from '../duel/round';
import { thistledown } from '../worlds/thistledown';
import { charms } from './items';
import { asciiFolded } from './names';
import { BUILT_IN_ROBOTS, LONGEST_BAN, MOST_BANS, MOST_CHARACTERS, type Robot, robotSchema } from './people';
import { type FullWorld, faultsOf, type World, worldSchema } from './world';

/**
 * The options of `fantasyLand.init`, which the `configure` action can change later.
 *
 * Numbers are integers, and prices are paid from a player's score. An option that is unknown or out of range throws
 * `invalid-option`.
 *
 * @example
 * ```ts
 * import { fantasyLand, lanternIsles } from 'stepcade/fantasy-land';
 *
 * const options = { world: lanternIsles, turnsPerDay: 20, costs: { map: 100 } };
 * let state = fantasyLand.init('a long secret seed', options);
 * state = fantasyLand.step(state, { type: 'join', player: 'ann' }).state;
 * state = fantasyLand.step(state, { type: 'login', player: 'ann' }).state;
 *
 * const { you, rules } = fantasyLand.view(state, 'ann');
 * console.log(you?.turns, rules.costs.map, rules.costs.teleport); // => 20 100 50
 * ```
 *
 * @category Hosting
 */
export interface FantasyLandOptions extends DuelRules {
  /**
   * The map, of 10 to 200 areas, which must pass {@link checkWorld}.
   *
   * @defaultValue {@link thistledown}
   */
  readonly world?: World;
  /**
   * The non-player characters: up to 1,000. They are added or updated when a player logs in while nobody else is in.
   *
   * @defaultValue five built-in robots
   */
  readonly robots?: readonly Robot[];
  /**
   * How many items are dealt over the world, from 0 to 2,000, not counting robots' own. A change takes effect at the
   * next restart or season.
   *
   * @defaultValue one for each area
   */
  readonly items?: number;
  /**
   * `monthly` names a champion and restarts the game when a new month begins. `continuous` never does.
   *
   * @defaultValue `'monthly'`
   */
  readonly season?: 'monthly' | 'continuous';
  /**
   * Whether players stay through a monthly restart, with their score reset and their items and mail gone. If not, they
   * must join again.
   *
   * @defaultValue `true`
   */
  readonly retention?: boolean;
  /**
   * Whether players may join under an alias. If not, each one's `player` id is their public name.
   *
   * @defaultValue `true`
   */
  readonly aliases?: boolean;
  /**
   * Text that no alias may contain, in any letter case: up to 10,000 entries of up to 200 characters. See
   * {@link parseBanList}.
   *
   * @defaultValue `[]`
   */
  readonly banList?: readonly string[];
  /**
   * Whether players have portraits. If not, every `portrait` in a view is null.
   *
   * @defaultValue `true`
   */
  readonly portraits?: boolean;
  /**
   * Whether messages to robots are kept, for `snoop` to find, rather than discarded.
   *
   * @defaultValue `false`
   */
  readonly keepRobotMail?: boolean;
  /**
   * The most bytes of unread mail that one player may have sent, from 0 to 1,048,576, so that nobody can use up the
   * world's mail storage. 0 is no quota.
   *
   * @defaultValue `0`
   */
  readonly mailQuota?: number;
  /**
   * How many entries the public history keeps, from 0 to 1,000.
   *
   * @defaultValue `50`
   */
  readonly historyLength?: number;
  /**
   * How many entries the high-score list (leaderboard) shows, from 1 to 1,000.
   *
   * @defaultValue `10`
   */
  readonly highScoreLength?: number;
  /**
   * The turns that a player gets each day, from 1 to 1,000,000. Walking, teleporting and challenging cost one each.
   *
   * @defaultValue `50`
   */
  readonly turnsPerDay?: number;
  /**
   * How many missed days' turns a player gets on top in one day, from 0 to 366. Other missed days wait for later ones.
   *
   * @defaultValue `1`
   */
  readonly makeUpDays?: number;
  /**
   * How many whole days, from 1 to 1,000,000, a player may miss before their charms are scattered for others to find.
   *
   * @defaultValue `3`
   */
  readonly absentDays?: number;
  /**
   * The points that a player has on joining and at the start of each season, from 0 to 1,000,000. Points are also
   * money.
   *
   * @defaultValue `200`
   */
  readonly startingScore?: number;
  /**
   * The resistance (hit points) of a new or recovered character, from 1 to 1,000,000. A defender yields at 0.
   *
   * @defaultValue `10`
   */
  readonly resistance?: number;
  /**
   * How many items a player can carry, from 1 to 20.
   *
   * @defaultValue `5`
   */
  readonly handSize?: number;
  /**
   * How many of a player's items may be defensive, from 1 to `handSize`, or to 5 if that is more. If it allows a full
   * hand of them, logging in with one costs half the score.
   *
   * @defaultValue `5`
   */
  readonly defensiveLimit?: number;
  /**
   * How many defensive items a new robot holds, from 0 to 6.
   *
   * @defaultValue `2`
   */
  readonly robotItems?: number;
  /**
   * Prices in points, each from 0 to 1,000,000. One that is left out keeps its default.
   *
   * - `map`: the map, for one visit.
   * - `defensiveItem`: picking up a defensive item.
   * - `reader`: seeing a message with `snoop`.
   * - `teleport`: one jump from a teleporter.
   * - `protection`: lasting protection from curses.
   *
   * @defaultValue `{ map: 0, defensiveItem: 50, reader: 50, teleport: 50, protection: 1000 }`
   */
  readonly costs?: Readonly<Partial<Record<'map' | 'defensiveItem' | 'reader' | 'teleport' | 'protection', number>>>;
  /**
   * The turns that a search costs, from 0 to 1,000,000. At a terminal it is always free.
   *
   * @defaultValue `1`
   */
  readonly searchTurns?: number;
  /**
   * The points for winning a duel, from 0 to 1,000,000, which are paid when the winner picks an ending.
   *
   * @defaultValue `250`
   */
  readonly endingPoints?: number;
  /**
   * The experience that a win brings a protected player, from 0 to 1,000,000. Others gain none.
   *
   * @defaultValue `2`
   */
  readonly experiencePerWin?: number;
  /**
   * How many times a day a player may beat the same opponent, from 1 to 1,000,000. It limits farming.
   *
   * @defaultValue `1`
   */
  readonly winsPerOpponent?: number;
  /**
   * How many blocks a day against the same attacker earn `blockPoints`, from 0 to 1,000,000. It limits farming.
   *
   * @defaultValue `5`
   */
  readonly paidBlocks?: number;
  /**
   * The risk that a high scorer runs on each win without protection. A field that is left out keeps its default.
   *
   * - `above`: the score, from 0 to 1,000,000, above which a winner can be cursed.
   * - `oneIn`: one win in this many, from 1 to 1,000,000, is cursed.
   * - `seriousOneIn`: one curse in this many, from 1 to 1,000,000, is serious. It takes all points and items, and ends
   *   the player's day.
   * - `cost`: the points, from 0 to 1,000,000, that a mild curse takes.
   *
   * @defaultValue `{ above: 1500, oneIn: 5, seriousOneIn: 4, cost: 1500 }`
   */
  readonly curses?: Readonly<Partial<Record<'above' | 'oneIn' | 'seriousOneIn' | 'cost', number>>>;
}

export const MOST_ITEMS = 2000;
export const LARGEST_HAND = 20;
const STRONGEST_CHARM = 1000;
const LARGEST_MAIL_QUOTA = 1024 * 1024;

const amount = (usual: number, least = 0, most = 1_000_000) => v.optional(integer(least, most), usual);

export const robotsSchema = list(robotSchema, 0, MOST_CHARACTERS);

const optionEntries = {
  world: v.optional(worldSchema, () => thistledown as v.InferInput<typeof worldSchema>),
  robots: v.optional(robotsSchema, () => [...BUILT_IN_ROBOTS]),
  items: v.optional(integer(0, MOST_ITEMS)),
  season: v.optional(oneOf(['monthly', 'continuous']), 'monthly'),
  retention: v.optional(flag(), true),
  aliases: v.optional(flag(), true),
  banList: v.optional(list(text(0, LONGEST_BAN), 0, MOST_BANS), []),
  portraits: v.optional(flag(), true),
  keepRobotMail: v.optional(flag(), false),
  mailQuota: amount(0, 0, LARGEST_MAIL_QUOTA),
  historyLength: amount(50, 0, 1000),
  highScoreLength: amount(10, 1, MOST_CHARACTERS),
  turnsPerDay: amount(50, 1),
  makeUpDays: amount(1, 0, 366),
  absentDays: amount(3, 1),
  startingScore: amount(200),
  resistance: amount(10, 1),
  handSize: amount(5, 1, LARGEST_HAND),
  defensiveLimit: amount(5, 1, LARGEST_HAND),
  robotItems: amount(2, 0, 6),
  costs: v.optional(
    object({
      map: amount(0),
      defensiveItem: amount(50),
      reader: amount(50),
      teleport: amount(50),
      protection: amount(1000),
    }),
    {},
  ),
  searchTurns: amount(1),
  endingPoints: amount(250),
  experiencePerWin: amount(2),
  winsPerOpponent: amount(1, 1),
  paidBlocks: amount(5),
  curses: v.optional(
    object({ above: amount(1500), oneIn: amount(5, 1), seriousOneIn: amount(4, 1), cost: amount(1500) }),
    {},
  ),
  ...ruleEntries(charms, STRONGEST_CHARM),
};

export const optionsSchema = object(optionEntries);

const namesSchema = object(
  Object.fromEntries(Object.keys(optionEntries).map((name) => [name, v.optional(v.unknown())])),
);

/** Options to change. They are checked but kept as given: filling in defaults would reset those that are left out. */
export const changesSchema = v.pipe(
  v.unknown(),
  v.transform((changes) => {
    for (const [name, value] of Object.entries(validate(namesSchema, changes, 'invalid-action', 'options'))) {
      const schema: v.GenericSchema = optionEntries[name as keyof typeof optionEntries];
      validate(schema, value, 'invalid-action', `options.${name}`);
    }
    return changes;
  }),
) as v.GenericSchema<FantasyLandOptions>;

export type Config = Omit<v.InferOutput<typeof optionsSchema>, 'items' | 'world'> & {
  readonly items: number;
  readonly world: FullWorld;
};

export function resolveOptions({
  items,
  world: { name, areas },
  ...options
}: v.InferOutput<typeof optionsSchema>): Config {
  const world = { name, areas };
  for (const { path, message } of faultsOf(world)) fail('invalid-option', `world.${path}`, message);
  requireDistinctRobots(options.robots, asciiFolded);
  if (options.defensiveLimit > Math.max(5, options.handSize)) {
    fail('invalid-option', 'defensiveLimit', 'it is more than a hand holds');
  }
  return { ...options, world, items: items ?? areas.length };
}

/** A saved list is compared by `asciiFolded`, which is the same everywhere, and one that comes in by `folded`. */
export function requireDistinctRobots(robots: readonly Robot[], fold: (name: string) => string): void {
  const seen = new Set<string>();
  robots.forEach(({ name }, index) => {
    if (seen.has(fold(name)))
      fail('invalid-option', `robots[${index}].name`, `there is already a robot ${describe(name)}`);
    seen.add(fold(name));
  });
}

/** The options of a world with some of them changed. */
export const changedConfig = (config: Config, changes: FantasyLandOptions): Config =>
  deepFreeze(resolveOptions(validate(optionsSchema, { ...config, ...changes }, 'invalid-option')));
