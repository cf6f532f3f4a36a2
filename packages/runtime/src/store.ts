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
export function createStore<Action, Event, Snapshot>(sources: () => readonly unknown[], takeSnapshot: () => Snapshot) {
  const subscribers = createListeners<[events: readonly Event[]]>();
  const actionListeners = createListeners<[action: Action, events: readonly Event[]]>();
  const untoldActions: [Action, readonly Event[]][] = [];
  let untoldEvents: Event[] = [];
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
    addAction(action: Action, events: readonly Event[]): void {
      untoldActions.push([action, events]);
    },
    addEvents(events: readonly Event[]): void {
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
