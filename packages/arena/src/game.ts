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
  requireEngine,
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

/**
 * Who takes part in a tournament: a bot, or a person who hands in replays.
 *
 * @typeParam Player - The type of its bot: a {@link core.Bot | Bot} or an {@link AsyncBot}.
 * @category Tournaments
 */
export type Entrant<View, Action, Player = Bot<View, Action>> =
  | {
      /** Its name in the results: 1 to 100 characters, and unique. */
      readonly name: string;
      /** The bot, which is started afresh for each game. */
      readonly bot: Player;
    }
  | {
      /** The person's name in the results: 1 to 100 characters, and unique. */
      readonly name: string;
      /**
       * One replay for each seed, as JSON text or parsed, in any order. A game whose replay is missing, repeated or
       * invalid is forfeited.
       */
      readonly replays: readonly unknown[];
    };

/**
 * The options that are the same for every entrant and game.
 *
 * @category Tournaments
 */
export interface GameSettings<Config, State, Action> {
  /** The game's options. Those left out take their defaults. */
  readonly config?: Config;
  /**
   * The most actions that an entrant may take in a game: from 1 up, or `Infinity`. A game is cut short there.
   * @defaultValue `5000`, or `Infinity` if no bot takes part
   */
  readonly maxActions?: number;
  /**
   * What the host does in each game, such as sending garbage or ending it.
   * @defaultValue The engine's own {@link core.Engine.schedule | schedule}
   */
  readonly schedule?: Schedule<State, Action>;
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

/**
 * How one entrant did in one game.
 *
 * @category Tournaments
 */
export interface GameResult {
  /** The entrant's name. */
  readonly entrant: string;
  /** The game's seed. */
  readonly seed: Seed;
  /** The final score. A forfeited game scores 0, or keeps its score if that was negative. */
  readonly score: number;
  /** How many actions the entrant took. */
  readonly actions: number;
  /**
   * How the game ended.
   *
   * - `finished`: by the rules, or by the schedule.
   * - `cut-short`: at `maxActions`, at a replay's limits, or where a submitted replay stops. It keeps its score.
   * - `forfeit`: the bot threw or chose an illegal action, or there was no valid replay.
   */
  readonly outcome: 'finished' | 'cut-short' | 'forfeit';
  /** Why the game was forfeited, in a sentence. */
  readonly reason?: string;
}

/**
 * One game of a tournament, as {@link playGame} returns it and {@link TournamentOptions.onGame | onGame} gets it.
 *
 * @category Tournaments
 */
export interface PlayedGame<Config, Action> {
  /** The score, and how the game ended. */
  readonly result: GameResult;
  /** Its replay with `record`, and otherwise null. That of a forfeited game ends before the fault. */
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
  v.check(({ bot, replays }) => !bot !== !replays, 'expected either a bot or replays'),
);

const gameSchema = object({ entrant: entrantSchema, seed: seedSchema, ...settingsEntries });

/**
 * Has one entrant play one game. Use it to try a bot out, or to spread a tournament over threads or machines and then
 * {@link rankEntrants}.
 *
 * @param engine - The game to play.
 * @param game - The `entrant`, the `seed`, and any {@link GameSettings}.
 * @returns The result, and the replay if `record` is set. A faulty bot forfeits, and does not make this throw.
 * @throws {@link core.StepcadeError} `invalid-option` for a bad `config`, and `invalid-argument` for any other bad
 *   option.
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import { bcts, tetromino } from 'stepcade/tetromino';
 *
 * const entrant = { name: 'bcts', bot: bcts };
 * const { result, replay } = playGame(tetromino, { entrant, seed: 42, maxActions: 20, record: true });
 * console.log(result.score, result.outcome, replay?.actions.length); // => 2641 cut-short 20
 * ```
 *
 * @category Tournaments
 */
export function playGame<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  game: NoInfer<
    GameSettings<Config, State, Action> & {
      /** Who plays. */
      readonly entrant: Entrant<View, Action>;
      /** The game's seed, which also fixes the bot's random numbers. */
      readonly seed: Seed;
    }
  >,
): PlayedGame<Config, Action> {
  return finishNow(gamePlay(engine, game as AnyGame)) as PlayedGame<Config, Action>;
}

export type AnyEntrant = Entrant<unknown, unknown, AsyncBot<unknown, unknown>>;

export interface AnyGame extends GameSettings<unknown, unknown, unknown> {
  readonly entrant: AnyEntrant;
  readonly seed: Seed;
}

export function* gamePlay(engine: AnyEngine, game: AnyGame): Play<PlayedGame<unknown, unknown>> {
  requireEngine(engine);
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
