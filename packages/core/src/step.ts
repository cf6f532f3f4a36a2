const NO_EVENTS = Object.freeze([]) as readonly [];

/** The result of an action that the rules allow. */
export const accepted = <State, Event = never>(state: State, events: readonly Event[] = NO_EVENTS) =>
  ({ ok: true, state, events }) as const;

/** The result of an action that the rules forbid. */
export const rejected = <State, Reason extends string>(state: State, reason: Reason) =>
  ({ ok: false, state, events: NO_EVENTS, reason }) as const;
