// A game in progress: its state, its log, and its place in the schedule. Every host drives one of these, so that all
// agree on who may act, when the host does, and what the replay says.
import type { AnyEngine, Schedule, Seed, Step } from '../contract';
import { describe, fail } from '../error';
import { type Limits, limits } from '../limits';
import { parseSeed } from '../random/key';
import { type Replay, resultAt } from '../replay/format';
import { requireFit } from '../replay/limits';
import { seatsToMove, winnersOf } from '../seats';
import { stepInPieces } from '../ticks';
import { isSameJson } from '../values';
import { configOf } from '../versions';
import { mayTake, type Seat } from './door';
import { createLog } from './log';
import { logging, loggingWithin, type Stepper } from './logging';

export type AnySchedule = Schedule<unknown, unknown>;

/** The schedule of a game that has none. */
const IDLE_HOST: AnySchedule = { next: () => 'play' };

export const scheduleOf = (engine: AnyEngine): AnySchedule => engine.schedule ?? IDLE_HOST;

/** An accepted action. */
export interface Played {
  readonly action: unknown;
  /** Not yet filtered for any seat. */
  readonly events: readonly unknown[];
  readonly before: unknown;
  readonly after: unknown;
  /** The seat that took it. The host and the clock have none. */
  readonly seat: Seat;
  readonly isHosts: boolean;
}

export interface Terms {
  readonly seed: Seed;
  readonly config?: unknown;
  /** Whose score the replay gives. */
  readonly player?: string;
  /** With `'any'` there is none, and whoever drives the referee is the host. By default it is the engine's. */
  readonly schedule?: AnySchedule | 'any';
  /** Whether to keep a log, for `replay` and `goBack`. */
  readonly record?: boolean;
  readonly checkpointEvery?: number;
  /** With these, a recorded action that would pass a limit throws `too-large`. Without, only `replay` does. */
  readonly limits?: Required<Limits>;
  /** Takes the place of the usual step, in a game that is not recorded. */
  readonly stepper?: Stepper;
  /** Whether a long tick keeps its events, which it always does for `onPlayed`. */
  readonly keepsEvents?: boolean;
  readonly onPlayed?: (played: Played) => void;
}

/** All that changes as a game is played, but for the log. It is immutable, so going back to one costs nothing. */
export interface Position {
  readonly state: unknown;
  /** How many actions the host has taken. */
  readonly sent: number;
  /** Whether the schedule has ended the game. */
  readonly isEnded: boolean;
}

export type Referee = ReturnType<typeof createReferee>;

const NO_EVENTS = Object.freeze([]);

