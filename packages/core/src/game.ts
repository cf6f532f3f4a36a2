import type { AnyEngine, KeyMap } from './contract';
import type { Random } from './random/stream';
import type { ActionOf, BotOf } from './type-helpers';

/**
 * An engine, and all that a host needs in order to offer it. Each game package exports one as `game`, and the command
 * takes any module whose default export is one.
 *
 * @example
 * ```ts
 * import { game as columns } from 'stepcade/columns';
 * import type { Game } from 'stepcade/core';
 * import { game as maze } from 'stepcade/maze';
 *
 * const games: Game[] = [columns, maze];
 * for (const { title, bots = {} } of games) console.log(title, Object.keys(bots));
 * ```
 */
export interface Game<E extends AnyEngine = AnyEngine> {
  readonly engine: E;
  /** Its name for people. The engine's `id` by default. */
  readonly title?: string;
  /** Its bots by name. */
  readonly bots?: Readonly<Record<string, BotOf<E>>>;
  /**
   * The names of the bots that a tournament or a match enters unless others are named. The first plays the demo.
   * All of `bots` by default.
   */
  readonly entrants?: readonly string[];
  /** Its default keys. Without them, the command offers the legal actions as a menu. */
  readonly keyMap?: KeyMap<ActionOf<E>>;
  /** The command's default cap on an entrant's actions in one game. 5,000 by default. */
  readonly maxActions?: number;
  /** The ticks between a bot's actions, in a demo and in a match. 20 by default. */
  readonly pace?: number;
  /**
   * Seats a bot that was written for the solo game. The command hands it every module and program, but for those
   * that are entered as `whole:`. If the bot answers with a promise, so must the wrapper.
   */
  adapt?(bot: () => (view: never, legal: never, random: Random, seat?: string) => unknown): BotOf<E>;
}
