import {
  type ActionOf,
  type AnyEngine,
  type Bot,
  type ConfigOf,
  type Replay,
  type Seed,
  type ViewOf,
  validate,
} from '@stepcade/core';
import { botSchema, object, requireEngine, seedSchema, text } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { type AnyBot, seatBot } from './bots';
import { finishNow, type Play, playerAt, playOut } from './play';
import { replaying } from './replay-entrant';
import { type GameSettings, refereeFor, settingsEntries, USUAL_CAP } from './settings';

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
       * invalid is forfeited. So is one that stops early, unless the engine has `scoreNeverFalls`.
       */
      readonly replays: readonly unknown[];
    };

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
   * - `resigned`: a program in the command gave up. It keeps its score.
   */
  readonly outcome: 'finished' | 'cut-short' | 'forfeit' | 'resigned';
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
 *   option or a game of several seats.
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
export function playGame<E extends AnyEngine>(
  engine: E,
  game: GameSettings<E> & {
    /** Who plays. */
    readonly entrant: NoInfer<Entrant<ViewOf<E>, ActionOf<E>>>;
    /** The game's seed, which also fixes the bot's random numbers. */
    readonly seed: Seed;
  },
): PlayedGame<ConfigOf<E>, ActionOf<E>>;
export function playGame(engine: AnyEngine, game: AnyGame): PlayedGame<unknown, unknown> {
  return finishNow(gamePlay(engine, game));
}

export type AnyEntrant = Entrant<unknown, unknown, AnyBot>;

interface AnyGame extends GameSettings {
  readonly entrant: AnyEntrant;
  readonly seed: Seed;
}

export const isBot = (entrant: AnyEntrant): entrant is AnyEntrant & { readonly bot: AnyBot } =>
  'bot' in entrant && entrant.bot !== undefined;

export function* gamePlay(engine: AnyEngine, game: AnyGame): Play<PlayedGame<unknown, unknown>> {
  requireEngine(engine);
  const { seed } = validate(gameSchema, game, 'invalid-argument');
  const { entrant, maxActions = isBot(entrant) ? USUAL_CAP : Infinity } = game;
  const referee = refereeFor(engine, seed, game);
  const [seat, ...others] = referee.seats;
  if (others.length > 0) {
    fail(
      'invalid-argument',
      'engine',
      `${engine.id} has ${referee.seats.length} seats, so its bots meet in runMatches`,
    );
  }
  const choose = isBot(entrant) ? seatBot(referee, seat, entrant.bot) : replaying(referee, entrant.replays, game);
  const player = playerAt(seat, choose);
  const ending = yield* playOut(referee, [player], { maxActions });

  const { actions, exit } = player;
  const { score } = engine.status(referee.state, seat);
  const result = { entrant: entrant.name, seed, score, actions };
  const replay = game.record ? referee.replay() : null;
  if (!exit) return { result: { ...result, outcome: ending === 'stopped' ? 'finished' : ending }, replay };
  if (exit.resigns) return { result: { ...result, outcome: 'resigned' }, replay };
  return {
    result: { ...result, score: Math.min(0, score), outcome: 'forfeit', reason: exit.fault },
    replay: replay && { ...replay, forfeit: exit.fault },
  };
}
