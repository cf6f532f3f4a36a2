import { type AnyEngine, type Bot, type Engine, type Replay, type Seed, validate } from '@stepcade/core';
import {
  botSchema,
  botStream,
  integer,
  isRealTime,
  list,
  object,
  requireEngine,
  scheduleOf,
  seedSchema,
  text,
} from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { openBoard } from '../board';
import { type AsyncBot, botPlayer } from '../bot-player';
import { requireDistinct } from '../distinct';
import { defaultCap, type GameSettings, settingsEntries } from '../game';
import { finishNow, type Play } from '../waiting';
import { refereeMatch } from './referee';
import { checkedScores, checkedWinners } from './result';

/**
 * A bot that is entered for matches.
 *
 * @typeParam Player - The type of its bot: a {@link core.Bot | Bot} or an {@link AsyncBot}.
 * @category Matches
 */
export interface MatchEntrant<Player> {
  /** Its name in the results: 1 to 100 characters, and unique. */
  readonly name: string;
  /** The bot, which is started afresh for each match and gets its seat as a fourth argument. */
  readonly bot: Player;
}

/**
 * The options that are the same for every match. `maxActions` applies to each seat, and a pass counts.
 *
 * @category Matches
 */
export interface MatchSettings<Config, State, Action> extends GameSettings<Config, State, Action> {
  /**
   * In a real-time game, the ticks that pass after both seats have chosen: 1 to 3,600. A bot passes by choosing a tick.
   * @defaultValue `20`
   */
  readonly pace?: number;
}

/**
 * How one match went.
 *
 * @category Matches
 */
export interface MatchResult {
  /** The two entrants' names, in the order of the seats. */
  readonly entrants: readonly string[];
  /** The game's seed. */
  readonly seed: Seed;
  /** The name of the entrant who won, or null for a draw. */
  readonly winner: string | null;
  /** Each one's final score, in the order of the seats. */
  readonly scores: readonly number[];
  /** How many actions each one took, in the order of the seats. */
  readonly actions: readonly number[];
  /**
   * How the match ended.
   *
   * - `finished`: by the rules, or by the schedule.
   * - `cut-short`: at `maxActions`, or at a replay's limits. It is a draw.
   * - `forfeit`: a bot threw or chose an illegal action, and lost.
   */
  readonly outcome: 'finished' | 'cut-short' | 'forfeit';
  /** Why the match was forfeited, in a sentence. */
  readonly reason?: string;
}

/**
 * One match, as {@link playMatch} returns it and {@link MatchesOptions.onMatch | onMatch} gets it.
 *
 * @category Matches
 */
export interface PlayedMatch<Config, Action> {
  /** Who won, and how the match ended. */
  readonly result: MatchResult;
  /** Its replay with `record`, and otherwise null. That of a forfeited match ends before the fault. */
  readonly replay: Replay<Config, Action> | null;
}

export const USUAL_PACE = 20;

export const matchEntries = { ...settingsEntries, pace: v.optional(integer(1, 3600)) };

export const matchEntrantSchema = object({ name: text(1, 100), bot: botSchema });

const matchSchema = object({ entrants: list(matchEntrantSchema, 2, 2), seed: seedSchema, ...matchEntries });

/**
 * Plays one match between two bots. Use it to look at one match, or for pairings of your own, such as a knockout or a
 * Swiss system, and then {@link rateEntrants}.
 *
 * @param engine - A game with two seats.
 * @param match - The two `entrants` in the order of the seats, the `seed`, and any {@link MatchSettings}.
 * @returns The result, and the replay if `record` is set. A faulty bot forfeits, and does not make this throw.
 * @throws {@link core.StepcadeError} `invalid-option` for a bad `config`, and `invalid-argument` for any other bad
 *   option or a game without exactly two seats.
 *
 * @example
 * ```ts
 * import { playMatch } from 'stepcade/arena';
 * import { game, versus } from 'stepcade/tetromino/versus';
 *
 * const { bots } = game;
 * const entrants = [{ name: 'bcts', bot: bots.bcts }, { name: 'random', bot: bots.random }];
 * const { result, replay } = playMatch(versus, { entrants, seed: 7, record: true });
 * console.log(result.winner, replay?.result.winners); // => bcts [ '1' ]
 * ```
 *
 * @category Matches
 */
export function playMatch<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  match: NoInfer<Match<Config, State, Action, Bot<View, Action>>>,
): PlayedMatch<Config, Action> {
  return finishNow(matchPlay(engine, match as AnyMatch)) as PlayedMatch<Config, Action>;
}

type Match<Config, State, Action, Player> = MatchSettings<Config, State, Action> & {
  /** The two bots, in the order of the seats. */
  readonly entrants: readonly MatchEntrant<Player>[];
  /** The game's seed, which also fixes the bots' random numbers. */
  readonly seed: Seed;
};

type AnyMatch = Match<unknown, unknown, unknown, AsyncBot<unknown, unknown>>;

export function* matchPlay(engine: AnyEngine, match: AnyMatch): Play<PlayedMatch<unknown, unknown>> {
  requireEngine(engine);
  const { seed } = validate(matchSchema, match, 'invalid-argument');
  const { entrants, maxActions = defaultCap(entrants), schedule = scheduleOf(engine), pace = USUAL_PACE } = match;
  requireDistinct('entrants', entrants, ({ name }) => name);
  const setup = { engine, seed, schedule, config: engine.parseConfig(match.config === undefined ? {} : match.config) };
  const board = openBoard(setup, match);
  const seats = engine.seats?.(board.state) ?? [];
  if (seats.length !== 2) {
    fail('invalid-argument', 'engine', `a match needs two seats, and ${engine.id} has ${seats.length || 'one'}`);
  }
  validate(v.array(v.string('expected text')), seats, 'invalid-argument', 'engine.seats');
  requireDistinct('engine.seats', seats, String);
  const contenders = seats.map((seat, at) => ({
    seat,
    choose: botPlayer(entrants[at].bot, engine, { player: seat, random: botStream(seed, seat) }),
    actions: 0,
  }));

  const terms = { maxActions, pace: isRealTime(engine, board.state, seats[0]) ? pace : null };
  const ruling = yield* refereeMatch(setup, board, contenders, terms);
  const isForfeit = ruling.outcome === 'forfeit';
  const won = isForfeit
    ? seats.filter((seat) => seat !== ruling.loser.seat)
    : checkedWinners(engine, board.state, seats);
  const result = {
    entrants: entrants.map(({ name }) => name),
    seed,
    winner: won.length === 1 ? entrants[seats.indexOf(won[0])].name : null,
    scores: checkedScores(engine, board.state, seats),
    actions: contenders.map(({ actions }) => actions),
    outcome: ruling.outcome,
  };
  return { result: isForfeit ? { ...result, reason: ruling.reason } : result, replay: board.replay() };
}
