import type {
  ActionOf,
  AnyEngine,
  ConfigOf,
  EventOf,
  ReasonOf,
  Replay,
  StateOf,
  Status,
  Step,
  ViewOf,
} from '@stepcade/core';
import type { Keyboard } from '../keyboard/keyboard';

/**
 * Why a match cannot be played with a peer. It shows in {@link SessionSnapshot.fault}.
 *
 * @category Online multiplayer
 */
export interface SessionFault {
  /**
   * The kind of fault.
   *
   * - `wrong-setup`: the peer has another game, rules version, seed or options. The match waits for one that agrees.
   * - `desync`: the same inputs gave different games. The match has stopped for good.
   * - `seat-taken`: this seat is open in two sessions. The earlier has stopped for good. The later plays on, and its
   *   fault clears once the earlier is closed.
   */
  readonly reason: 'wrong-setup' | 'desync' | 'seat-taken';
  /** The seat of the peer that disagrees. */
  readonly player: string;
  /**
   * The tick by which the difference showed, or 0 for any other fault. Checksums are sent every 15 ticks, and at the end.
   */
  readonly tick: number;
  /** The fault in a sentence, to show to the player. */
  readonly message: string;
}

/**
 * What to draw of a {@link Session}. `view` and `score` are predicted, and a rollback may correct them; `over` and
 * `winners` are final.
 *
 * @category Online multiplayer
 */
export interface SessionSnapshot<View> extends Status {
  /** What this peer's player may know of the game. */
  readonly view: View;
  /** The seats that won. Empty until it is over; then none, or all, is a draw. */
  readonly winners: readonly string[];
  /**
   * The seats that the match is stalled on, because they have not joined, are lagging or have disconnected. There is no
   * timeout, so decide yourself when that is a forfeit.
   */
  readonly waitingFor: readonly string[];
  /** What is wrong, or null if all is well. */
  readonly fault: SessionFault | null;
}

/**
 * What {@link Session.receive} made of a message.
 *
 * @category Online multiplayer
 */
export type Receipt =
  | {
      /** The message was valid, even if it was late or a repeat. */
      readonly ok: true;
    }
  | {
      /** The message was rejected, and changed nothing in the game. */
      readonly ok: false;
      /**
       * The kind of fault.
       *
       * - `malformed`: it is not a valid message, or is past a limit.
       * - `wrong-seat`: it speaks for another seat than its sender's, or has another's action.
       * - `wrong-setup`: it is from another game, rules version, seed or options.
       * - `too-far-ahead`: it claims a tick that its sender cannot have reached.
       */
      readonly reason: 'malformed' | 'wrong-seat' | 'wrong-setup' | 'too-far-ahead';
      /** The fault in a sentence, for a log. */
      readonly message: string;
    };

/**
 * Why a session rejects an action without asking the rules.
 *
 * @inline
 */
export type SessionReason = 'not-your-turn' | 'not-running' | 'too-many-actions';

/**
 * One peer's side of an online match, from {@link createSession}. It has the frames, keys and snapshots of a
 * {@link LiveGame}, so {@link attach} and the same UI work on it. Its methods need no `this`.
 *
 * @category Online multiplayer
 */
export interface Session<E extends AnyEngine = AnyEngine> extends Omit<Keyboard, 'tick'> {
  /** The predicted state, hidden information included. Once the match is over, it is the same on every peer. */
  readonly state: StateOf<E>;
  /**
   * Listens for changes as soon as they are predicted, to redraw and to play sounds. A rollback adds new events and
   * takes none back, so you may hear of something that never happened. To count or store anything, use `onAction`.
   *
   * @param listener - Called after each change with its events, which may be none.
   * @returns A function that unsubscribes.
   */
  subscribe(listener: (events: readonly EventOf<E>[]) => void): () => void;
  /**
   * Listens for confirmed actions, which no rollback can change. Each comes once, in the same order on every peer. While
   * several seats of a turn-based game are to move, the others' actions come only once this seat has moved too.
   *
   * @param listener - Called with each action and its events.
   * @returns A function that unsubscribes.
   */
  onAction(listener: (action: ActionOf<E>, events: readonly EventOf<E>[]) => void): () => void;
  /**
   * Gives what to draw. With `subscribe`, this is what React's `useSyncExternalStore` takes.
   *
   * @returns The view, the score and the state of the connection. It is the same object until one of them may have
   *   changed.
   *
   * @example
   * ```ts
   * import { createSession } from 'stepcade/runtime';
   * import { versus } from 'stepcade/tetromino/versus';
   *
   * const session = createSession(versus, { seed: 7, player: '1', send: () => {} });
   * console.log(session.getSnapshot().waitingFor); // => [ '2' ]
   * ```
   */
  getSnapshot(): SessionSnapshot<ViewOf<E>>;
  /**
   * Applies the inputs that have arrived, rolling back if need be, plays the ticks that are due, and sends. Call it
   * every frame, in a turn-based game too, and for a few seconds after the end, in case a peer lost your last message.
   *
   * @param now - The time in milliseconds, as `requestAnimationFrame` or `performance.now()` gives it.
   * @throws {@link core.StepcadeError} `invalid-argument` unless `now` is a finite number.
   */
  frame(now: number): void;
  /**
   * Queues an action of this seat, which every peer plays after the input delay.
   *
   * @param action - What to play.
   * @returns The predicted result. Besides the game's own reasons, it may be rejected as `not-your-turn`; as
   *   `not-running` before the start, after the end, or in a real-time stall of over 30 ticks; or as `too-many-actions` past 64
   *   actions or 8,192 characters in a tick.
   * @throws {@link core.StepcadeError} `invalid-action` for a malformed action.
   */
  dispatch(action: ActionOf<E>): Step<StateOf<E>, EventOf<E>, ReasonOf<E> | SessionReason>;
  /**
   * Takes a message from another peer. Its inputs are played in the next `frame`. If frames have stopped, as in a
   * hidden tab, it plays on and sends by itself.
   *
   * @param message - The text that the peer's `send` was given.
   * @param from - The sender's seat, or `null` for a spectator. Take it from the transport, never from what the sender
   *   says.
   * @returns Whether it was valid. A bad message never throws.
   *
   * @example
   * ```ts
   * import { createSession } from 'stepcade/runtime';
   * import { versus } from 'stepcade/tetromino/versus';
   *
   * const session = createSession(versus, { seed: 7, player: '1', send: () => {} });
   * const receipt = session.receive('hello', '2');
   * if (!receipt.ok) console.log(receipt.reason); // => malformed
   * ```
   */
  receive(message: string, from: string | null): Receipt;
  /**
   * Takes the replay of the match, as far as it is confirmed.
   *
   * @returns A replay that names no `player`, so a finished match has the same one on every peer.
   * @throws {@link core.StepcadeError} `too-large` past a replay's default limits, such as 24 hours.
   */
  replay(): Replay<ConfigOf<E>, ActionOf<E>>;
}
