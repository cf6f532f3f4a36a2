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
import type { AnyBot, AsyncBot } from './bots';
import {
  type AnyEntrant,
  type Entrant,
  entrantSchema,
  type GameResult,
  gamePlay,
  isBot,
  type PlayedGame,
} from './game';
import { finishLater, finishNow, type Play } from './play';
import { type GameSettings, requireDistinct, settingsEntries, USUAL_CAP } from './settings';
import { rankEntrants, type Standing } from './standings';

/**
 * The options of {@link runTournament}. Every entrant plays every seed.
 *
 * @category Tournaments
 */
export interface TournamentOptions<E extends AnyEngine = AnyEngine, Player = BotOf<E>> extends GameSettings<E> {
  /** Who plays: 1 to 10,000 bots or people, each with a name of its own. */
  readonly entrants: NoInfer<readonly Entrant<ViewOf<E>, ActionOf<E>, Player>[]>;
  /** The games to play: 1 to 1,000,000 different seeds. More of them narrow the confidence intervals. */
  readonly seeds: readonly Seed[];
  /** Called after each game, to show progress or to store its replay, which the tournament does not keep. */
  readonly onGame?: (game: PlayedGame<ConfigOf<E>, ActionOf<E>>) => void;
}

/**
 * The results of {@link runTournament}, as plain JSON. The same options always give the same results.
 *
 * @category Tournaments
 */
export interface Tournament<Config> {
  /** The game's id. */
  readonly engine: string;
  /** The engine's rules version. */
  readonly rulesVersion: number;
  /** The game's options, with every default filled in. */
  readonly config: Config;
  /** The cap on a bot's actions in a game, or null if there was none. */
  readonly maxActions: number | null;
  /** A line for each entrant, best first. */
  readonly standings: readonly Standing[];
  /** Every game's result, by entrant and then by seed. */
  readonly games: readonly GameResult[];
}

const optionsSchema = object({
  entrants: list(entrantSchema, 1, 10_000),
  seeds: list(seedSchema, 1, 1_000_000),
  onGame: v.optional(v.function('a function')),
  ...settingsEntries,
});

/**
 * Benchmarks bots, and people's replays: every entrant plays the same seeds, and they are ranked by total score. One
 * that throws or plays an illegal move forfeits only that game.
 *
 * @param engine - The game to play.
 * @param options - The entrants, the seeds, and the settings of each game.
 * @returns The standings with confidence intervals, and the result of every game.
 * @throws {@link core.StepcadeError} `invalid-option` for a bad `config`, and `invalid-argument` for any other bad
 *   option, such as a repeated name or seed, or for a game of several seats.
 * @see [Tournaments](../../../docs/tournaments.md)
 *
 * @example
 * ```ts
 * import { runTournament } from 'stepcade/arena';
 * import { columns, greedy, random } from 'stepcade/columns';
 *
 * const { standings, games } = runTournament(columns, {
 *   entrants: [{ name: 'greedy', bot: greedy }, { name: 'random', bot: random }],
 *   seeds: [0, 1, 2],
 *   maxActions: 20,
 * });
 * console.log(standings[0].name, standings[0].wins, games.length); // => greedy 3 6
 * ```
 *
 * @category Tournaments
 */
export function runTournament<E extends AnyEngine>(engine: E, options: TournamentOptions<E>): Tournament<ConfigOf<E>>;
export function runTournament(engine: AnyEngine, options: TournamentOptions): Tournament<unknown> {
  return finishNow(tournamentPlay(engine, options));
}

/**
 * {@link runTournament} for {@link AsyncBot | bots that answer with promises}. The games are played one after another.
 *
 * @param engine - The game to play.
 * @param options - The entrants, the seeds, and the settings of each game.
 * @returns A promise of the standings, and the result of every game.
 * @throws Nothing directly: the promise rejects where {@link runTournament} would throw.
 *
 * @example
 * ```ts
 * import { runTournamentAsync } from 'stepcade/arena';
 * import { columns } from 'stepcade/columns';
 *
 * const { standings } = await runTournamentAsync(columns, {
 *   entrants: [{ name: 'patient', bot: () => async (view, legal, random) => random.pick(legal) }],
 *   seeds: [0, 1],
 *   maxActions: 20,
 * });
 * console.log(standings[0].games, standings[0].forfeits); // => 2 0
 * ```
 *
 * @category Tournaments
 */
export function runTournamentAsync<E extends AnyEngine>(
  engine: E,
  options: TournamentOptions<E, AsyncBot<ViewOf<E>, ActionOf<E>>>,
): Promise<Tournament<ConfigOf<E>>>;
export function runTournamentAsync(engine: AnyEngine, options: AnyOptions): Promise<Tournament<unknown>> {
  return finishLater(tournamentPlay(engine, options));
}

type AnyOptions = TournamentOptions<AnyEngine, AnyBot>;

function* tournamentPlay(engine: AnyEngine, options: AnyOptions): Play<Tournament<unknown>> {
  requireEngine(engine);
  validate(optionsSchema, options, 'invalid-argument');
  const { entrants, seeds, onGame, maxActions, schedule, record, limits } = options;
  requireDistinct('entrants', entrants, ({ name }) => name);
  requireDistinct('seeds', seeds, String);
  const config = configOf(engine, options.config);

  const games: GameResult[] = [];
  for (const entrant of entrants.map(withFrozenReplays)) {
    for (const seed of seeds) {
      const game = yield* gamePlay(engine, { entrant, seed, config, maxActions, schedule, record, limits });
      onGame?.(game);
      games.push(game.result);
    }
  }
  const cap = maxActions ?? (entrants.some(isBot) ? USUAL_CAP : Infinity);
  return {
    engine: engine.id,
    rulesVersion: engine.rulesVersion,
    config,
    maxActions: cap === Infinity ? null : cap,
    standings: rankEntrants(games),
    games,
  };
}

const withFrozenReplays = (entrant: AnyEntrant): AnyEntrant =>
  'replays' in entrant && entrant.replays ? { ...entrant, replays: Object.freeze([...entrant.replays]) } : entrant;
