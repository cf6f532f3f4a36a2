import { type ActionOf, type AnyEngine, type EventOf, type KeyMap, type ViewOf, validate } from '@stepcade/core';
import { object } from '@stepcade/core/internal';
import * as v from 'valibot';
import { createClock } from '../clock';
import { createKeyboard, type Keyboard } from '../keyboard/keyboard';
import type { Repeat } from '../keyboard/repeat';
import { createStore } from '../store';
import { type Act, type Answer, answerSchema, LONGEST_REQUEST, PROTOCOL, post, type Update } from './messages';

/**
 * The options of {@link createClient}.
 *
 * @category Rooms
 */
export interface ClientOptions<E extends AnyEngine = AnyEngine> {
  /**
   * Sends text to the room's {@link Link.receive}. If it throws, as a closed socket may, the move is sent again on the
   * next connection.
   *
   * @param text - The message.
   */
  send(text: string): void;
  /** The key bindings of this seat. Left out, no key does anything. */
  readonly keys?: KeyMap<ActionOf<E>>;
  /**
   * DAS and ARR, for all controls or for each. A client has no rules to slide by, so an `interval` is at least 1.
   * @defaultValue `{ delay: 10, interval: 2 }`
   */
  readonly repeat?: Repeat;
}

/**
 * What to draw of a {@link Client}.
 *
 * @category Rooms
 */
export interface ClientSnapshot<E extends AnyEngine = AnyEngine> {
  /** This client's seat, or null for a spectator. */
  readonly seat: string | null;
  /** What the seat may know of the game. */
  readonly view: ViewOf<E>;
  /** The actions that it may take now. */
  readonly legal: readonly ActionOf<E>[];
  /** The seats that are to move. None before the start or after the end. */
  readonly toMove: readonly string[];
  /** The seats that must connect before play starts. */
  readonly waitingFor: readonly string[];
  /** The seat's score. */
  readonly score: number;
  /** Whether the game has ended. */
  readonly over: boolean;
  /** The seats that won. Empty until it is over; then none, or all, is a draw. */
  readonly winners: readonly string[];
  /**
   * The time left for this seat's move, or else for whoever is to move. It is null without a turn clock. With frames, it
   * counts down once a second.
   */
  readonly msLeft: number | null;
  /** Why the room refused this client, from then until its next `dispatch` or connection. */
  readonly refusal?: {
    /**
     * A reason of the game's own rules, or one of these:
     *
     * - `too-late`: the action was meant for an earlier turn.
     * - `not-your-turn`: it is not this seat's to take now.
     * - `not-running`, `game-over`: the game has not started, or has ended.
     * - `too-fast`: the seat has passed 600 actions at once, or 120 a second after that.
     * - `malformed`: it is no action of the game, or its message is over 8,192 characters.
     * - `seat-taken`: another connection has the seat now.
     */
    readonly reason: string;
    /** The same in a sentence, to show to the player. */
    readonly message: string;
  };
}

/**
 * A player's or a spectator's end of a room, from {@link createClient}. It has the frames, keys and snapshots of a
 * {@link LiveGame}, so {@link attach} works on it. Its methods need no `this`.
 *
 * @category Rooms
 */
export interface Client<E extends AnyEngine = AnyEngine> extends Omit<Keyboard, 'tick'> {
  /**
   * Takes a message from the room. Keep the client when you connect again: it then sends what was not answered. Text that
   * is no room's message is ignored.
   *
   * @param text - What the room's `send` was given.
   */
  receive(text: string): void;
  /**
   * Asks the room to play an action. It is played once at most, and only in the turn that the snapshot shows now. If it
   * is refused, the snapshot gets a `refusal`. Before the first snapshot, it does nothing.
   *
   * @param action - What to play.
   */
  dispatch(action: ActionOf<E>): void;
  /**
   * Listens for changes.
   *
   * @param listener - Called after each with the events that this seat may see, which may be none.
   * @returns A function that unsubscribes.
   */
  subscribe(listener: (events: readonly EventOf<E>[]) => void): () => void;
  /**
   * Gives what to draw. With `subscribe`, this is what React's `useSyncExternalStore` takes.
   *
   * @returns The same object until something changes, or null until the room has spoken.
   */
  getSnapshot(): ClientSnapshot<E> | null;
  /**
   * Repeats held keys, and counts `msLeft` down. A client that needs neither needs no frames.
   *
   * @param now - The time in milliseconds, as `requestAnimationFrame` gives it.
   */
  frame(now: number): void;
}

const optionsSchema = object({
  send: v.function('a function'),
  keys: v.optional(v.unknown()),
  repeat: v.optional(v.unknown()),
});

/** The most actions that wait for a room that does not answer. */
const MOST_WAITING = 64;

