import type { AnyEngine } from './contract';
import type { Random } from './random/stream';

/** An engine's options, as in `ConfigOf<typeof tetromino>`. */
export type ConfigOf<E extends AnyEngine> = ReturnType<E['parseConfig']>;

/** An engine's state. */
export type StateOf<E extends AnyEngine> = ReturnType<E['init']>;

/** The union of an engine's actions. */
export type ActionOf<E extends AnyEngine> = ReturnType<E['parseAction']>;

/** The union of an engine's events. */
export type EventOf<E extends AnyEngine> = ReturnType<E['visibleEvents']>[number];

/** What an engine's `view` returns. */
export type ViewOf<E extends AnyEngine> = ReturnType<E['view']>;

/** The reasons for which an engine rejects an action. */
export type ReasonOf<E extends AnyEngine> = Extract<ReturnType<E['step']>, { ok: false }>['reason'];

/**
 * A {@link Bot} for an engine.
 *
 * @example
 * ```ts
 * import type { columns } from 'stepcade/columns';
 * import type { BotOf } from 'stepcade/core';
 *
 * export const leftmost: BotOf<typeof columns> = () => (view, legal) =>
 *   legal.find(({ type }) => type === 'place') ?? { type: 'tick', n: view.height };
 * ```
 */
// Written as a method, whose parameters are compared both ways, so that games of different types fit in one `Game[]`.
export type BotOf<E extends AnyEngine> = () => {
  choose(view: ViewOf<E>, legal: readonly ActionOf<E>[], random: Random, seat?: string): ActionOf<E>;
}['choose'];
