import { type AnyEngine, type Bot, type Engine, type Replay, type Seed, validate } from '@stepcade/core';
import {
  botSchema,
  botStream,
  integer,
  isRealTime,
  list,
  object,
  scheduleOf,
  seedSchema,
  text,
  winnersOf,
} from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { openBoard } from '../board';
import { type AsyncBot, botPlayer } from '../bot-player';
import { requireDistinct } from '../distinct';
import { defaultCap, type GameSettings, settingsEntries } from '../game';
import { finishNow, type Play } from '../waiting';
import { refereeMatch } from './referee';

/** A bot that is entered for matches. */
export interface MatchEntrant<Player> {
  readonly name: string;
  readonly bot: Player;
}

/** What is the same for every match. `maxActions` is for each seat, and a pass counts. */
export interface MatchSettings<Config, State, Action> extends GameSettings<Config, State, Action> {
  /** In a real-time game, the ticks that pass after both seats have chosen: 1 to 3,600, and 20 by default. */
  readonly pace?: number;
}

/** How one match went. Its lists are in the order of the game's seats. */
export interface MatchResult {
  readonly entrants: readonly string[];
  readonly seed: Seed;
  /** The name of the entrant who won, or null for a draw. */
  readonly winner: string | null;
  readonly scores: readonly number[];
  /** How many actions each took. */
  readonly actions: readonly number[];
  /** A match that is cut short, at the action cap or a replay's limits, is a draw. Whoever forfeits loses. */
  readonly outcome: 'finished' | 'cut-short' | 'forfeit';
  /** Why the match was forfeited. */
  readonly reason?: string;
}

/** A match's result, and its replay if that was asked for. A forfeited match's replay ends before the fault. */
export interface PlayedMatch<Config, Action> {
  readonly result: MatchResult;
  readonly replay: Replay<Config, Action> | null;
}

export const USUAL_PACE = 20;

export const matchEntries = { ...settingsEntries, pace: v.optional(integer(1, 3600)) };

export const matchEntrantSchema = object({ name: text(1, 100), bot: botSchema });

const matchSchema = object({ entrants: list(matchEntrantSchema, 2, 2), seed: seedSchema, ...matchEntries });

/**
 * Plays one match between two bots, who take the seats in the order given. Use it to look at one match, or to spread
 * matches over threads or machines and then {@link rateEntrants}.
 *
 * @throws `invalid-argument`, unless the game has two seats.
 *
 * @example
 * ```ts
 * import { playMatch } from 'stepcade/arena';
 * import { bcts, random } from 'stepcade/tetromino';
 * import { game, versus } from 'stepcade/tetromino/versus';
 *
 * const entrants = Object.entries({ bcts, random }).map(([name, bot]) => ({ name, bot: game.adapt(bot) }));
 * const { result, replay } = playMatch(versus, { entrants, seed: 7, record: true });
 * console.log(result.winner, replay?.result.winners); // bcts [ '1' ]
 * ```
 */
export function playMatch<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  match: NoInfer<Match<Config, State, Action, Bot<View, Action>>>,
): PlayedMatch<Config, Action> {
  return finishNow(matchPlay(engine, match as AnyMatch)) as PlayedMatch<Config, Action>;
}

type Match<Config, State, Action, Player> = MatchSettings<Config, State, Action> & {
  readonly entrants: readonly MatchEntrant<Player>[];
  readonly seed: Seed;
};

type AnyMatch = Match<unknown, unknown, unknown, AsyncBot<unknown, unknown>>;

export function* matchPlay(engine: AnyEngine, match: AnyMatch): Play<PlayedMatch<unknown, unknown>> {
  const { seed } = validate(matchSchema, match, 'invalid-argument');
  const { entrants, maxActions = defaultCap(entrants), schedule = scheduleOf(engine), pace = USUAL_PACE } = match;
  requireDistinct('entrants', entrants, ({ name }) => name);
  const setup = { engine, seed, schedule, config: engine.parseConfig(match.config === undefined ? {} : match.config) };
  const board = openBoard(setup, match);
  const seats = engine.seats?.(board.state) ?? [];
  if (seats.length !== 2) {
    fail('invalid-argument', 'engine', `a match needs two seats, and ${engine.id} has ${seats.length || 'one'}`);
  }
  validate(v.array(v.string('text')), seats, 'invalid-argument', 'engine.seats');
  requireDistinct('engine.seats', seats, String);
  const contenders = seats.map((seat, at) => ({
    seat,
    choose: botPlayer(entrants[at].bot, engine, { player: seat, random: botStream(seed, seat) }),
    actions: 0,
  }));

  const terms = { maxActions, pace: isRealTime(engine, board.state, seats[0]) ? pace : null };
  const ruling = yield* refereeMatch(setup, board, contenders, terms);
  const isForfeit = ruling.outcome === 'forfeit';
  const won = isForfeit ? seats.filter((seat) => seat !== ruling.loser.seat) : winnersOf(engine, board.state);
  const result = {
    entrants: entrants.map(({ name }) => name),
    seed,
    winner: won.length === 1 ? entrants[seats.indexOf(won[0])].name : null,
    scores: seats.map((seat) => engine.status(board.state, seat).score),
    actions: contenders.map(({ actions }) => actions),
    outcome: ruling.outcome,
  };
  return { result: isForfeit ? { ...result, reason: ruling.reason } : result, replay: board.replay() };
}
