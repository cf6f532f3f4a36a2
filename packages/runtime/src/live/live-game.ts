import { type Engine, type Seated, type Step, validate } from '@stepcade/core';
import { isRealTime, requireEngine, safeInteger, ticksIn, winnersOf } from '@stepcade/core/internal';
import * as v from 'valibot';
import { createClock } from '../clock';
import { createKeyboard } from '../keyboard/keyboard';
import { createRecording } from '../recording';
import { requireSeat } from '../require-seat';
import { createStore } from '../store';
import { ONE_TICK } from '../ticks';
import { crewOf } from './crew';
import { createHistory, type Moment } from './history';
import { afterLast, beforeLast, ticksAgo } from './moments';
import { openingOf } from './opening';
import { type LiveOptions, optionsSchema } from './options';
import { rehearse } from './rehearse';
import type { LiveGame, Snapshot } from './types';

/**
 * Starts a game that runs in real time, with keyboard input, pause, undo and a recording of itself. Give it frames and
 * keys, with {@link attach} on a web page, and draw its snapshot whenever it calls a subscriber. Turn-based games work
 * too, and get no ticks. Write no type arguments: they are the {@link core.Engine | engine's}.
 *
 * @param engine - The game to play.
 * @param options - A `seed` for a new game or a replay to `resume`, with the keys and any bot.
 * @returns The running game. Its clock starts at the first `frame`.
 * @throws {@link core.StepcadeError} `invalid-seed`, `invalid-option` for a bad `config`, and `invalid-argument` for
 *   any other bad option. If `resume` does not verify: `invalid-replay`, `unsupported` or `too-large`.
 * @see [Embedding a game](../../../../docs/guides/embedding.md)
 *
 * @example Play, save and resume
 * ```ts
 * import { serialize } from 'stepcade/core';
 * import { createLiveGame } from 'stepcade/runtime';
 * import { keyMap, tetromino } from 'stepcade/tetromino';
 *
 * const game = createLiveGame(tetromino, { seed: 42, keys: keyMap });
 * game.frame(0);
 * game.keyDown(' ');
 * game.frame(100);
 * const saved = serialize(game.replay());
 *
 * const later = createLiveGame(tetromino, { resume: saved, keys: keyMap });
 * console.log(later.getSnapshot().score); // => 127
 * ```
 *
 * @example Play against the computer
 * ```ts
 * import { createLiveGame } from 'stepcade/runtime';
 * import { game, keyMapFor, versus } from 'stepcade/tetromino/versus';
 *
 * const pilot = { bot: game.bots.bcts, player: '2', pace: 25 };
 * const duel = createLiveGame(versus, { seed: 7, player: '1', keys: keyMapFor('1'), pilot });
 *
 * for (let now = 0; now <= 1000; now += 20) duel.frame(now);
 * console.log(duel.getSnapshot().view.sides['2'].pieces); // => 2
 * ```
 *
 * @category Live games
 */
