import { type Engine, type Seed, validate } from '@stepcade/core';
import { describe, list, object, seedSchema } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import {
  defaultCap,
  type Entrant,
  entrantSchema,
  type GameResult,
  type GameSettings,
  type PlayedGame,
  playGame,
  settingsEntries,
} from './game';
import { rankEntrants, type Standing } from './standings';

/** Who plays what. Every entrant plays every seed. */
export interface TournamentOptions<Config, State, Action, View> extends GameSettings<Config, State, Action> {
  readonly entrants: readonly Entrant<View, Action>[];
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
  validate(optionsSchema, options, 'invalid-argument');
  const { entrants, seeds, onGame, maxActions = defaultCap(entrants), schedule, record, limits } = options;
  requireDistinct('entrants', entrants, ({ name }) => name);
  requireDistinct('seeds', seeds, String);
  const config = engine.parseConfig(options.config === undefined ? {} : options.config);

  const games = entrants.map(withFrozenReplays).flatMap((entrant) =>
    seeds.map((seed) => {
      const game = playGame(engine, { entrant, seed, config, maxActions, schedule, record, limits });
      onGame?.(game);
      return game.result;
    }),
  );
  return {
    engine: engine.id,
    rulesVersion: engine.rulesVersion,
    config,
    maxActions: maxActions === Infinity ? null : maxActions,
    standings: rankEntrants(games),
    games,
  };
}

const withFrozenReplays = <View, Action>(entrant: Entrant<View, Action>): Entrant<View, Action> =>
  'replays' in entrant && entrant.replays ? { ...entrant, replays: Object.freeze([...entrant.replays]) } : entrant;

function requireDistinct<Item>(path: string, items: readonly Item[], nameOf: (item: Item) => string): void {
  const seen = new Set<string>();
  items.map(nameOf).forEach((name, index) => {
    if (seen.has(name)) fail('invalid-argument', `${path}[${index}]`, `${describe(name)} is there twice`);
    seen.add(name);
  });
}
