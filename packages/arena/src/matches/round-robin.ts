import { type AnyEngine, type Bot, type Engine, type Seed, validate } from '@stepcade/core';
import { list, object, requireEngine, seedSchema } from '@stepcade/core/internal';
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

/**
 * The options of {@link runMatches}. Every pair of entrants plays every seed twice, once in each order of seats.
 *
 * @category Matches
 */
export interface MatchesOptions<Config, State, Action, View, Player = Bot<View, Action>>
  extends MatchSettings<Config, State, Action> {
  /** Who plays: 2 to 1,000 bots, each with a name of its own. */
  readonly entrants: readonly MatchEntrant<Player>[];
  /** The games to play: 1 to 1,000,000 different seeds. More of them narrow the confidence intervals. */
  readonly seeds: readonly Seed[];
  /** Called after each match, to show progress or to store its replay, which the round robin does not keep. */
  readonly onMatch?: (match: PlayedMatch<Config, Action>) => void;
}

/**
 * The results of {@link runMatches}, as plain JSON. The same options always give the same results.
 *
 * @category Matches
 */
export interface Matches<Config> {
  /** The game's id. */
  readonly engine: string;
  /** The engine's rules version. */
  readonly rulesVersion: number;
  /** The game's options, with every default filled in. */
  readonly config: Config;
  /** The cap on a seat's actions in a match, or null if there was none. */
  readonly maxActions: number | null;
  /** The ticks that passed after each round of choices. It means nothing in a turn-based game. */
  readonly pace: number;
  /** A line for each entrant, with its rating, best first. */
  readonly standings: readonly MatchStanding[];
  /** Every match's result: by the entrant in the first seat, then by the one in the second, then by seed. */
  readonly matches: readonly MatchResult[];
}

const optionsSchema = object({
  entrants: list(matchEntrantSchema, 2, 1000),
  seeds: list(seedSchema, 1, 1_000_000),
  onMatch: v.optional(v.function('a function')),
  ...matchEntries,
});

/**
 * Plays a round robin in a two-player game, and gives each bot an Elo rating. One that throws or plays an illegal move
 * loses only that match.
 *
 * @param engine - A game with two seats, turn-based or real-time.
 * @param options - The entrants, the seeds, and the settings of each match.
 * @returns The standings with ratings, and the result of every match.
 * @throws {@link core.StepcadeError} `invalid-option` for a bad `config`, and `invalid-argument` for any other bad
 *   option or a game without exactly two seats.
 * @see [Matches and ratings](../../../../docs/matches.md)
 *
 * @example
 * ```ts
 * import { runMatches } from 'stepcade/arena';
 * import { game, versus } from 'stepcade/tetromino/versus';
 *
 * const { bots } = game;
 * const entrants = [{ name: 'bcts', bot: bots.bcts }, { name: 'random', bot: bots.random }];
 * const { standings } = runMatches(versus, { entrants, seeds: [0] });
 * for (const { name, wins, rating } of standings) console.log(name, wins, rating);
 * // => bcts 2 1595.4
 * // => random 0 1404.6
 * ```
 *
 * @category Matches
 */
export function runMatches<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  options: NoInfer<MatchesOptions<Config, State, Action, View>>,
): Matches<Config> {
  return finishNow(roundRobin(engine, options as AnyOptions)) as Matches<Config>;
}

/**
 * {@link runMatches} for {@link AsyncBot | bots that answer with promises}. They are asked one at a time, and no ticks
 * pass while one thinks.
 *
 * @param engine - A game with two seats, turn-based or real-time.
 * @param options - The entrants, the seeds, and the settings of each match.
 * @returns A promise of the standings, and the result of every match.
 * @throws Nothing directly: the promise rejects where {@link runMatches} would throw.
 *
 * @example
 * ```ts
 * import { runMatchesAsync } from 'stepcade/arena';
 * import { versus } from 'stepcade/tetromino/versus';
 *
 * const { matches } = await runMatchesAsync(versus, {
 *   entrants: [
 *     { name: 'hasty', bot: () => async (view, legal, random) => random.pick(legal) },
 *     { name: 'idle', bot: () => async () => ({ type: 'tick' }) },
 *   ],
 *   seeds: [0],
 * });
 * console.log(matches.map(({ winner }) => winner)); // => [ 'idle', 'idle' ]
 * ```
 *
 * @category Matches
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
  requireEngine(engine);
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
