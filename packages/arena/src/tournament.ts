import { type AnyEngine, type Bot, type Engine, type Seed, validate } from '@stepcade/core';
import { list, object, seedSchema } from '@stepcade/core/internal';
import * as v from 'valibot';
import type { AsyncBot } from './bot-player';
import { requireDistinct } from './distinct';
import {
  type AnyEntrant,
  defaultCap,
  type Entrant,
  entrantSchema,
  type GameResult,
  type GameSettings,
  gamePlay,
  type PlayedGame,
  settingsEntries,
} from './game';
import { rankEntrants, type Standing } from './standings';
import { finishLater, finishNow, type Play } from './waiting';

/** Who plays what. Every entrant plays every seed. */
export interface TournamentOptions<Config, State, Action, View, Player = Bot<View, Action>>
  extends GameSettings<Config, State, Action> {
  readonly entrants: readonly Entrant<View, Action, Player>[];
  readonly seeds: readonly Seed[];
  /** Called after each game. With `record`, it gets the replay, which the tournament itself does not keep. */
  readonly onGame?: (game: PlayedGame<Config, Action>) => void;
}

/** The outcome of a tournament, as plain JSON. The same options always give the same one. */
export interface Tournament<Config> {
  /** The game's id. */
  readonly engine: string;
  readonly rulesVersion: number;
  readonly config: Config;
  /** Null if there was no cap. */
  readonly maxActions: number | null;
  readonly standings: readonly Standing[];
  /** By entrant, then by seed. */
  readonly games: readonly GameResult[];
}

const optionsSchema = object({
  entrants: list(entrantSchema, 1, 10_000),
  seeds: list(seedSchema, 1, 1_000_000),
  onGame: v.optional(v.function('a function')),
  ...settingsEntries,
});

/** Has every entrant play the same games, and ranks them. One that throws or plays illegally forfeits only that game. */
export function runTournament<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  options: NoInfer<TournamentOptions<Config, State, Action, View>>,
): Tournament<Config> {
  return finishNow(tournamentPlay(engine, options as AnyOptions)) as Tournament<Config>;
}

/**
 * The same as {@link runTournament}, for bots that may answer with promises. The games are played one after another.
 *
 * @example
 * ```ts
 * import { runTournamentAsync } from 'stepcade/arena';
 * import { columns } from 'stepcade/columns';
 *
 * const { standings } = await runTournamentAsync(columns, {
 *   entrants: [{ name: 'patient', bot: () => async (_view, legal) => legal[0] }],
 *   seeds: [0, 1],
 *   maxActions: 20,
 * });
 * console.log(standings[0].forfeits); // 0
 * ```
 */
export function runTournamentAsync<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  options: NoInfer<TournamentOptions<Config, State, Action, View, AsyncBot<View, Action>>>,
): Promise<Tournament<Config>> {
  return finishLater(tournamentPlay(engine, options as AnyOptions)) as Promise<Tournament<Config>>;
}

type AnyOptions = TournamentOptions<unknown, unknown, unknown, unknown, AsyncBot<unknown, unknown>>;

function* tournamentPlay(engine: AnyEngine, options: AnyOptions): Play<Tournament<unknown>> {
  validate(optionsSchema, options, 'invalid-argument');
  const { entrants, seeds, onGame, maxActions = defaultCap(entrants), schedule, record, limits } = options;
  requireDistinct('entrants', entrants, ({ name }) => name);
  requireDistinct('seeds', seeds, String);
  const config = engine.parseConfig(options.config === undefined ? {} : options.config);

  const games: GameResult[] = [];
  for (const entrant of entrants.map(withFrozenReplays)) {
    for (const seed of seeds) {
      const game = yield* gamePlay(engine, { entrant, seed, config, maxActions, schedule, record, limits });
      onGame?.(game);
      games.push(game.result);
    }
  }
  return {
    engine: engine.id,
    rulesVersion: engine.rulesVersion,
    config,
    maxActions: maxActions === Infinity ? null : maxActions,
    standings: rankEntrants(games),
    games,
  };
}

const withFrozenReplays = (entrant: AnyEntrant): AnyEntrant =>
  'replays' in entrant && entrant.replays ? { ...entrant, replays: Object.freeze([...entrant.replays]) } : entrant;
