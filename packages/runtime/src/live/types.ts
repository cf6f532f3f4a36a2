import type { Replay, Status, Step } from '@stepcade/core';
import type { Keyboard } from '../keyboard/keyboard';

/** What to draw. It stays the very same object until the next tick, action or pause. */
export interface Snapshot<View> extends Status {
  readonly view: View;
  readonly paused: boolean;
  /** Only in a game with seats: those that have won. None until it is over; then none, or all, is a draw. */
  readonly winners?: readonly string[];
}

/** A game in play, and a store for any UI. Its functions need no `this`, so they can be passed about. */
export interface LiveGame<Config, State, Action, Event, View, Reason extends string = string>
  extends Omit<Keyboard, 'tick'> {
  /** The state as it stands. Draw from the snapshot. */
  readonly state: State;
  /** Calls the listener after each change, with the events that came with it. Returns a function that stops that. */
  subscribe(listener: (events: readonly Event[]) => void): () => void;
  /**
   * Calls the listener for each accepted action in order, with its events: those of keys, of the pilot, and each tick.
   * Undo, redo and rewind play no action. Returns a function that stops that.
   */
  onAction(listener: (action: Action, events: readonly Event[]) => void): () => void;
  /** With `subscribe`, this is what React's `useSyncExternalStore` takes. */
  getSnapshot(): Snapshot<View>;
  /** Lets time pass up to `now`, in milliseconds. Call it every frame. */
  frame(now: number): void;
  /**
   * Plays an action at once, even while paused. With a pilot in another seat, an action that is the pilot's to take is
   * rejected as `not-your-turn`.
   */
  dispatch(action: Action): Step<State, Event, Reason>;
  /** Stops time and keys. */
  pause(): void;
  /** Goes on from a pause. */
  resume(): void;
  /** Goes back to just before the last action that was no tick and no opponent's, and says whether there was one. */
  undo(): boolean;
  /**
   * Undoes that action, and goes on back to just after the last event that passes the test, or else to the start. With
   * `(event) => event.type === 'entered'` it takes back a whole piece. Says whether it went back at all.
   */
  undoTo(test: (event: Event) => boolean): boolean;
  /**
   * Returns to where the game was before the last undo or rewind, and says whether it could. It can until the person
   * plays another action; time that has passed meanwhile is dropped.
   */
  redo(): boolean;
  /** Goes back by that many ticks, and forgets what was played in them. If no tick has passed, it does nothing. */
  rewind(ticks: number): void;
  /** The game so far, less whatever was undone. Past a replay's limits it throws `too-large`, but play goes on. */
  replay(): Replay<Config, Action>;
}