export function createLiveGame<Config, State, Action, Event, View, Reason extends string, Rules = unknown>(
  engine: Engine<Config, State, Action, Event, View, Reason> & Rules,
  options: NoInfer<
    | LiveOptions<Config, Action, View>
    | (Partial<LiveOptions<Config, Action, View>> & {
        /** The replay to continue, with which `seed` may be left out: see {@link LiveOptions.resume}. */
        readonly resume: unknown;
      })
  >,
): LiveGame<Config, State, Action, Event, View, Reason | (Rules extends Seated<State> ? 'not-your-turn' : never)> {
  requireEngine(engine);
  const { maxCatchUp } = validate(optionsSchema, options, 'invalid-argument');
  const opening = openingOf<typeof engine, Config, Action>(engine, options);
  const { engine: rules, seed, config, player } = opening;
  const start = rules.init(seed, config);
  requireSeat(rules.seats?.(start), player, 'player');
  const hasTicks = isRealTime(rules, start, player);
  const history = createHistory<State, Action>(rules, start);
  let state = history.replaceFrom(0, opening.actions);
  const recording = createRecording(rules, { seed, config, player }, history.actions);
  let paused = false;

  const getState = () => state;
  const store = createStore<Action, Event, Snapshot<View>>(() => [state, paused], takeSnapshot);
  const clock = createClock({ maxCatchUp });
  const keyboard = createKeyboard(options.keys ?? {}, {
    repeat: options.repeat,
    game: { engine: rules, getState },
    dispatch(action) {
      if (!paused) playAsPerson(action);
    },
  });
  const crew = options.pilot && crewOf(opening, start, options.pilot);
  if (crew && !options.pilot?.stateless) rehearse(rules, start, opening.actions, crew);

  function takeSnapshot(): Snapshot<View> {
    const snapshot = { ...rules.status(state, player), view: rules.view(state, player), paused };
    return rules.seats ? { ...snapshot, winners: winnersOf(rules, state) } : snapshot;
  }

  function play(input: Action): Step<State, Event, Reason> {
    const action = rules.parseAction(input);
    const step = rules.step(state, action);
    if (!step.ok) return step;
    history.record(state, action);
    state = step.state;
    const events = rules.visibleEvents(step.events, player);
    store.addEvents(events);
    store.addAction(action, events);
    return step;
  }

  function playAsPerson(action: Action): Step<State, Event, Reason> {
    if (crew?.isOpponent && crew.isOpponents(state, rules.parseAction(action))) {
      return { ok: false, state, events: [], reason: 'not-your-turn' as Reason };
    }
    const step = play(action);
    if (step.ok && ticksIn(action) === 0) history.forgetUndone();
    return step;
  }

  function passTick(): void {
    crew?.fly({ getState, play });
    if (hasTicks) play(ONE_TICK as Action);
    keyboard.tick();
  }

  function setPaused(to: boolean): void {
    // A release may never come, as when the window loses focus, and what is pressed during a pause does not count.
    if (to || paused) keyboard.releaseKeys();
    paused = to;
    clock[to ? 'pause' : 'resume']();
  }

  function setState(to: State | null): boolean {
    if (to !== null) recording.restart();
    store.change(() => {
      state = to ?? state;
    });
    return to !== null;
  }

  const goBack = (moment: Moment | null) => setState(moment && history.goBack(moment));

  const beforeLastMove = () =>
    beforeLast(history, (before, action) => ticksIn(action) === 0 && !crew?.isOpponents(before, action));

  function undoTo(test: (event: Event) => boolean): boolean {
    validate(v.function('a function'), test, 'invalid-argument', 'test');
    const isWanted = (events: readonly unknown[]) => rules.visibleEvents(events as Event[], player).some(test);
    const moment = afterLast(rules, history, beforeLastMove()?.index ?? history.actions.length, isWanted);
    return moment.index < history.actions.length && goBack(moment);
  }

  return {
    get state() {
      return state;
    },
    subscribe: store.subscribe,
    onAction: store.onAction,
    getSnapshot: store.getSnapshot,
    frame: (now) =>
      store.change(() => {
        for (let due = clock.advance(now); due > 0 && !rules.status(state, player).over; due--) passTick();
      }),
    dispatch: (action) => store.change(() => playAsPerson(action)),
    keyDown: (key) => store.change(() => keyboard.keyDown(key)),
    keyUp: keyboard.keyUp,
    releaseKeys: keyboard.releaseKeys,
    pause: () => store.change(() => setPaused(true)),
    resume: () => store.change(() => setPaused(false)),
    undo: () => goBack(beforeLastMove()),
    undoTo,
    redo: () => setState(history.redo()),
    rewind(ticks) {
      goBack(ticksAgo(history.actions, validate(safeInteger(), ticks, 'invalid-argument', 'ticks')));
    },
    replay: recording.replay,
  };
}
