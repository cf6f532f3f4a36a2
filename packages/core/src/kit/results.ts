import type { Literals } from './definition';

const NO_EVENTS = Object.freeze([]) as readonly [];

/**
 * Makes the result of a legal action, for `step` or `tick` to return.
 *
 * @typeParam State - The game's state.
 * @typeParam Event - The events, from which the engine's event type is inferred.
 * @param state - The new state: a changed copy, such as `{ ...state, score }`.
 * @param events - What happened, in order, for animation and sound. None by default.
 * @returns A {@link core.Step | Step} whose `ok` is true.
 *
 * @example
 * ```ts
 * import { accept } from 'stepcade/kit';
 *
 * const state = { score: 0 };
 * console.log(accept({ ...state, score: 10 }, [{ type: 'scored' }]));
 * // => { ok: true, state: { score: 10 }, events: [ { type: 'scored' } ] }
 * ```
 *
 * @category Defining a game
 */
export function accept<State extends object, const Event = never>(
  state: State | Literals,
  events: readonly Event[] = NO_EVENTS,
): { readonly ok: true; readonly state: State; readonly events: readonly Event[] } {
  return { ok: true, state: state as State, events };
}

/**
 * Makes the result of an illegal action, for `step` to return.
 *
 * @typeParam State - The game's state.
 * @typeParam Reason - The code, which joins the engine's union of reasons.
 * @param state - The same object that `step` was given.
 * @param reason - A short code for why, such as `blocked`.
 * @returns A {@link core.Step | Step} whose `ok` is false, with no events.
 *
 * @example
 * ```ts
 * import { reject } from 'stepcade/kit';
 *
 * console.log(reject({ chips: 0 }, 'no-chips'));
 * // => { ok: false, state: { chips: 0 }, events: [], reason: 'no-chips' }
 * ```
 *
 * @category Defining a game
 */
export function reject<State, const Reason extends string>(
  state: State,
  reason: Reason,
): { readonly ok: false; readonly state: State; readonly events: readonly []; readonly reason: Reason } {
  return { ok: false, state, events: NO_EVENTS, reason };
}
