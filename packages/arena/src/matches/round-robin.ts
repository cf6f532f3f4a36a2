import { type AnyEngine, type Bot, type Engine, type Seed, validate } from '@stepcade/core';
import { list, object, seedSchema } from '@stepcade/core/internal';
import * as v from 'valibot';
import type { AsyncBot } from '../bot-player';
import { requireDistinct } from '../distinct';
import { defaultCap } from '../game';
import { finishLater, finishNow, type Play } from '../waiting';
import {
  type MatchEntrant,
  type MatchResult,
  type MatchSettings,
  matchEntrantSchema,
  matchEntries,
  matchPlay,
  type PlayedMatch,
  USUAL_PACE,
} from './match';
import { type MatchStanding, rateEntrants } from './standings';

/** Who meets on what. Every pair of entrants plays every seed twice, once in each order of seats. */
export interface MatchesOptions<Config, State, Action, View, Player = Bot<View, Action>>
  extends MatchSettings<Config, State, Action> {
  /** From 2 to 1,000, each with a name of its own. */
  readonly entrants: readonly MatchEntrant<Player>[];
  readonly seeds: readonly Seed[];
  /** Called after each match. With `record`, it gets the replay, which the round robin itself does not keep. */
  readonly onMatch?: (match: PlayedMatch<Config, Action>) => void;
}

/** The outcome of a round robin, as plain JSON. The same options always give the same one. */
export interface Matches<Config> {
  /** The game's id. */
  readonly engine: string;
  readonly rulesVersion: number;
  readonly config: Config;
  /** Null if there was no cap. */
  readonly maxActions: number | null;
  /** The ticks after each round. It means nothing in a turn-based game. */
  readonly pace: number;
  readonly standings: readonly MatchStanding[];
  /** By the entrant in the first seat, then by the one in the second, then by seed. */
  readonly matches: readonly MatchResult[];
}

const optionsSchema = object({
  entrants: list(matchEntrantSchema, 2, 1000),
  seeds: list(seedSchema, 1, 1_000_000),
  onMatch: v.optional(v.function('a function')),
  ...matchEntries,
});

/**
 * Plays a round robin in a game of two seats, and rates the entrants. One that throws or plays illegally loses only
 * that match.
 *
 * @throws `invalid-argument`, unless the game has two seats.
 *
 * @example
 * ```ts
 * import { runMatches } from 'stepcade/arena';
 * import { bcts, random } from 'stepcade/tetromino';
 * import { game, versus } from 'stepcade/tetromino/versus';
 *
 * const entrants = Object.entries({ bcts, random }).map(([name, bot]) => ({ name, bot: game.adapt(bot) }));
 * const { standings } = runMatches(versus, { entrants, seeds: [0, 1, 2] });
 * console.log(standings[0].name, standings[0].wins); // bcts 6
 * ```
 */
export function runMatches<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  options: NoInfer<MatchesOptions<Config, State, Action, View>>,
): Matches<Config> {
  return finishNow(roundRobin(engine, options as AnyOptions)) as Matches<Config>;
}

/**
 * The same as {@link runMatches}, for bots that may answer with promises. They are asked one at a time, and no ticks
 * pass while one thinks.
 *
 * @example
 * ```ts
 * import { runMatchesAsync } from 'stepcade/arena';
 * import { bcts } from 'stepcade/tetromino';
 * import { game, versus } from 'stepcade/tetromino/versus';
 *
 * const { matches } = await runMatchesAsync(versus, {
 *   entrants: [
 *     { name: 'bcts', bot: game.adapt(bcts) },
 *     { name: 'idle', bot: () => async () => ({ type: 'tick' }) },
 *   ],
 *   seeds: [0],
 * });
 * console.log(matches[0].winner); // bcts
 * ```
 */
export function runMatchesAsync<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  options: NoInfer<MatchesOptions<Config, State, Action, View, AsyncBot<View, Action>>>,
): Promise<Matches<Config>> {
  return finishLater(roundRobin(engine, options as AnyOptions)) as Promise<Matches<Config>>;
}

type AnyOptions = MatchesOptions<unknown, unknown, unknown, unknown, AsyncBot<unknown, unknown>>;

/** Each two entrants, in each order of seats. */
export const pairingsOf = <Entrant>(entrants: readonly Entrant[]): Entrant[][] =>
  entrants.flatMap((first) => entrants.filter((second) => second !== first).map((second) => [first, second]));

function* roundRobin(engine: AnyEngine, options: AnyOptions): Play<Matches<unknown>> {
  validate(optionsSchema, options, 'invalid-argument');
  const { entrants, seeds, onMatch, ...settings } = options;
  const { maxActions = defaultCap(entrants), pace = USUAL_PACE } = settings;
  requireDistinct('entrants', entrants, ({ name }) => name);
  requireDistinct('seeds', seeds, String);
  const config = engine.parseConfig(options.config === undefined ? {} : options.config);

  const matches: MatchResult[] = [];
  for (const pairing of pairingsOf(entrants)) {
    for (const seed of seeds) {
      const match = yield* matchPlay(engine, { ...settings, config, entrants: pairing, seed });
      onMatch?.(match);
      matches.push(match.result);
    }
  }
  return {
    engine: engine.id,
    rulesVersion: engine.rulesVersion,
    config,
    maxActions: maxActions === Infinity ? null : maxActions,
    pace,
    standings: rateEntrants(matches),
    matches,
  };
}
