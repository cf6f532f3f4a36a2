import type { Bot, KeyMap, Replay, Seed, Status, Step } from '@stepcade/core';
import type { Keyboard } from '../keyboard/keyboard';
import type { Repeat } from '../keyboard/repeat';

/** One peer of an online match. All peers must have the same `seed` and `config`; the rest is each one's own. */
export interface SessionOptions<Config, Action, View> {
  /** What the game is dealt from. Take a new one for each match, so that no message of the last can pass as current. */
  readonly seed: Seed;
  /** The game's options. */
  readonly config?: Config;
  /** This peer's seat. Left out, it is a spectator. */
  readonly player?: string;
  /** Is called during `frame` with text for all the other peers. It may be lost, repeated or reordered on the way. */
  send(message: string): void;
  /** The ticks from an action to its effect, 0 to 60, and 2 by default. More of them mean shorter rollbacks. */
  readonly inputDelay?: number;
  /** The most ticks to play ahead of another seat's inputs before waiting for them: 1 to 60, and 12 by default. */
  readonly maxPrediction?: number;
  /** The controls of this seat. */
  readonly keys?: KeyMap<Action>;
  /** DAS and ARR, for all controls or for each. */
  readonly repeat?: Repeat;
  /** A bot that plays this seat. It waits `pace` ticks after each action; 0 by default. */
  readonly pilot?: { readonly bot: Bot<View, Action>; readonly pace?: number };
}

/** Why a match cannot be played with a peer. */
export interface SessionFault {
  /**
   * After a `mismatch` of game, rules version, seed or options, the match has not begun, and waits for a peer that
   * agrees. After a `desync`, in which the same inputs gave different games, it has stopped for good.
   */
  readonly type: 'mismatch' | 'desync';
  /** The seat of the peer that disagrees. */
  readonly player: string;
  /** The first tick at which a difference was seen. */
  readonly tick: number;
  readonly message: string;
}

/** What to draw. `view` and `score` rest on predictions, and may be corrected; `over` and `winners` are final. */
export interface SessionSnapshot<View> extends Status {
  readonly view: View;
  /** The seats that have won. None until it is over; then none, or all, is a draw. */
  readonly winners: readonly string[];
  /** The seats that the match stands still for, because they have not joined or their inputs are late. */
  readonly waitingFor: readonly string[];
  readonly fault: SessionFault | null;
}

/** What became of a message. One that is repeated or late is `ok`, and one that is refused changes nothing in the game. */
export type Receipt =
  | { readonly ok: true }
  | {
      readonly ok: false;
      readonly reason: 'malformed' | 'wrong-seat' | 'mismatch' | 'too-far-ahead';
      readonly message: string;
    };

/** Why a session rejects an action without asking the rules. */
export type SessionReason = 'not-your-turn' | 'not-running' | 'too-many-actions';

/** An online match as one peer has it, and a store for any UI. Its functions need no `this`. */
export interface Session<Config, State, Action, Event, View, Reason extends string = string>
  extends Omit<Keyboard, 'tick'> {
  /** The state as it is predicted to stand. Once the match is over, it is the same on every peer. */
  readonly state: State;
  /**
   * Calls the listener after each change, with the events that came with it, as soon as they are predicted. A rollback
   * adds those that are new, and takes none back. Returns a function that stops that.
   */
  subscribe(listener: (events: readonly Event[]) => void): () => void;
  /**
   * Calls the listener for each action once it is confirmed, with its events: once each, and in the same order on every
   * peer. Returns a function that stops that.
   */
  onAction(listener: (action: Action, events: readonly Event[]) => void): () => void;
  /** With `subscribe`, this is what React's `useSyncExternalStore` takes. */
  getSnapshot(): SessionSnapshot<View>;
  /** Plays what has come in, lets time pass up to `now` in milliseconds, and sends. Call it every frame. */
  frame(now: number): void;
  /** Plays an action of this seat after the input delay, and returns what is expected to come of it. */
  dispatch(action: Action): Step<State, Event, Reason | SessionReason>;
  /**
   * Takes what another peer sent. It never throws on a bad message.
   *
   * @param from - The sender's seat, or `null` for a spectator. The transport must vouch for it, not the sender.
   */
  receive(message: string, from: string | null): Receipt;
  /** The match as far as it is confirmed. It names no `player`, so it is the same on every peer. */
  replay(): Replay<Config, Action>;
}
