import type { AnyEngine, Schedule } from './contract';
import type { Random } from './random/stream';

/**
 * The type of an engine's options, as in `ConfigOf<typeof tetromino>`.
 *
 * @category Type helpers
 */
export type ConfigOf<E extends AnyEngine> = ReturnType<E['parseConfig']>;

/**
 * The type of an engine's state, as in `StateOf<typeof tetromino>`.
 *
 * @category Type helpers
 */
export type StateOf<E extends AnyEngine> = ReturnType<E['init']>;

/**
 * The union of an engine's actions, as in `ActionOf<typeof tetromino>`.
 *
 * @category Type helpers
 */
export type ActionOf<E extends AnyEngine> = ReturnType<E['parseAction']>;

/**
 * The union of an engine's events, as in `EventOf<typeof tetromino>`.
 *
 * @category Type helpers
 */
export type EventOf<E extends AnyEngine> = ReturnType<E['visibleEvents']>[number];

/**
 * The type of an engine's view, as in `ViewOf<typeof tetromino>`.
 *
 * @category Type helpers
 */
export type ViewOf<E extends AnyEngine> = ReturnType<E['view']>;

/**
 * The union of the codes with which an engine rejects an action, as in `ReasonOf<typeof tetromino>`.
 *
 * @category Type helpers
 */
export type ReasonOf<E extends AnyEngine> = Extract<ReturnType<E['step']>, { ok: false }>['reason'];

/**
 * The type of a {@link Bot} for an engine, which spares you naming its view and actions.
 *
 * @example
 * ```ts
 * import { playGame } from 'stepcade/arena';
 * import { columns } from 'stepcade/columns';
 * import type { BotOf } from 'stepcade/core';
 *
 * const leftmost: BotOf<typeof columns> = () => (view, legal) =>
 *   legal.find(({ type }) => type === 'place') ?? { type: 'tick' };
 *
 * const { result } = playGame(columns, { entrant: { name: 'leftmost', bot: leftmost }, seed: 1 });
 * console.log(result.outcome); // => finished
 * ```
 *
 * @category Bots
 */
// Written as a method, whose parameters are compared both ways, so that games of different types fit in one `Game[]`.
export type BotOf<E extends AnyEngine> = () => {
  choose(view: ViewOf<E>, legal: readonly ActionOf<E>[], random: Random, seat?: string): ActionOf<E>;
}['choose'];

/**
 * The type of a {@link Schedule} for an engine.
 *
 * @category Type helpers
 */
export type ScheduleOf<E extends AnyEngine> = NoInfer<Schedule<StateOf<E>, ActionOf<E>>>;
