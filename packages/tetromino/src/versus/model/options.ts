import { limits, TICKS_PER_SECOND } from '@stepcade/core';
import { integer, object } from '@stepcade/core/internal';
import { derivedFrom, fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import * as solo from '../../model/options';
import { type AttackTable, attackSchema, tableFor } from './attack-tables';
import { nestedAt } from './nested';

/** The options of a match. Times are in ticks, and at most 24 hours. */
export interface VersusOptions {
  /**
   * The options of both wells. The preset is `guideline` by default, and the level stays where it starts unless
   * `rules.levels` is given. `hidden`, `goal` and `garbage: false` are refused.
   */
  readonly well?: solo.TetrominoOptions;
  /** What a clear sends. `guideline` by default. */
  readonly attack?: 'guideline' | 'jstris' | AttackTable;
  /** How long garbage waits before it can rise: 20 by default. */
  readonly garbageDelay?: number;
  /** The most rows that rise after one piece: 1 to 60, and 8 by default. */
  readonly garbageCap?: number;
  /** The odds that the hole moves from one row of an attack to the next: 0 to 1, and 0 by default. */
  readonly messiness?: number;
  /** From this time on, every attack has one more row. Three minutes by default. */
  readonly growthStart?: number;
  /** After that, attacks gain another row this often. Every 20 seconds by default. */
  readonly growthInterval?: number;
  /** A match that lasts this long is a draw. Ten minutes by default. */
  readonly maxTicks?: number;
}

export type Config = Required<VersusOptions> & { readonly well: solo.Config; readonly attack: AttackTable };

const MINUTE = 60 * TICKS_PER_SECOND;

export const DEFAULTS = {
  garbageDelay: 20,
  garbageCap: 8,
  messiness: 0,
  growthStart: 3 * MINUTE,
  growthInterval: MINUTE / 3,
  maxTicks: 10 * MINUTE,
};

const ODDS = 'a number from 0 to 1';
const odds = v.pipe(v.number(ODDS), v.minValue(0, ODDS), v.maxValue(1, ODDS), v.transform(Math.abs)); // -0 becomes 0

export const optionsSchema = object({
  well: v.optional(solo.optionsSchema),
  attack: v.optional(attackSchema),
  garbageDelay: v.optional(integer(0, limits.ticks)),
  garbageCap: v.optional(integer(1, solo.TALLEST)),
  messiness: v.optional(odds),
  growthStart: v.optional(integer(0, limits.ticks)),
  growthInterval: v.optional(integer(1, limits.ticks)),
  maxTicks: v.optional(integer(1, limits.ticks)),
});

export function resolveOptions({ well = {}, attack = 'guideline', ...numbers }: VersusOptions): Config {
  return { well: nestedAt('well', () => resolveWell(well)), attack: tableFor(attack), ...DEFAULTS, ...numbers };
}

function resolveWell(options: solo.TetrominoOptions): solo.Config {
  if (options.garbage === false) fail('invalid-option', 'garbage', 'the wells of a match always take garbage');
  if (options.hidden) fail('invalid-option', 'hidden', "in a match, each well would give the other's blocks away");
  if (options.goal) fail('invalid-option', 'goal', 'a match ends by a knockout, or at maxTicks');
  const config = solo.resolveOptions({ preset: 'guideline', ...options, garbage: true });
  if (options.rules?.levels) return config;
  // Garbage is what ends a match. With rising levels, the seat that clears more would be the first to lose to gravity.
  return { ...config, rules: { ...config.rules, levels: { ...config.rules.levels, max: config.level } } };
}

/** The options that a player may know: all but the wells' puzzle. */
export const publicOptions = derivedFrom(
  (config: Config): Required<VersusOptions> => Object.freeze({ ...config, well: solo.publicOptions(config.well) }),
);
