import { type AnyEngine, type Step, validate } from '@stepcade/core';
import { openGame, requireEngine, requireSeat, safeInteger, ticksIn } from '@stepcade/core/internal';
import * as v from 'valibot';
import { createClock } from '../clock';
import { createKeyboard } from '../keyboard/keyboard';
import { createStore, sealedFor } from '../store';
import { type LiveOptions, optionsSchema } from './options';
import { pilotsOf, rehearse } from './pilots';
import type { LiveGame, Snapshot } from './types';
import { createUndo } from './undo';

/**
 * Starts a game that runs in real time, with keyboard input, pause, undo and a recording of itself. Give it frames and
 * keys, with {@link attach} on a web page, and draw its snapshot whenever it calls a subscriber. Turn-based games work
 * too, and get no ticks.
 *
 * @param engine - The game to play.
 * @param options - A `seed` for a new game or a replay to `resume`, with the keys and any bots.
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
export function createLiveGame<E extends AnyEngine>(engine: E, options: LiveOptions<E>): LiveGame<E>;
export function createLiveGame(newest: AnyEngine, options: LiveOptions): LiveGame {
  requireEngine(newest);
  const { maxCatchUp } = validate(optionsSchema, options, 'invalid-argument');
  let isOpen = false;
  let paused = false;

  const opened = openGame(newest, options, {
    onPlayed(played) {
      if (!isOpen) return;
      store.addEvents(engine.visibleEvents(played.events, player));
      sealed.add(played);
    },
  });
  const { referee } = opened;
  const { engine, seats } = referee;
  requireSeat(referee, opened.player, 'player');
  const player = opened.player ?? (seats.length === 1 ? seats[0] : undefined);
  referee.start();
  isOpen = true;

  const store = createStore(() => [referee.state, paused], takeSnapshot);
  const sealed = sealedFor(referee, player, store.addAction);
  const pilots = pilotsOf(referee, player, options.pilot);
  const history = createUndo(referee, pilots.isOpponents);
  const clock = createClock({ maxCatchUp });
  const keyboard = createKeyboard(options.keys ?? {}, {
    repeat: options.repeat,
    game: { engine, getState: () => referee.state },
    dispatch(action) {
      if (!paused) playAsPerson(action);
    },
  });
  rehearse(referee, { player, schedule: referee.isOnSchedule() ? options.schedule : 'any' }, pilots);

  function takeSnapshot(): Snapshot<unknown> {
    const { state } = referee;
    const { score } = engine.status(state, player);
    const snapshot = { over: referee.isOver(), score, view: engine.view(state, player), paused };
    return engine.seats ? { ...snapshot, winners: referee.winners() } : snapshot;
  }

  function playAsPerson(input: unknown): Step<unknown, unknown> {
    const action = engine.parseAction(input);
    const step = stepAsPerson(action);
    if (step.ok && ticksIn(action) === 0) history.forget();
    return step;
  }

  function stepAsPerson(action: unknown): Step<unknown, unknown> {
    const own = pilots.seatFor(action);
    if (own) return referee.take(own.seat, action);
    // Whoever gives the game its frames may give it ticks, and without a schedule is its host.
    const isHosting = !referee.isOnSchedule() && !pilots.isOpponents(action);
    const isClocks = ticksIn(action) > 0 && referee.may(undefined, action);
    return isHosting || isClocks ? referee.take(undefined, action) : referee.refuse();
  }

  function passTick(): void {
    pilots.fly();
    referee.tick(1);
    keyboard.tick();
  }

  function setPaused(to: boolean): void {
    // A release may never come, as when the window loses focus, and what is pressed during a pause does not count.
    if (to || paused) keyboard.releaseKeys();
    paused = to;
    clock[to ? 'pause' : 'resume']();
  }

  function travel(go: () => boolean): boolean {
    return store.change(() => {
      const hasGone = go();
      if (hasGone) sealed.drop();
      return hasGone;
    });
  }

  return {
    get state() {
      return referee.state;
    },
    subscribe: store.subscribe,
    onAction: store.onAction,
    getSnapshot: store.getSnapshot,
    frame: (now) =>
      store.change(() => {
        for (let due = clock.advance(now); due > 0 && !referee.isOver(); due--) passTick();
      }),
    dispatch: (action) => store.change(() => playAsPerson(action)),
    keyDown: (key) => store.change(() => keyboard.keyDown(key)),
    keyUp: keyboard.keyUp,
    releaseKeys: keyboard.releaseKeys,
    pause: () => store.change(() => setPaused(true)),
    resume: () => store.change(() => setPaused(false)),
    undo: () => travel(history.undo),
    undoTo(test) {
      validate(v.function('a function'), test, 'invalid-argument', 'test');
      return travel(() => history.undoTo((events) => engine.visibleEvents(events, player).some(test)));
    },
    redo: () => travel(history.redo),
    rewind(ticks) {
      travel(() => history.rewind(validate(safeInteger(), ticks, 'invalid-argument', 'ticks')));
    },
    replay: referee.replay,
  };
}
