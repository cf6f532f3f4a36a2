import { type AnyEngine, StepcadeError, validate } from '@stepcade/core';
import {
  botSchema,
  describe,
  isRecord,
  object,
  openGame,
  type Played,
  requireEngine,
  safeInteger,
  scheduleSchema,
} from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { createClock, MOST_CATCH_UP, requireTime } from '../clock';
import { createDeputy } from './bots';
import { type Chair, chairAt, countAction, legalFor, passTurns, playAct, type Refusal, refill } from './chairs';
import { type Act, PROTOCOL, parseAct, post, type Update } from './messages';
import type { Link, Room, RoomOptions } from './types';

const optionsSchema = object({
  seed: v.optional(v.unknown()),
  config: v.optional(v.unknown()),
  resume: v.optional(v.unknown()),
  schedule: v.optional(scheduleSchema),
  bots: v.optional(v.pipe(v.custom(isRecord, 'an object with a bot for each seat'), v.record(v.string(), botSchema))),
  turnMs: v.optional(safeInteger(1)),
  standIn: v.optional(botSchema),
  pace: v.optional(safeInteger(1)),
  onBotError: v.optional(v.function('a function')),
});

/** Bots that play each other for ever must not hold up the server. They go on at the next frame. */
const MOST_ROUNDS = 1000;

const SEAT_TAKEN = { reason: 'seat-taken', message: 'The seat has been taken over by another connection' };
const WATCHING = { reason: 'not-your-turn', message: 'A spectator cannot act' };
const NOT_STARTED = { reason: 'not-running', message: 'The game has not started' };
const GAME_OVER = { reason: 'game-over', message: 'The game is over' };

/** A connection, and what it has yet to be told. */
interface Guest {
  readonly name: string | null;
  readonly chair: Chair | undefined;
  readonly send: (text: string) => void;
  type: Update['type'];
  played: number[];
  events: unknown[];
  isBehind: boolean;
}

type Listener = (action: unknown, events: readonly unknown[]) => void;

/**
 * Hosts a game on a server, for any number of seats. The room holds the state, and sends each {@link createClient | client}
 * only its seat's view, legal actions and events. It has no socket and no timer: you give it connections and the time.
 *
 * Play starts once every seat has a bot or has connected. A resumed game of turns goes on as soon as one seat is back.
 *
 * @param engine - The game to play: turn-based or real-time, with seats or solo.
 * @param options - The game's options, any bots, and a turn clock.
 * @returns The room.
 * @throws {@link core.StepcadeError} `invalid-seed`, `invalid-option` for a bad `config`, and `invalid-argument` for
 *   any other bad option. If `resume` does not verify: `invalid-replay`, `unsupported` or `too-large`.
 * @see [Rooms](../../../../docs/guides/rooms.md)
 *
 * @example A server that times a game itself
 * ```ts
 * import { createClient, createRoom } from 'stepcade/runtime';
 * import { tetromino } from 'stepcade/tetromino';
 *
 * const room = createRoom(tetromino, { seed: 42 });
 * const client = createClient<typeof tetromino>({ send: (text) => link.receive(text) });
 * const link = room.connect('ann', client.receive);
 *
 * room.frame(0);
 * client.dispatch({ type: 'hardDrop' });
 * room.frame(1000);
 * console.log(client.getSnapshot()?.score, room.replay().actions);
 * // => 127 [ { type: 'hardDrop' }, { type: 'tick', n: 60 } ]
 * ```
 *
 * @category Rooms
 */
