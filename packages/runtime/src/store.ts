import { type Played, type Referee, type Seat, seatsToMove } from '@stepcade/core/internal';

type Unsubscribe = () => void;

function createListeners<News extends unknown[]>() {
  const listeners = new Set<(...news: News) => void>();
  return {
    add(listener: (...news: News) => void): Unsubscribe {
      const own = (...news: News) => listener(...news); // so that one function can subscribe twice
      listeners.add(own);
      return () => void listeners.delete(own);
    },
    tell(...news: News): void {
      for (const listener of [...listeners]) listener(...news);
    },
  };
}

/**
 * The listeners and the snapshot of a game in play.
 *
 * @param sources - What the snapshot is made from. It is made again only when one of them is another value.
 */
export function createStore<Snapshot>(sources: () => readonly unknown[], takeSnapshot: () => Snapshot) {
  const subscribers = createListeners<[events: readonly unknown[]]>();
  const actionListeners = createListeners<[action: unknown, events: readonly unknown[]]>();
  const untoldActions: [unknown, readonly unknown[]][] = [];
  let untoldEvents: unknown[] = [];
  let isTellingActions = false;
  let published = sources();
  let snapshot: Snapshot | null = null;

  /** A listener may play an action itself, and every listener must still hear that one after this one. */
  function tellActions(): void {
    if (isTellingActions) return;
    isTellingActions = true;
    try {
      for (let next = untoldActions.shift(); next; next = untoldActions.shift()) actionListeners.tell(...next);
    } finally {
      isTellingActions = false;
    }
  }

  function publish(): void {
    const current = sources();
    const hasChanged = untoldEvents.length > 0 || current.some((source, at) => source !== published[at]);
    published = current;
    if (hasChanged) snapshot = null;
    tellActions();
    if (!hasChanged) return;
    const events = untoldEvents;
    untoldEvents = [];
    subscribers.tell(events);
  }

  return {
    subscribe: subscribers.add,
    onAction: actionListeners.add,
    getSnapshot(): Snapshot {
      snapshot ??= takeSnapshot();
      return snapshot;
    },
    addAction(action: unknown, events: readonly unknown[]): void {
      untoldActions.push([action, events]);
    },
    addEvents(events: readonly unknown[]): void {
      for (const event of events) untoldEvents.push(event);
    },
    /** Makes changes, and then tells the listeners once, if anything came of them. */
    change<Result>(make: () => Result): Result {
      const result = make();
      publish();
      return result;
    },
  };
}

/**
 * Tells a seat of each action, with the events that it may see. In a game of turns, what others choose at the same
 * time is held back until the seat has chosen too.
 */
export function sealedFor(
  { engine }: Referee,
  seat: Seat,
  tell: (action: unknown, events: readonly unknown[]) => void,
) {
  let held: Played[] = [];

  function isSealed(played: Played): boolean {
    if (engine.realTime || !engine.seats || seat === undefined || played.seat === seat) return false;
    if (!seatsToMove(engine, played.after).includes(seat)) return false;
    const movers: readonly Seat[] = seatsToMove(engine, played.before);
    return held.length > 0 || (movers.includes(seat) && movers.includes(played.seat));
  }

  return {
    add(played: Played): void {
      const staysSealed = isSealed(played);
      held.push(played);
      if (staysSealed) return;
      for (const { action, events } of held.splice(0)) tell(action, engine.visibleEvents(events, seat));
    },

    /** For a game that has gone back to before them. */
    drop(): void {
      held = [];
    },
  };
}
