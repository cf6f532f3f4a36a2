import type { AnyEngine } from './contract';
import type { ActionOf, BotOf, ViewOf } from './type-helpers';

/**
 * A game as a learner sees it: a fixed list of actions, and a list of numbers. Name it in your {@link Game}'s `tasks`,
 * and {@link learn!createEnv | createEnv} plays it.
 *
 * The reward is the rise in the learner's score. In a game with seats it is 1 for a win and -1 for a loss.
 *
 * @typeParam E - The type of the game's engine.
 *
 * @example
 * ```ts
 * import { type Task } from 'stepcade/core';
 * import { type columns } from 'stepcade/columns';
 *
 * // The learner picks a column, and sees only how many blocks each has.
 * export const heights: Task<typeof columns> = {
 *   actions: [0, 1, 2, 3, 4, 5].map((column) => ({ type: 'place', column, turns: 0 })),
 *   size: 6,
 *   observe({ board }, numbers) {
 *     for (const row of board) for (let x = 0; x < 6; x++) numbers[x] += Number(row[x] !== '.');
 *   },
 * };
 * ```
 *
 * @category Hosting
 */
export interface Task<E extends AnyEngine = AnyEngine> {
  /**
   * What each index does. One is masked while `legalActions` does not list it. Where actions name their seat, give a
   * function of the learner's seat.
   */
  readonly actions: readonly ActionOf<E>[] | ((seat: string) => readonly ActionOf<E>[]);
  /** How many numbers an observation has. */
  readonly size: number;
  /**
   * Writes an observation.
   *
   * @param view - The learner's view.
   * @param numbers - Where to write it. All are 0 at first.
   * @param seat - The learner's seat, in a game with seats. It takes each in turn, from one episode to the next.
   */
  observe(view: ViewOf<E>, numbers: Float32Array, seat?: string): void;
  /**
   * The ticks that pass after each action in a real-time game, from 0 to 3,600.
   * @defaultValue `1`
   */
  readonly ticks?: number;
  /**
   * Who plays the other seats.
   * @defaultValue A bot that takes any legal action
   */
  readonly opponent?: BotOf<E>;
}

/**
 * One of the tasks of a built-in game. It reads the state itself, for speed, and its members are not for use.
 *
 * @category Hosting
 */
export interface BuiltInTask {
  /** @hidden */
  open(first: unknown, slots: number | undefined): Reader;
}

export type Numbers = Uint8Array | Float32Array;

/** A task under one set of options. It must show nothing that the view does not. */
export interface Reader<State = unknown> {
  readonly Numbers: Uint8ArrayConstructor | Float32ArrayConstructor;
  readonly size: number;
  readonly actionCount: number;
  /** For one game of a batch, with its parts of the arrays. They keep what was last written. */
  lens(numbers: Numbers, mask: Uint8Array): Lens<State>;
  /** A tick that passes over a pause, if there is one. */
  waitIn?(state: State): unknown;
}

export interface Lens<State = unknown> {
  write(state: State, seat: string | undefined): void;
  /** What an index does in the state that was last written. */
  actionsFor(index: number, state: State, seat: string | undefined): readonly unknown[];
}
