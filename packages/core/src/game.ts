import type { AnyEngine } from './contract';
import type { KeyMap } from './key-map';
import type { BuiltInTask, Task } from './task';
import type { ActionOf, BotOf } from './type-helpers';

/**
 * An engine with its title, bots and keys: all that a menu, an arcade or the `stepcade` command needs to offer it. Each
 * game package exports one as `game`, and the command takes any module whose default export is one.
 *
 * @typeParam E - The type of its engine.
 *
 * @example
 * ```ts
 * import { game as columns } from 'stepcade/columns';
 * import type { Game } from 'stepcade/core';
 * import { game as maze } from 'stepcade/maze';
 *
 * const games: Game[] = [columns, maze];
 * console.log(games.map(({ title }) => title)); // => [ 'Columns', 'Maze' ]
 * ```
 *
 * @category Hosting
 */
export interface Game<E extends AnyEngine = AnyEngine> {
  /** The rules. */
  readonly engine: E;
  /**
   * Its name for people.
   * @defaultValue The engine's `id`
   */
  readonly title?: string;
  /** Its bots, by the names that `--bots` takes. */
  readonly bots?: Readonly<Record<string, BotOf<E>>>;
  /**
   * The names of the bots that a tournament or a match enters unless others are named. The first plays the demo.
   * @defaultValue All of `bots`
   */
  readonly defaultBots?: readonly string[];
  /** Its default key bindings. Without them, the command offers the legal actions as a menu. */
  readonly keyMap?: KeyMap<ActionOf<E>>;
  /** What a learner can be set, by the names that {@link learn!createEnv | createEnv} and `stepcade env` take. */
  readonly tasks?: Readonly<Record<string, Task<E> | BuiltInTask>>;
  /**
   * The command's default cap on an entrant's actions in one game: from 1 up, or `Infinity`.
   * @defaultValue `5000`
   */
  readonly maxActions?: number;
  /**
   * The ticks between a bot's actions in the command's demo and matches, from 0 up. A match waits at least 1, and a bot
   * that plays against a person waits three times as long.
   * @defaultValue `20`
   */
  readonly pace?: number;
  /**
   * Wraps a bot that was written for the single-player game, so that it can take a seat in a match. The command passes
   * every module and program through it, except those entered as `whole:`.
   *
   * @param bot - The single-player bot. If it answers with a promise, so must the wrapper.
   * @returns A bot for this engine.
   */
  adapt?(bot: BotOf<AnyEngine>): BotOf<E>;
}
