import {
  type ActionOf,
  type AnyEngine,
  type BotOf,
  type ConfigOf,
  type Seed,
  type ViewOf,
  validate,
} from '@stepcade/core';
import { configOf, list, object, requireEngine, seedSchema } from '@stepcade/core/internal';
import * as v from 'valibot';
import type { AnyBot, AsyncBot } from '../bots';
import { finishLater, finishNow, type Play } from '../play';
import { refereeFor, requireDistinct, USUAL_CAP } from '../settings';
import { lineUpsOf } from './line-ups';
import {
  type MatchEntrant,
  type MatchResult,
  type MatchSettings,
  matchEntrantSchema,
  matchEntries,
  matchPlay,
  type PlayedMatch,
  seatsOf,
  USUAL_PACE,
} from './match';
import { type MatchStanding, rateEntrants } from './standings';

/**
 * The options of {@link runMatches}. With two seats, every pair of entrants plays every seed in both orders. With more,
 * they are dealt to tables for each seed, and each table plays it in every rotation of its seats.
 *
 * @category Matches
 */
export interface MatchesOptions<E extends AnyEngine = AnyEngine, Player = BotOf<E>> extends MatchSettings<E> {
  /** Who plays: 2 to 1,000 bots, each with a name of its own. */
  readonly entrants: NoInfer<readonly MatchEntrant<Player>[]>;
  /** The games to play: 1 to 1,000,000 different seeds. More of them narrow the confidence intervals. */
  readonly seeds: readonly Seed[];
  /** Called after each match, to show progress or to store its replay, which the round robin does not keep. */
  readonly onMatch?: (match: PlayedMatch<ConfigOf<E>, ActionOf<E>>) => void;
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
  /** Every match's result: by its entrants in the order of the seats, and then by seed. */
  readonly matches: readonly MatchResult[];
}

const optionsSchema = object({
  entrants: list(matchEntrantSchema, 2, 1000),
  seeds: list(seedSchema, 1, 1_000_000),
  onMatch: v.optional(v.function('a function')),
  ...matchEntries,
});

/**
 * Plays a round robin in a game with seats, and gives each bot an Elo rating. One that throws or plays an illegal move
 * loses only that match.
 *
 * @param engine - A game with two or more seats, turn-based or real-time.
 * @param options - The entrants, the seeds, and the settings of each match.
 * @returns The standings with ratings, and the result of every match.
 * @throws {@link core.StepcadeError} `invalid-option` for a bad `config`, and `invalid-argument` for any other bad
 *   option or a game of one seat.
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
export function runMatches<E extends AnyEngine>(engine: E, options: MatchesOptions<E>): Matches<ConfigOf<E>>;
export function runMatches(engine: AnyEngine, options: MatchesOptions): Matches<unknown> {
  return finishNow(roundRobin(engine, options));
}

/**
 * {@link runMatches} for {@link AsyncBot | bots that answer with promises}. They are asked one at a time, and no ticks
 * pass while one thinks.
 *
 * @param engine - A game with two or more seats, turn-based or real-time.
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
export function runMatchesAsync<E extends AnyEngine>(
  engine: E,
  options: MatchesOptions<E, AsyncBot<ViewOf<E>, ActionOf<E>>>,
): Promise<Matches<ConfigOf<E>>>;
export function runMatchesAsync(engine: AnyEngine, options: AnyOptions): Promise<Matches<unknown>> {
  return finishLater(roundRobin(engine, options));
}

type AnyOptions = MatchesOptions<AnyEngine, AnyBot>;

function* roundRobin(engine: AnyEngine, options: AnyOptions): Play<Matches<unknown>> {
  requireEngine(engine);
  validate(optionsSchema, options, 'invalid-argument');
  const { entrants, seeds, onMatch, ...settings } = options;
  const { maxActions = USUAL_CAP, pace = USUAL_PACE } = settings;
  requireDistinct('entrants', entrants, ({ name }) => name);
  requireDistinct('seeds', seeds, String);
  const config = configOf(engine, options.config);

  const matches: MatchResult[] = [];
  const seats = seatsOf(refereeFor(engine, seeds[0], settings)).length;
  for (const lineUp of lineUpsOf(entrants, seats, seeds)) {
    for (const seed of lineUp.seeds) {
      const match = yield* matchPlay(engine, { ...settings, config, entrants: lineUp.entrants, seed });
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
