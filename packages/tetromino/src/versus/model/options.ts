import { limits, TICKS_PER_SECOND } from '@stepcade/core';
import { integer, isFault, object, orFault } from '@stepcade/core/internal';
import { derivedFrom, fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import * as solo from '../../model/options';
import { type AttackTable, attackSchema, tableFor } from './attack-tables';

/**
 * The options of `versus.init`. Times are in ticks of 1/60 second, and at most 24 hours.
 *
 * @category Playing
 */
export interface VersusOptions {
  /**
   * The solo options of both wells. The level stays where it starts, unless `rules.levels` is given. With `dig` or the
   * goal `perfect`, the first to get there wins. Other goals, `hidden` and `garbage: false` are rejected.
   *
   * @defaultValue `{}`, and here the default preset is `guideline`
   */
  readonly well?: solo.TetrominoOptions;
  /**
   * The attack table: how many rows each clear sends. `jstris` differs in its combos and perfect clears.
   *
   * @defaultValue `'guideline'`
   */
  readonly attack?: 'guideline' | 'jstris' | AttackTable;
  /**
   * The ticks from when garbage is sent until it can rise, from 0 to 5,184,000. It rises on the next lock that clears
   * nothing.
   *
   * @defaultValue `20`
   */
  readonly garbageDelay?: number;
  /**
   * The most garbage rows that rise after one piece, from 1 to 60. The rest keep waiting.
   *
   * @defaultValue `8`
   */
  readonly garbageCap?: number;
  /**
   * The chance, from 0 to 1, that the hole changes column between two rows of an attack. 0 is clean garbage, and 1 is
   * cheese.
   *
   * @defaultValue `0`
   */
  readonly messiness?: number;
  /**
   * The tick, from 0 to 5,184,000, at which attacks start to grow: from then on, each sends one more row.
   *
   * @defaultValue `10800`, three minutes
   */
  readonly marginTime?: number;
  /**
   * The ticks, from 1 to 5,184,000, between each further row that attacks gain after `marginTime`.
   *
   * @defaultValue `1200`, 20 seconds
   */
  readonly marginInterval?: number;
  /**
   * The time limit in ticks, from 1 to 5,184,000. A match that reaches it is a draw.
   *
   * @defaultValue `36000`, ten minutes
   */
  readonly maxTicks?: number;
}

export type Config = Required<VersusOptions> & { readonly well: solo.Config; readonly attack: AttackTable };

const MINUTE = 60 * TICKS_PER_SECOND;

export const DEFAULTS = {
  garbageDelay: 20,
  garbageCap: 8,
  messiness: 0,
  marginTime: 3 * MINUTE,
  marginInterval: MINUTE / 3,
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
  marginTime: v.optional(integer(0, limits.ticks)),
  marginInterval: v.optional(integer(1, limits.ticks)),
  maxTicks: v.optional(integer(1, limits.ticks)),
});

export function resolveOptions({ well = {}, attack = 'guideline', ...numbers }: VersusOptions): Config {
  return { well: nestedAt('well', () => resolveWell(well)), attack: tableFor(attack), ...DEFAULTS, ...numbers };
}

function resolveWell(options: solo.TetrominoOptions): solo.Config {
  if (options.garbage === false) fail('invalid-option', 'garbage', 'the wells of a match always take garbage');
  if (options.hidden) fail('invalid-option', 'hidden', "in a match, each well would give the other's blocks away");
  if (options.goal && !options.goal.perfect)
    fail('invalid-option', 'goal', 'a match ends by a knockout, at maxTicks, or at the goal perfect');
  const config = solo.resolveOptions({ preset: 'guideline', ...options, garbage: true });
  if (options.rules?.levels) return config;
  // Garbage is what ends a match. With rising levels, the seat that clears more would be the first to lose to gravity.
  return { ...config, rules: { ...config.rules, levels: { ...config.rules.levels, max: config.level } } };
}

/** The options that a player may know: all but the wells' puzzle. */
export const publicOptions = derivedFrom((config: Config): Required<VersusOptions> => {
  const well = solo.publicOptions(config.well);
  // Unless there is a puzzle to hide, it is the same object, which `imagine` need not check again.
  return well === config.well ? config : Object.freeze({ ...config, well });
});

/** Runs a check of the solo game, and gives its fault the path that it has within the match. */
export function nestedAt<Result>(path: string, check: () => Result): Result {
  const result = orFault(check);
  if (!isFault(result)) return result;
  const problem = result.message.slice(result.message.indexOf(': ') + 2);
  return fail(result.code, `${path}.${result.path}`, problem);
}
