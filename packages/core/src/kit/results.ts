import type { Literals } from './literals';

const NO_EVENTS = Object.freeze([]) as readonly [];

/**
 * The result of an action that the rules allow.
 *
 * @param state - The new state.
 * @param events - What happened, in order. None by default.
 *
 * @example
 * ```ts
 * import { accept } from 'stepcade/kit';
 *
 * console.log(accept({ score: 1 }, [{ type: 'scored' }]).ok); // true
 * ```
 */
export function accept<State extends object, const Event = never>(
  state: State | Literals,
  events: readonly Event[] = NO_EVENTS,
): { readonly ok: true; readonly state: State; readonly events: readonly Event[] } {
  return { ok: true, state: state as State, events };
}

/**
 * The result of an action that the rules forbid.
 *
 * @param state - The very state that `step` was given.
 * @param reason - A short code, such as `blocked`.
 *
 * @example
 * ```ts
 * import { reject } from 'stepcade/kit';
 *
 * console.log(reject({ score: 1 }, 'blocked').reason); // blocked
 * ```
 */
export function reject<State, const Reason extends string>(
  state: State,
  reason: Reason,
): { readonly ok: false; readonly state: State; readonly events: readonly []; readonly reason: Reason } {
  return { ok: false, state, events: NO_EVENTS, reason };
}
