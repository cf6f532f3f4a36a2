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
 * What to draw of a {@link LiveGame}. It stays the same object until the next tick, action, undo or pause.
 *
 * @category Live games
 */
export interface Snapshot<View> extends Status {
  /** What the player may know of the game. */
  readonly view: View;
  /** Whether the game is paused. */
  readonly paused: boolean;
  /** Only in a game with seats: those that won. Empty until it is over; then none, or all, is a draw. */
  readonly winners?: readonly string[];
}

/**
 * A running game, from {@link createLiveGame}, and a store for any UI framework. Its methods need no `this`, so they
 * can be passed as callbacks.
 *
 * @category Live games
 */
export interface LiveGame<E extends AnyEngine = AnyEngine> extends Omit<Keyboard, 'tick'> {
  /** The current state, hidden information included. Draw from the snapshot instead. */
  readonly state: StateOf<E>;
  /**
   * Listens for changes, to redraw and to play sounds. A frame is one change, however many ticks it has.
   *
   * @param listener - Called after each change with its events, which may be none.
   * @returns A function that unsubscribes.
   *
   * @example
   * ```ts
   * import { createLiveGame } from 'stepcade/runtime';
   * import { tetromino } from 'stepcade/tetromino';
   *
   * const game = createLiveGame(tetromino, { seed: 42 });
   * game.subscribe((events) => {
   *   console.log(events.map(({ type }) => type)); // => [ 'dropped', 'locked', 'entered' ]
   * });
   * game.dispatch({ type: 'hardDrop' });
   * ```
   */
  subscribe(listener: (events: readonly EventOf<E>[]) => void): () => void;
  /**
   * Listens for each accepted action, to log or stream a game: those of keys, `dispatch`, bots and the host, and every
   * tick. Undo, redo and rewind play no action. While several seats of a turn-based game are to move, the others' actions
   * come only once the `player` has moved too.
   *
   * @param listener - Called with each action and its events, in order.
   * @returns A function that unsubscribes.
   */
  onAction(listener: (action: ActionOf<E>, events: readonly EventOf<E>[]) => void): () => void;
  /**
   * Gives what to draw. With `subscribe`, this is what React's `useSyncExternalStore` takes.
   *
   * @returns The view, the score, and whether the game is over or paused.
   */
  getSnapshot(): Snapshot<ViewOf<E>>;
  /**
   * Plays the ticks that are due: 60 a second at any frame rate. Call it every frame. The first call only starts the
   * clock.
   *
   * @param now - The time in milliseconds, as `requestAnimationFrame` or `performance.now()` gives it.
   * @throws {@link core.StepcadeError} `invalid-argument` unless `now` is a finite number.
   *
   * @example
   * ```ts
   * import { createLiveGame } from 'stepcade/runtime';
   * import { tetromino } from 'stepcade/tetromino';
   *
   * const game = createLiveGame(tetromino, { seed: 42 });
   * for (let now = 0; now <= 1000; now += 20) game.frame(now);
   * console.log(game.replay().actions); // => [ { type: 'tick', n: 60 } ]
   * ```
   */
  frame(now: number): void;
  /**
   * Plays an action at once, even while paused. Use it for touch, mouse and gamepad input.
   *
   * @param action - What to play.
   * @returns What {@link core.Engine.step | step} returns. An action that is out of turn, or is a computer opponent's
   *   or the host's, is rejected as `not-your-turn`.
   * @throws {@link core.StepcadeError} `invalid-action` for a malformed action.
   */
  dispatch(action: ActionOf<E>): Step<StateOf<E>, EventOf<E>, ReasonOf<E> | 'not-your-turn' | 'game-over'>;
  /** Stops time, releases the keys, and ignores presses until `resume`. Paused time is not in the replay. */
  pause(): void;
  /** Ends a pause. Time runs again from the next frame. */
  resume(): void;
  /**
   * Goes back to just before the last action, not counting ticks, the host's actions or a computer opponent's.
   *
   * @returns False if there was nothing to undo.
   *
   * @example
   * ```ts
   * import { createLiveGame } from 'stepcade/runtime';
   * import { tetromino } from 'stepcade/tetromino';
   *
   * const game = createLiveGame(tetromino, { seed: 42 });
   * game.dispatch({ type: 'hardDrop' });
   * console.log(game.undo(), game.getSnapshot().score); // => true 0
   * console.log(game.redo(), game.getSnapshot().score); // => true 127
   * ```
   */
  undo(): boolean;
  /**
   * Undoes a whole turn of several actions. It goes back as `undo` does, and on to just after the last event that
   * passes a test, or else to the start.
   *
   * @param test - Picks the event that begins a turn, such as a new piece.
   * @returns False if it went nowhere.
   * @throws {@link core.StepcadeError} `invalid-argument` unless `test` is a function.
   *
   * @example
   * ```ts
   * import { createLiveGame } from 'stepcade/runtime';
   * import { tetromino } from 'stepcade/tetromino';
   *
   * const game = createLiveGame(tetromino, { seed: 42 });
   * game.dispatch({ type: 'hardDrop' });
   * game.dispatch({ type: 'move', direction: 'left' });
   * game.dispatch({ type: 'hardDrop' });
   *
   * game.undoTo((event) => event.type === 'entered'); // takes back the whole second piece
   * console.log(game.replay().actions); // => [ { type: 'hardDrop' } ]
   * ```
   */
  undoTo(test: (event: EventOf<E>) => boolean): boolean;
  /**
   * Returns to where the game was before the last `undo`, `undoTo` or `rewind`. That works until the person plays
   * another action; time that has passed meanwhile is dropped.
   *
   * @returns False if there was nothing to redo.
   */
  redo(): boolean;
  /**
   * Turns time back, and drops the actions that were played in it. If no tick has passed, it does nothing.
   *
   * @param ticks - How far, from 0 up. It stops at the start of the game.
   * @throws {@link core.StepcadeError} `invalid-argument` for a negative or fractional count.
   *
   * @example
   * ```ts
   * import { createLiveGame } from 'stepcade/runtime';
   * import { tetromino } from 'stepcade/tetromino';
   *
   * const game = createLiveGame(tetromino, { seed: 42 });
   * game.dispatch({ type: 'tick', n: 90 });
   * game.dispatch({ type: 'hardDrop' });
   * game.rewind(60);
   * console.log(game.replay().actions); // => [ { type: 'tick', n: 30 } ]
   * ```
   */
  rewind(ticks: number): void;
  /**
   * Takes the replay so far, to save for the option `resume` or to submit to a leaderboard.
   *
   * @returns The replay, without whatever was undone.
   * @throws {@link core.StepcadeError} `too-large` past a replay's default limits, such as 24 hours. Play goes on.
   */
  replay(): Replay<ConfigOf<E>, ActionOf<E>>;
}
