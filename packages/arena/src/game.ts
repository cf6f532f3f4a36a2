import {
  type AnyEngine,
  type Bot,
  type Engine,
  type Limits,
  type Replay,
  type Schedule,
  type Seed,
  validate,
} from '@stepcade/core';
import {
  botSchema,
  botStream,
  flag,
  limitsSchema,
  object,
  safeInteger,
  scheduleOf,
  scheduleSchema,
  seedSchema,
  text,
} from '@stepcade/core/internal';
import * as v from 'valibot';
import { openBoard, type Setup } from './board';
import { type AsyncBot, botPlayer } from './bot-player';
import { referee } from './referee';
import { replaySeat, type Seat } from './replay-player';
import { finishNow, type Play } from './waiting';

/** A bot, or a person who hands in replays (text or parsed), one for each game. */
export type Entrant<View, Action, Player = Bot<View, Action>> =
  { readonly name: string; readonly bot: Player } | { readonly name: string; readonly replays: readonly unknown[] };

/** What is the same for every entrant and game. */
export interface GameSettings<Config, State, Action> {
  readonly config?: Config;
  /** The most actions that an entrant may take in a game, or `Infinity`. By default 5,000, or no cap if no bot plays. */
  readonly maxActions?: number;
  /** What the host does, in place of the engine's own schedule. */
  readonly schedule?: Schedule<State, Action>;
  /** Whether to record the games. One that would outgrow a replay's limits is then cut short there. */
  readonly record?: boolean;
  /** Other limits than the defaults, for the replays that are handed in and those that are recorded. */
  readonly limits?: Partial<Limits>;
}

/** How one entrant did in one game. */
export interface GameResult {
  readonly entrant: string;
  readonly seed: Seed;
  /** A forfeited game scores 0, or less if it stood at less. */
  readonly score: number;
  /** How many actions the entrant took. */
  readonly actions: number;
  /** A game is cut short at the action cap, or where a submitted replay ends. It keeps its score. */
  readonly outcome: 'finished' | 'cut-short' | 'forfeit';
  /** Why the game was forfeited. */
  readonly reason?: string;
}

/** A game's result, and its replay if that was asked for. A forfeited game's replay ends before the fault. */
export interface PlayedGame<Config, Action> {
  readonly result: GameResult;
  readonly replay: Replay<Config, Action> | null;
}

/** A good bot can play for ever, but a replay ends by itself. Where both take part, one cap holds for all. */
export const defaultCap = (entrants: readonly object[]): number =>
  entrants.some((entrant) => 'bot' in entrant) ? 5000 : Infinity;

export const settingsEntries = {
  config: v.optional(v.unknown()),
  maxActions: v.optional(v.union([safeInteger(1), v.literal(Infinity)], 'an integer from 1 up, or Infinity')),
  schedule: v.optional(scheduleSchema),
  limits: limitsSchema,
  record: v.optional(flag()),
};

export const entrantSchema = v.pipe(
  object({
    name: text(1, 100),
    bot: v.optional(botSchema),
    replays: v.optional(v.array(v.unknown(), 'a list')),
  }),
  v.check(({ bot, replays }) => !bot !== !replays, 'either a bot or replays'),
);

const gameSchema = object({ entrant: entrantSchema, seed: seedSchema, ...settingsEntries });

/** Plays one game of a tournament. Use it to spread games over threads or machines, then {@link rankEntrants}. */
export function playGame<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  game: NoInfer<GameSettings<Config, State, Action> & { readonly entrant: Entrant<View, Action>; readonly seed: Seed }>,
): PlayedGame<Config, Action> {
  return finishNow(gamePlay(engine, game as AnyGame)) as PlayedGame<Config, Action>;
}

export type AnyEntrant = Entrant<unknown, unknown, AsyncBot<unknown, unknown>>;

export interface AnyGame extends GameSettings<unknown, unknown, unknown> {
  readonly entrant: AnyEntrant;
  readonly seed: Seed;
}

export function* gamePlay(engine: AnyEngine, game: AnyGame): Play<PlayedGame<unknown, unknown>> {
  const { seed } = validate(gameSchema, game, 'invalid-argument');
  const { entrant, limits, maxActions = defaultCap([entrant]), schedule = scheduleOf(engine) } = game;
  const asked = { engine, seed, schedule, config: engine.parseConfig(game.config === undefined ? {} : game.config) };
  const { setup, player } =
    'bot' in entrant && entrant.bot
      ? botSeat(asked, entrant.bot)
      : replaySeat(asked, (entrant as { replays: readonly unknown[] }).replays, limits);
  const board = openBoard(setup, game);

  const { actions, outcome, reason } = yield* referee(setup, board, player, maxActions);
  const { score } = setup.engine.status(board.state, setup.schedule.player);
  const result = { entrant: entrant.name, seed, score, actions, outcome };
  return {
    result: reason === undefined ? result : { ...result, score: Math.min(0, score), reason },
    replay: board.replay(),
  };
}

function botSeat(setup: Setup, bot: AsyncBot<unknown, unknown>): Seat {
  const { engine, seed, schedule } = setup;
  return { setup, player: botPlayer(bot, engine, { player: schedule.player, random: botStream(seed) }) };
}
