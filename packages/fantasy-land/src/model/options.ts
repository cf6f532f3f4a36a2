import { validate } from '@stepcade/core';
import { describe, flag, integer, list, object, oneOf, text } from '@stepcade/core/internal';
import { deepFreeze, fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import type { DuelRules } from '../duel/round';
import { ruleEntries } from '../duel/rules';
import { thistledown } from '../worlds/thistledown';
import { charms } from './items';
import { asciiFolded } from './names';
import { BUILT_IN_ROBOTS, LONGEST_BAN, MOST_BANS, MOST_CHARACTERS, type Robot, robotSchema } from './people';
import { type FullWorld, faultsOf, type World, worldSchema } from './world';

/** The options of a world. Each comment ends with the default. */
export interface FantasyLandOptions extends DuelRules {
  /** {@link thistledown}. */
  readonly world?: World;
  /** Those that come in when a player logs in alone: five of our own. */
  readonly robots?: readonly Robot[];
  /** How many items are in play, robots' aside: one for each area. */
  readonly items?: number;
  /** Whether the game restarts at each month's end: `monthly`. */
  readonly season?: 'monthly' | 'continuous';
  /** Whether players stay through such a restart: true. */
  readonly retention?: boolean;
  /** Whether players go by aliases, rather than their log-on names: true. */
  readonly aliases?: boolean;
  /** What no alias may contain: nothing. */
  readonly banList?: readonly string[];
  /** Whether players have portraits: true. */
  readonly portraits?: boolean;
  /** Whether messages to robots are kept, for the reader to find: false. */
  readonly keepRobotMail?: boolean;
  /** The bytes of unread mail that one player may have sent, up to 1 MiB, so that nobody can fill the post office: 0, for no quota. */
  readonly mailQuota?: number;
  /** The entries that the history holds: 50. */
  readonly historyLength?: number;
  /** The entries in the high-score list: 10. */
  readonly highScoreLength?: number;
  /** 50. */
  readonly turnsPerDay?: number;
  /** How many missed days can be made up in a day: 1. */
  readonly makeUpDays?: number;
  /** The days of absence after which a player's charms are scattered: 3. */
  readonly absentDays?: number;
  /** 200. */
  readonly startingScore?: number;
  /** 10. */
  readonly resistance?: number;
  /** The items that a player can carry: 5. */
  readonly handSize?: number;
  /** How many of those may be defensive. At the full hand size, logging in with only those costs half the score: 5. */
  readonly defensiveLimit?: number;
  /** A new robot's defensive items: 2. */
  readonly robotItems?: number;
  /** In points: `map` 0, `defensiveItem` 50, `reader` 50, `teleport` 50 and `protection` 1,000. */
  readonly costs?: Readonly<Partial<Record<'map' | 'defensiveItem' | 'reader' | 'teleport' | 'protection', number>>>;
  /** The turns that a search costs away from a terminal: 1. */
  readonly searchTurns?: number;
  /** What an ending pays: 250. */
  readonly endingPoints?: number;
  /** What a protected winner gains: 2. */
  readonly experiencePerWin?: number;
  /** How often a player may beat one opponent in a day: 1. */
  readonly winsPerOpponent?: number;
  /** How many blocks against one attacker pay in a day: 5. */
  readonly paidBlocks?: number;
  /** A winner `above` 1,500 is cursed one time in `oneIn` 5, one curse in `seriousOneIn` 4 is serious, and a mild one has a `cost` of 1,500. */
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