const TOO_MANY = { reason: 'too-fast', message: 'Too many actions are waiting for an answer' };
const TOO_LONG = { reason: 'malformed', message: `The action is longer than ${LONGEST_REQUEST} characters` };

/**
 * Joins a {@link createRoom | room}. A client needs no engine, and predicts nothing: it shows what the room sends.
 *
 * @typeParam E - The type of the game's engine, for typed views and actions.
 * @param options - How to send, and any keys.
 * @returns The client. Pass it each message of the room.
 * @throws {@link core.StepcadeError} `invalid-argument` for a bad option.
 * @see [Rooms](../../../../docs/guides/rooms.md)
 *
 * @example
 * ```ts
 * import { createClient } from 'stepcade/runtime';
 *
 * export function join(socket: WebSocket, screen: HTMLElement): void {
 *   const client = createClient({ send: (text) => socket.send(text) });
 *   socket.onmessage = ({ data }) => client.receive(data);
 *   client.subscribe(() => screen.replaceChildren(JSON.stringify(client.getSnapshot()?.view)));
 * }
 * ```
 *
 * @category Rooms
 */
export function createClient<E extends AnyEngine = AnyEngine>(options: ClientOptions<E>): Client<E>;
export function createClient(options: ClientOptions): Client {
  validate(optionsSchema, options, 'invalid-argument');
  let latest: Update | null = null;
  let refusal: ClientSnapshot['refusal'];
  let msLeft: number | null = null;
  /** The frame's time at which `msLeft` will be 0. */
  let deadline: number | null = null;
  let nextId = 0;
  let sentInRealTime = 0;
  let unanswered: Act[] = [];
  const unsent: Pick<Act, 'turn' | 'action'>[] = [];

  const store = createStore(
    () => [latest, refusal, msLeft],
    () => latest && { ...latest.snapshot, msLeft, ...(refusal && { refusal }) },
  );
  const clock = createClock();
  const keyboard = createKeyboard(options.keys ?? {}, { repeat: options.repeat, dispatch });

  function actOf(turn: number, count: number, action: unknown): Act | null {
    const act = { protocol: PROTOCOL, type: 'act', id: nextId++, turn, count, action } as const;
    if (JSON.stringify(act).length <= LONGEST_REQUEST) return act;
    refusal = TOO_LONG;
    return null;
  }

  /** Moves go one at a time, so that each can say exactly which it follows. */
  function sendOn(): void {
    const isOpen = ({ turn, count }: Act) => turn === latest?.turn && count === latest.count;
    while (latest && !unanswered.some(isOpen)) {
      const next = unsent.shift();
      if (!next) return;
      const act = actOf(next.turn, latest.count, next.action);
      if (!act) continue;
      unanswered = [...unanswered.slice(-MOST_WAITING), act];
      post(options.send, act);
    }
  }

  function dispatch(action: unknown): void {
    store.change(() => {
      if (!latest) return;
      refusal = unsent.length < MOST_WAITING ? undefined : TOO_MANY;
      if (refusal) return;
      if (!latest.realTime) unsent.push({ turn: latest.turn, action });
      // A key cannot wait for the answer to the last, and is not worth sending again.
      const act = latest.realTime && actOf(0, sentInRealTime++, action);
      if (act) post(options.send, act);
      sendOn();
    });
  }

  function take(answer: Answer): void {
    const answered = answer.type === 'refusal' ? [answer.id] : answer.played;
    unanswered = unanswered.filter(({ id }) => !answered.includes(id));
    if (answer.type === 'refusal') {
      if (answer.reason !== 'repeated') refusal = { reason: answer.reason, message: answer.message };
      return;
    }
    latest = answer;
    msLeft = answer.snapshot.msLeft;
    deadline = null;
    store.addEvents(answer.events);
    if (answer.type === 'update') return;
    refusal = undefined;
    sentInRealTime = answer.count;
    for (const act of unanswered) post(options.send, act);
  }

  function countDown(now: number): void {
    if (msLeft === null) return;
    deadline ??= now + msLeft;
    const left = Math.max(0, Math.round(deadline - now));
    if (Math.ceil(left / 1000) < Math.ceil(msLeft / 1000)) msLeft = left;
  }

  return {
    receive(text) {
      const answer = answerIn(text);
      if (!answer) return;
      store.change(() => {
        take(answer);
        sendOn();
      });
    },
    dispatch,
    subscribe: store.subscribe,
    getSnapshot: store.getSnapshot,
    frame: (now) =>
      store.change(() => {
        for (let due = clock.advance(now); due > 0; due--) keyboard.tick();
        countDown(now);
      }),
    keyDown: keyboard.keyDown,
    keyUp: keyboard.keyUp,
    releaseKeys: keyboard.releaseKeys,
  };
}

function answerIn(text: string): Answer | null {
  try {
    return v.parse(answerSchema, JSON.parse(text));
  } catch {
    return null;
  }
}