/** The host does not act until `start` is called, so that a game can first be brought up to date with `follow`. */
export function createReferee(engine: AnyEngine, terms: Terms) {
  const { schedule: given = scheduleOf(engine), record = false, checkpointEvery = 100, onPlayed } = terms;
  const seed = parseSeed(terms.seed);
  const config = configOf(engine, terms.config);
  let schedule = given === 'any' ? null : given;
  const first: unknown = engine.init(seed, config);
  let sent = 0;
  let isEnded = false;

  const entrant = schedule?.player;
  const seats: readonly Seat[] = entrant === undefined ? (engine.seats?.(first) ?? [terms.player]) : [entrant];
  const table = { engine, seats, hasHost: schedule !== null && schedule !== IDLE_HOST };
  const log = createLog(engine, first, checkpointEvery);
  const step = terms.stepper ?? usualStepper();

  function usualStepper(): Stepper {
    const keepsEvents = terms.keepsEvents ?? onPlayed !== undefined;
    const options = { keepsEvents };
    if (!record) return (from, action) => stepInPieces(engine, from, action, options);
    if (!terms.limits) return logging(engine, log, keepsEvents);
    return loggingWithin(engine, log, { within: terms.limits, keepsEvents }, [seed, config, terms.player, entrant]);
  }

  function play(action: unknown, seat: Seat, isHosts: boolean): Step<unknown, unknown> {
    const before = referee.state;
    const result = step(before, action, isHosts);
    if (!result.ok) return result;
    referee.state = result.state;
    if (isHosts) sent++;
    onPlayed?.({ action, events: result.events, before, after: referee.state, seat, isHosts });
    return result;
  }

  /** Has the host take every action that is due. */
  function runHost(): void {
    isEnded = false;
    while (table.hasHost && schedule && !engine.status(referee.state).over) {
      const due = schedule.next(referee.state, sent);
      isEnded = due === 'end';
      if (isEnded || due === 'play') return;
      const result = play(engine.parseAction(due), undefined, true);
      if (!result.ok) fail('invalid-argument', 'schedule', `the rules forbid its action ${sent} (${result.reason})`);
    }
  }

  const isOver = (): boolean => isEnded || engine.status(referee.state).over;

  /** The answer to an action that does not pass the door. */
  function refuse(): Step<unknown, unknown> {
    return { ok: false, state: referee.state, events: NO_EVENTS, reason: isOver() ? 'game-over' : 'not-your-turn' };
  }

  /** Plays an action that is known to be a seat's, and then lets the host act. */
  function take(seat: Seat, action: unknown): Step<unknown, unknown> {
    if (isEnded) return refuse();
    const result = play(action, seat, false);
    if (result.ok && table.hasHost) runHost();
    return result;
  }

  /** Whose an action of a written game is at this point, or null if the schedule has no place for it. */
  function authorOf(action: unknown): 'host' | 'player' | null {
    if (!schedule) return 'player';
    const due = schedule.next(referee.state, sent);
    if (due === 'end') return null;
    if (due === 'play')
      return mayTake(table, referee.state, seats.length > 1 ? undefined : seats[0], action) ? 'player' : null;
    // A replay holds actions with their defaults filled in, and a schedule need not.
    return isSameJson(engine.parseAction(due), action) ? 'host' : null;
  }

  /** Plays the next action of a game in which the host's actions are written down too. One that strays ends the schedule. */
  function follow(action: unknown): Step<unknown, unknown> {
    const author = authorOf(action);
    const result = play(action, undefined, author === 'host');
    if (result.ok && author === null) {
      schedule = null;
      table.hasHost = false;
    }
    return result;
  }

  const current = (): unknown => referee.state;

  const referee = {
    /** Only the referee sets it. It is no accessor, since that would put the object in V8's slow mode. */
    state: first,
    engine,
    seed,
    config,
    /** A solo game has one, and so has a game whose schedule names its player. */
    seats,
    log,

    position: (): Position => ({ state: referee.state, sent, isEnded }),

    /** Only for a game that is not recorded. */
    goTo(position: Position): void {
      referee.state = position.state;
      ({ sent, isEnded } = position);
    },

    /** Whether all that was played keeps to a schedule. */
    isOnSchedule: (): boolean => schedule !== null,

    /** Whether the rules or the schedule have ended the game. */
    isOver,

    /** The same for a written game, whose host has not been run. */
    isFinished: (): boolean => engine.status(referee.state).over || schedule?.next(referee.state, sent) === 'end',

    /** Who may choose, now or on an earlier state. */
    toMove(on = current()): readonly Seat[] {
      if (on === referee.state && isEnded) return [];
      if (seats.length === 1) return engine.status(on).over ? [] : seats;
      return seatsToMove(engine, on);
    },

    winners: (): readonly string[] => winnersOf(engine, referee.state, isOver()),

    /** Whether a checked action is a seat's to take, now or on an earlier state. */
    may(seat: Seat, action: unknown, on = current()): boolean {
      return mayTake(table, on, seat, action);
    },

    /** The one door. It throws for a malformed action, and rejects one that is not the seat's as `not-your-turn`. */
    act(seat: Seat, input: unknown): Step<unknown, unknown> {
      const action = engine.parseAction(input);
      return mayTake(table, referee.state, seat, action) ? take(seat, action) : refuse();
    },

    /** Lets the clock's ticks pass, unless the game is played in turns or its schedule gives all the ticks. */
    tick(n: number): void {
      const action = { type: 'tick', n };
      if (!engine.realTime || isOver()) return;
      if (!table.hasHost || authorOf(action) === 'player') take(undefined, engine.parseAction(action));
    },

    start: runHost,
    take,
    refuse,
    follow,

    /** Keeps that many actions of the log, and plays others after them. Nobody is told. */
    goBack(length: number, tail: readonly unknown[]): void {
      referee.state = log.stateAt(length);
      log.truncate(length);
      sent = log.hosts.size;
      for (const action of tail) {
        const isHosts = authorOf(action) === 'host';
        referee.state = step(referee.state, action, isHosts).state;
        if (isHosts) sent++;
      }
      runHost();
    },

    replay(): Replay {
      const player = terms.player ?? schedule?.player;
      const replay = {
        format: 1,
        engine: engine.id,
        rulesVersion: engine.rulesVersion,
        seed,
        config,
        ...(player === undefined ? {} : { player }),
        ...log.listsAt(referee.state),
        result: resultAt(engine, referee.state, player),
      };
      if (!terms.limits) requireFit(replay, limits, log.characters());
      return replay;
    },
  };
  return referee;
}

/** Throws unless a player that is named has a seat. In a solo game without a schedule's player, any name will do. */
export function requireSeat({ engine, seats }: Referee, player: string | undefined, path: string): void {
  if (player === undefined || seats.includes(player) || seats[0] === undefined) return;
  const hint = engine.seats ? '' : `; only with schedule: 'any' may another play`;
  fail('invalid-argument', path, `expected one of ${seats.join(', ')}, got ${describe(player)}${hint}`);
}
