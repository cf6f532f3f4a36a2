// What tournaments and matches ask of their options alike.
import type { AnyEngine, ConfigOf, Limits, ScheduleOf, Seed } from '@stepcade/core';
import { validate } from '@stepcade/core';
import {
  createReferee,
  describe,
  flag,
  limitsSchema,
  type Referee,
  safeInteger,
  scheduleSchema,
} from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';

/**
 * The options that are the same for every entrant and game.
 *
 * @category Tournaments
 */
export interface GameSettings<E extends AnyEngine = AnyEngine> {
  /** The game's options. Those left out take their defaults. */
  readonly config?: ConfigOf<E>;
  /**
   * The most actions that an entrant may take in a game: from 1 up, or `Infinity`. A game is cut short there. Up to 60
   * ticks in a row that have no `n` count as one.
   * @defaultValue `5000` for a bot, and `Infinity` for a person's replay
   */
  readonly maxActions?: number;
  /**
   * What the host does in each game, such as sending garbage or ending it.
   * @defaultValue The engine's own {@link core.Engine.schedule | schedule}
   */
  readonly schedule?: ScheduleOf<E>;
  /**
   * Whether to record replays. A game that would outgrow a replay's limits is then cut short there.
   * @defaultValue `false`
   */
  readonly record?: boolean;
  /**
   * Caps on the replays that are handed in, and on those that are recorded.
   * @defaultValue {@link core.limits | limits}
   */
  readonly limits?: Partial<Limits>;
}

/** A good bot can play for ever, but a replay ends by itself. */
export const USUAL_CAP = 5000;

export const settingsEntries = {
  config: v.optional(v.unknown()),
  maxActions: v.optional(v.union([safeInteger(1), v.literal(Infinity)], 'an integer from 1 up, or Infinity')),
  schedule: v.optional(scheduleSchema),
  limits: limitsSchema,
  record: v.optional(flag()),
};

export function refereeFor(engine: AnyEngine, seed: Seed, { config, schedule, record, limits }: GameSettings): Referee {
  const within = record ? validate(limitsSchema, limits, 'invalid-argument', 'limits') : undefined;
  return createReferee(engine, { seed, config, schedule, record, limits: within });
}

export function requireDistinct<Item>(path: string, items: readonly Item[], nameOf: (item: Item) => string): void {
  const seen = new Set<string>();
  items.map(nameOf).forEach((name, index) => {
    if (seen.has(name)) fail('invalid-argument', `${path}[${index}]`, `${describe(name)} is there twice`);
    seen.add(name);
  });
}