export function createRoom<E extends AnyEngine>(engine: E, options?: RoomOptions<E>): Room<E>;
export function createRoom(newest: AnyEngine, options: RoomOptions = {}): Room {
  requireEngine(newest);
  const { turnMs, bots = {} } = validate(optionsSchema, options, 'invalid-argument');
  const isNew = options.resume === undefined || options.resume === null;
  const seed = options.seed ?? (isNew ? secretSeed() : undefined);
  /** Actions that the seats and the clients have yet to take in. */
  const news: Played[] = [];
  const { referee } = openGame(newest, { ...options, seed }, { onPlayed: (played) => news.push(played) });
  const { engine, seats } = referee;
  if (engine.realTime && turnMs) fail('invalid-argument', 'turnMs', 'a real-time game has no turns');

  const chairs = seats.map(chairAt);
  const guests = new Set<Guest>();
  const sitting = new Map<Chair, Guest>();
  /** A solo game's seat has the name of whoever takes it. */
  const names = seats.map((seat) => (seats.length > 1 ? String(seat) : (Object.keys(bots)[0] ?? seat ?? 'player')));
  for (const name of Object.keys(bots)) chairNamed(name, `bots.${name}`);
  const deputies = chairs.map((chair, at) => createDeputy(referee, chair, options, { name: names[at], wake }));
  const awaited = new Set(chairs.filter((_, at) => !deputies[at].hasBot));
  const clock = engine.realTime ? createClock({ maxCatchUp: MOST_CATCH_UP }) : null;
  const listeners = new Set<Listener>();
  const calls: (() => void)[] = [];
  const tasks: (() => void)[] = [];
  let isBusy = false;
  let hasStarted = false;
  let latestNow: number | null = null;
  let time = 0;

  const isUnderWay = news.length > 0 && !engine.realTime;
  digest();

  function chairNamed(name: unknown, path: string): Chair {
    const isSolo = seats.length === 1 && typeof name === 'string';
    const chair = isSolo ? chairs[0] : chairs.find(({ seat }) => seat === name);
    return chair ?? fail('invalid-argument', path, `expected one of ${names.join(', ')}, got ${describe(name)}`);
  }

  /** Brings the seats up to date with what has been played, and lines up what listeners and clients are to hear. */
  function digest(): void {
    for (const played of news.splice(0)) {
      const { action, events, before, after } = played;
      if (!engine.realTime) {
        if (!hasStarted) passTurns(chairs, referee.toMove(before), time);
        countAction(referee, chairs, played, time);
      }
      passTurns(chairs, referee.toMove(after), time);
      for (const listener of listeners) calls.push(() => listener(action, events));
      for (const guest of guests) {
        guest.isBehind = true;
        if (events.length > 0) guest.events.push(...engine.visibleEvents(events, guest.chair?.seat));
      }
    }
    // A call that throws stays first in line.
    for (; calls.length > 0; calls.shift()) calls[0]();
  }

  function startIfReady(): void {
    if (hasStarted || (awaited.size > 0 && !(isUnderWay && sitting.size > 0))) return;
    passTurns(chairs, referee.toMove(), time);
    hasStarted = true;
    for (const chair of chairs) chair.since = time;
    for (const guest of guests) guest.isBehind = true;
    referee.start();
    digest();
  }

  function moveBots(): void {
    for (let round = 0, hasMoved = hasStarted; hasMoved && round < MOST_ROUNDS; round++) {
      hasMoved = false;
      for (const [at, chair] of chairs.entries()) {
        if (referee.isOver() || !deputies[at].move(time, !sitting.has(chair))) continue;
        hasMoved = true;
        digest();
      }
    }
  }

  function passTicks(due: number): void {
    const stride = deputies.some(({ hasBot }) => hasBot) ? 1 : due;
    for (let left = due; left > 0 && !referee.isOver(); left -= stride) {
      referee.tick(stride);
      for (const deputy of deputies) deputy.rest(stride);
      digest();
      moveBots();
    }
  }

  function tellGuests(): void {
    const over = referee.isOver();
    const isRunning = hasStarted && !over;
    const movers = isRunning ? chairs.filter(({ isToMove }) => isToMove) : [];
    const nameOf = (chair: Chair) => names[chairs.indexOf(chair)];
    const toMove = movers.map(nameOf);
    const waitingFor = hasStarted ? [] : [...awaited].map(nameOf);
    const winners = [...referee.winners()];

    for (const guest of guests) {
      if (!guest.isBehind) continue;
      const { name, chair, type, played, events } = guest;
      const timed = chair?.isToMove && isRunning ? [chair] : movers;
      const since = Math.min(...timed.map((each) => each.since));
      const snapshot = {
        seat: name,
        view: engine.view(referee.state, chair?.seat),
        legal: chair && isRunning ? [...legalFor(referee, chair)] : [],
        toMove,
        waitingFor,
        score: engine.status(referee.state, chair?.seat).score,
        over,
        winners,
        msLeft: turnMs && timed.length > 0 ? Math.max(0, Math.round(since + turnMs - time)) : null,
      };
      guest.type = 'update';
      guest.played = [];
      guest.events = [];
      guest.isBehind = false;
      const { turn = 0, count = 0 } = chair ?? {};
      post(guest.send, { protocol: PROTOCOL, type, realTime: clock !== null, turn, count, played, events, snapshot });
    }
  }

  /** One thing at a time, since `send` and listeners may call straight back. Clients hear only of what listeners have. */
  function run(task: () => void): void {
    if (isBusy) {
      tasks.push(task);
      return;
    }
    isBusy = true;
    try {
      digest();
      for (let next: typeof task | undefined = task; next; next = tasks.shift()) {
        next();
        digest();
        startIfReady();
        moveBots();
        if ([...guests].some(({ isBehind }) => isBehind)) tellGuests();
      }
    } finally {
      isBusy = false;
    }
  }

  function wake(): void {
    try {
      run(() => {});
    } catch {
      // A listener has thrown, and will again in the next frame, where the host can catch it.
    }
  }

  function refuse(guest: Guest, id: number | null, refusal: Refusal): void {
    post(guest.send, { protocol: PROTOCOL, type: 'refusal', id, ...refusal });
  }

  function refusalOf(guest: Guest, act: Act): Refusal | null {
    if (!guest.chair) return WATCHING;
    if (sitting.get(guest.chair) !== guest) return SEAT_TAKEN;
    if (!hasStarted) return NOT_STARTED;
    const wasOver = referee.isOver();
    const refusal = playAct(referee, guest.chair, act);
    return refusal && wasOver && refusal.reason !== 'repeated' ? GAME_OVER : refusal;
  }

  function receive(guest: Guest, text: unknown): void {
    let id: number | null = null;
    try {
      const act = parseAct(text);
      id = act.id;
      const refusal = refusalOf(guest, act);
      if (refusal) refuse(guest, id, refusal);
      else guest.played.push(id);
    } catch (error) {
      refuse(guest, id, { reason: 'malformed', message: faultOf(error) });
    }
  }

  function connect(name: string | null, send: (text: string) => void): Link {
    const chair = name === null ? undefined : chairNamed(name, 'seat');
    validate(v.function('a function'), send, 'invalid-argument', 'send');
    const guest: Guest = { name, chair, send, type: 'welcome', played: [], events: [], isBehind: true };
    let isClosed = false;
    run(() => {
      guests.add(guest);
      if (!chair || name === null) return;
      const earlier = sitting.get(chair);
      if (earlier && guests.delete(earlier)) refuse(earlier, null, SEAT_TAKEN);
      sitting.set(chair, guest);
      names[chairs.indexOf(chair)] = name;
      if (awaited.delete(chair) && !hasStarted) for (const other of guests) other.isBehind = true;
    });
    return {
      receive(text) {
        if (!isClosed) run(() => receive(guest, text));
      },
      close() {
        isClosed = true;
        run(() => {
          guests.delete(guest);
          if (chair && sitting.get(chair) === guest) sitting.delete(chair);
        });
      },
    };
  }

  return {
    connect,
    frame(now) {
      requireTime(now);
      run(() => {
        const passed = Math.max(0, now - (latestNow ?? now));
        latestNow = now;
        time += passed;
        for (const chair of chairs) refill(chair, passed);
        startIfReady();
        if (clock && hasStarted) passTicks(clock.advance(now));
      });
    },
    onAction(listener) {
      const own: Listener = (action, events) => listener(action, events); // so that one function can subscribe twice
      listeners.add(own);
      return () => void listeners.delete(own);
    },
    replay: referee.replay,
    get over() {
      return referee.isOver();
    },
  };
}

/** Every JavaScript runtime that can be a server has it. */
declare const crypto: { getRandomValues(bytes: Uint8Array): Uint8Array };

const secretSeed = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** What the rules throw of their own may quote the state. */
const faultOf = (error: unknown): string =>
  error instanceof StepcadeError ? error.message : 'The rules cannot play the action';
