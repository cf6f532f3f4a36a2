import {
  type Bot,
  type Engine,
  type KeyMap,
  type Replay,
  recordReplay,
  type Seed,
  type Status,
  type Step,
  validate,
} from '@stepcade/core';
import { botSchema, integer, object, safeInteger, ticksIn } from '@stepcade/core/internal';
import * as v from 'valibot';
import { catchUpSchema, createClock } from './clock';
import { createHistory } from './history';
import { createKeyboard } from './keys';
import { createPilot } from './pilot';

/** A game to play in real time. */
export interface LiveOptions<Config, Action, View> {
  readonly seed: Seed;
  readonly config?: Config;
  /** Whose view, events and score it gives, in a game of several players. */
  readonly player?: string;
  /** Each real-time game exports a default, as `keyMap`. */
  readonly keys?: KeyMap<Action>;
  /** Ticks until a held key first repeats (10), and between repeats (2). */
  readonly repeat?: { readonly delay?: number; readonly interval?: number };
  /** The most ticks in one frame; 15 by default. */
  readonly maxCatchUp?: number;
  /** A bot that plays the game, as for a demo. It waits `pace` ticks after each action; 0 by default. */
  readonly pilot?: { readonly bot: Bot<View, Action>; readonly pace?: number };
}

/** What to draw. It stays the very same object until the next tick, action or pause. */
export interface Snapshot<View> extends Status {
  readonly view: View;
  readonly paused: boolean;
}

/** A game in play, and a store for any UI. Its functions need no `this`, so they can be passed about. */
export interface LiveGame<Config, State, Action, Event, View, Reason extends string = string> {
  /** The state as it stands. Draw from the snapshot. */
  readonly state: State;
  /** Calls the listener after each change, with the events that came with it. Returns a function that stops that. */
  subscribe(listener: (events: readonly Event[]) => void): () => void;
  /** With `subscribe`, this is what React's `useSyncExternalStore` takes. */
  getSnapshot(): Snapshot<View>;
  /** Lets time pass up to `now`, in milliseconds. Call it every frame. */
  frame(now: number): void;
  /** Plays an action at once, even while paused. */
  dispatch(action: Action): Step<State, Event, Reason>;
  /** Takes a `KeyboardEvent.key`, and says whether the game has a use for it. */
  keyDown(key: string): boolean;
  /** Stops a key repeating. A host that hears no releases, such as a terminal, calls this right after `keyDown`. */
  keyUp(key: string): void;
  /** Stops time and keys. */
  pause(): void;
  /** Goes on from a pause. */
  resume(): void;
  /** Goes back to just before the last action that was no tick, and says whether there was one. */
  undo(): boolean;
  /** Goes back by that many ticks, and forgets what was played in them. If no tick has passed, it does nothing. */
  rewind(ticks: number): void;
  /** The game so far, less whatever was undone. Past a replay's limits it throws `too-large`, but play goes on. */
  replay(): Replay<Config, Action>;
}

const ticks = (usual: number) => v.optional(integer(1, 3600), usual);

const optionsSchema = object({
  seed: v.unknown(),
  config: v.optional(v.unknown()),
  player: v.optional(v.string('text')),
  keys: v.optional(
    v.record(v.string(), v.object({ keys: v.array(v.string('text'), 'a list') }, 'a control'), 'a key map'),
  ),
  repeat: v.optional(object({ delay: ticks(10), interval: ticks(2) }), {}),
  maxCatchUp: catchUpSchema,
  pilot: v.optional(object({ bot: botSchema, pace: v.optional(safeInteger()) })),
});

/** Starts a game that runs in real time and records itself. */
export function createLiveGame<Config, State, Action, Event, View, Reason extends string>(
  engine: Engine<Config, State, Action, Event, View, Reason>,
  options: NoInfer<LiveOptions<Config, Action, View>>,
): LiveGame<Config, State, Action, Event, View, Reason> {
  const { player, repeat, maxCatchUp } = validate(optionsSchema, options, 'invalid-argument');
  const { seed } = options;
  const config = engine.parseConfig(options.config === undefined ? {} : options.config);
  let state = engine.init(seed, config);
  const isRealTime = engine.realTime ?? engine.legalActions(state, player).some((action) => ticksIn(action) > 0);
  const history = createHistory<State, Action>(engine, state);
  const clock = createClock({ maxCatchUp });
  const keyboard = createKeyboard(options.keys ?? {}, repeat);
  const look = () => ({ view: engine.view(state, player), legal: engine.legalActions(state, player) });
  const pilot = options.pilot && createPilot(options.pilot, seed, look, play);

  const listeners = new Set<(events: readonly Event[]) => void>();
  let paused = false;
  let events: Event[] = [];
  let published = { state, paused };
  let snapshot: Snapshot<View> | null = null;

  function play(input: Action) {
    const action = engine.parseAction(input);
    const step = engine.step(state, action);
    if (!step.ok) return step;
    history.record(state, action);
    state = step.state;
    events = events.concat(engine.visibleEvents(step.events, player));
    return step;
  }

  /** Makes changes, and then tells the listeners once, if anything came of them. */
  function change<Result>(make: () => Result): Result {
    const result = make();
    if (published.state === state && published.paused === paused && events.length === 0) return result;
    const news = events;
    published = { state, paused };
    events = [];
    snapshot = null;
    for (const listener of [...listeners]) listener(news);
    return result;
  }

  function passTick(): void {
    pilot?.();
    if (isRealTime) play({ type: 'tick', n: 1 } as Action);
    for (const action of keyboard.tick()) play(action);
  }

  function setPaused(to: boolean): void {
    paused = to;
    if (to) keyboard.releaseAll(); // a release may never come, as when the window loses focus
    clock[to ? 'pause' : 'resume']();
  }

  return {
    get state() {
      return state;
    },
    subscribe(listener) {
      const own = (news: readonly Event[]) => listener(news); // so that one function can subscribe twice
      listeners.add(own);
      return () => void listeners.delete(own);
    },
    getSnapshot() {
      snapshot ??= { ...engine.status(state, player), view: engine.view(state, player), paused };
      return snapshot;
    },
    frame: (now) =>
      change(() => {
        for (let due = clock.advance(now); due > 0 && !engine.status(state, player).over; due--) passTick();
      }),
    dispatch: (action) => change(() => play(action)),
    keyDown: (key) =>
      change(() => {
        if (!paused) for (const action of keyboard.press(key)) play(action);
        return keyboard.has(key);
      }),
    keyUp: keyboard.release,
    pause: () => change(() => setPaused(true)),
    resume: () => change(() => setPaused(false)),
    undo: () =>
      change(() => {
        const earlier = history.undo();
        state = earlier ?? state;
        return earlier !== null;
      }),
    rewind: (count) =>
      change(() => {
        state = history.rewind(validate(safeInteger(), count, 'invalid-argument', 'ticks')) ?? state;
      }),
    // The game has been played already, so a limit on work could only lose it.
    replay: () => recordReplay(engine, { seed, config, player, actions: history.actions, limits: { work: Infinity } }),
  };
}
