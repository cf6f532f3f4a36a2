import {
  type ActionOf,
  type AnyEngine,
  type BotOf,
  type ConfigOf,
  type Replay,
  type Seed,
  validate,
} from '@stepcade/core';
import {
  botSchema,
  describe,
  integer,
  list,
  object,
  oneOf,
  type Referee,
  requireEngine,
  seedSchema,
  text,
} from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { type AnyBot, seatBot } from '../bots';
import { finishNow, type Play, type Player, playerAt, playOut } from '../play';
import { type GameSettings, refereeFor, requireDistinct, settingsEntries, USUAL_CAP } from '../settings';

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
export interface MatchSettings<E extends AnyEngine = AnyEngine> extends GameSettings<E> {
  /**
   * In a real-time game, the ticks that pass after all seats have chosen: 1 to 3,600. A bot passes by choosing a tick.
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
  /** The entrants' names, in the order of the seats. */
  readonly entrants: readonly string[];
  /** The game's seed. */
  readonly seed: Seed;
  /** The name of the entrant who won, or null for a draw or a shared win. */
  readonly winner: string | null;
  /**
   * Each seat's place, from 1: the winners first, and then the others by score. In a draw all are first. A seat that
   * forfeits comes below all that played on for longer.
   */
  readonly ranks: readonly number[];
  /** Each one's final score, in the order of the seats. */
  readonly scores: readonly number[];
  /** How many actions each one took, in the order of the seats. */
  readonly actions: readonly number[];
  /**
   * How the match ended.
   *
   * - `finished`: by the rules, or by the schedule.
   * - `cut-short`: at `maxActions`, or at a replay's limits. It is a draw.
   * - `forfeit`: a bot threw or chose an illegal action. If two seats are left, a stand-in plays its seat on.
   * - `resigned`: a program in the command gave up, which is a plain loss.
   */
  readonly outcome: 'finished' | 'cut-short' | 'forfeit' | 'resigned';
  /** Why the match was forfeited, in a sentence. */
  readonly reason?: string;
  /** With a `reason`, each seat's own, or null for one that did not forfeit. */
  readonly reasons?: readonly (string | null)[];
}

/**
 * One match, as {@link playMatch} returns it and {@link MatchesOptions.onMatch | onMatch} gets it.
 *
 * @category Matches
 */
export interface PlayedMatch<Config, Action> {
  /** Who won, and how the match ended. */
  readonly result: MatchResult;
  /** Its replay with `record`, and otherwise null. It holds no faulty action. */
  readonly replay: Replay<Config, Action> | null;
}

export const USUAL_PACE = 20;

export const matchEntries = { ...settingsEntries, pace: v.optional(integer(1, 3600)) };

export const matchEntrantSchema = object({ name: text(1, 100), bot: botSchema });

const matchSchema = object({ entrants: list(matchEntrantSchema, 2, 1000), seed: seedSchema, ...matchEntries });

/**
 * Plays one match between bots. Use it to look at one match, or for pairings of your own, such as a knockout or a
 * Swiss system, and then {@link rateEntrants}.
 *
 * @param engine - A game with two or more seats.
 * @param match - The `entrants`, one for each seat in order, the `seed`, and any {@link MatchSettings}.
 * @returns The result, and the replay if `record` is set. A faulty bot forfeits, and does not make this throw.
 * @throws {@link core.StepcadeError} `invalid-option` for a bad `config`, and `invalid-argument` for any other bad
 *   option or a game with another number of seats.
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
export function playMatch<E extends AnyEngine>(
  engine: E,
  match: MatchSettings<E> & {
    /** The bots, in the order of the seats. One may hold several. */
    readonly entrants: NoInfer<readonly MatchEntrant<BotOf<E>>[]>;
    /** The game's seed, which also fixes the bots' random numbers. */
    readonly seed: Seed;
  },
): PlayedMatch<ConfigOf<E>, ActionOf<E>>;
export function playMatch(engine: AnyEngine, match: AnyMatch): PlayedMatch<unknown, unknown> {
  return finishNow(matchPlay(engine, match));
}

interface AnyMatch extends MatchSettings {
  readonly entrants: readonly MatchEntrant<AnyBot>[];
  readonly seed: Seed;
}

/** The names of a match's seats. */
export function seatsOf({ engine, seats }: Referee): string[] {
  if (seats.length < 2) fail('invalid-argument', 'engine', `a match needs two seats or more, and ${engine.id} has one`);
  const names = validate(v.array(v.string('expected text')), seats, 'invalid-argument', 'engine.seats');
  requireDistinct('engine.seats', names, String);
  return names;
}

export function* matchPlay(engine: AnyEngine, match: AnyMatch): Play<PlayedMatch<unknown, unknown>> {
  requireEngine(engine);
  const { seed } = validate(matchSchema, match, 'invalid-argument');
  const { entrants, maxActions = USUAL_CAP, pace = USUAL_PACE } = match;
  const names = entrants.map(({ name }) => name);
  if (new Set(names).size === 1) requireDistinct('entrants', names, String);
  const referee = refereeFor(engine, seed, match);
  const seats = seatsOf(referee);
  if (entrants.length !== seats.length) {
    fail('invalid-argument', 'entrants', `expected one for each of the ${seats.length} seats, got ${entrants.length}`);
  }
  const players = seats.map((seat, at) => playerAt(seat, seatBot(referee, seat, entrants[at].bot)));
  const ending = yield* playOut(referee, players, { maxActions, pace: engine.realTime ? pace : undefined });

  const scores = seats.map((seat) => scoreOf(referee, seat));
  const winners = validate(
    v.array(oneOf(seats), 'a list of seats'),
    referee.winners(),
    'invalid-argument',
    'engine.winners',
  );
  const ranks = ranksOf(players, scores, winners);
  const first = names.filter((_, at) => ranks[at] === 1);
  const result = {
    entrants: names,
    seed,
    winner: first.length === 1 ? first[0] : null,
    ranks,
    scores,
    actions: players.map(({ actions }) => actions),
    ...outcomeOf(players, ending),
  };
  return { result, replay: match.record ? referee.replay() : null };
}

/** A slip in an engine's scores would otherwise be rated as a draw. */
function scoreOf({ engine, state }: Referee, seat: string): number {
  const { score } = engine.status(state, seat);
  if (Number.isFinite(score)) return score;
  return fail('invalid-argument', 'engine', `the score of ${describe(seat)} is ${describe(score)}, not a number`);
}

/** With no winners the game is drawn, whatever the scores. */
function ranksOf(players: readonly Player[], scores: readonly number[], winners: readonly unknown[]): number[] {
  const merits = players.map(({ seat, exit }, at) => {
    if (exit) return { stay: exit.round, worth: 0 };
    return { stay: Infinity, worth: winners.length === 0 || winners.includes(seat) ? Infinity : scores[at] };
  });
  return merits.map(
    ({ stay, worth }) =>
      1 + merits.filter((other) => other.stay > stay || (other.stay === stay && other.worth > worth)).length,
  );
}

function outcomeOf(players: readonly Player[], ending: string): Pick<MatchResult, 'outcome' | 'reason' | 'reasons'> {
  const reasons = players.map(({ exit }) => (exit && !exit.resigns ? exit.fault : null));
  const reason = reasons.find((each) => each !== null);
  if (reason !== undefined) return { outcome: 'forfeit', reason, reasons };
  if (players.some(({ exit }) => exit)) return { outcome: 'resigned' };
  return { outcome: ending === 'cut-short' ? ending : 'finished' };
}
