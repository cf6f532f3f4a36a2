import { type Engine, type Step, validate } from '@stepcade/core';
import { integer, object, winnersOf } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { createClock } from '../clock';
import { createKeyboard } from '../keyboard/keyboard';
import { createPilot, pilotFields } from '../pilot';
import { appendAction, createRecording } from '../recording';
import { createStore } from '../store';
import { LONGEST_DELAY, LONGEST_PREDICTION } from './limits';
import { matchOf } from './match';
import { createPeer } from './peer';
import type { Session, SessionOptions, SessionReason, SessionSnapshot } from './types';

const optionsSchema = object({
  seed: v.unknown(),
  config: v.optional(v.unknown()),
  player: v.optional(v.string('text')),
  send: v.function('a function'),
  inputDelay: v.optional(integer(0, LONGEST_DELAY), 2),
  maxPrediction: v.optional(integer(1, LONGEST_PREDICTION), 12),
  keys: v.optional(v.unknown()),
  repeat: v.optional(v.unknown()),
  pilot: v.optional(object(pilotFields)),
});

/**
 * Joins an online multiplayer match, as a player or a spectator. Peers send each other only their inputs, over any
 * transport, and stay in step by input delay and rollback. Each holds the whole state, and so can see ahead.
 *
 * @param engine - Any engine with `seats`, real-time or turn-based.
 * @throws `invalid-argument`, if the engine has no seats or has a schedule, if `player` is no seat, or for a malformed
 * option. `invalid-option` or `invalid-seed`, as `init` does.
 *
 * @example
 * ```ts
 * import { createSession } from 'stepcade/runtime';
 * import { keyMapFor, versus } from 'stepcade/tetromino/versus';
 *
 * const keys = keyMapFor('1');
 * const one = createSession(versus, { seed: 7, player: '1', keys, send: (text): void => void two.receive(text, '1') });
 * const two = createSession(versus, { seed: 7, player: '2', send: (text): void => void one.receive(text, '2') });
 *
 * for (let now = 0; now < 1000; now += 20) {
 *   if (now === 500) one.keyDown(' ');
 *   one.frame(now);
 *   two.frame(now);
 * }
 * console.log(two.getSnapshot().view.sides['1'].pieces); // 1
 * ```
 */
export function createSession<Config, State, Action, Event, View, Reason extends string>(
  engine: Engine<Config, State, Action, Event, View, Reason>,
  options: NoInfer<SessionOptions<Config, Action, View>>,
): Session<Config, State, Action, Event, View, Reason> {
  const { inputDelay, maxPrediction } = validate(optionsSchema, options, 'invalid-argument');
  const match = matchOf(engine, options);
  const { seed, player } = match;
  if (options.pilot && player === undefined) fail('invalid-argument', 'pilot', 'a spectator has no seat for it');
  const pilot = options.pilot && createPilot(engine, options.pilot, seed, player);
  const actions: Action[] = [];
  const recording = createRecording(engine, { seed, config: match.config as Config }, actions);
  const clock = createClock();

  const peer = createPeer(
    match,
    { inputDelay, maxPrediction },
    {
      beforeTick() {
        keyboard.tick();
        pilot?.({ getState: peer.expectedState, play });
      },
      onPredicted: (events) => store.addEvents(events as Event[]),
      onConfirmed({ played }) {
        for (const { action, events } of played) {
          appendAction(engine, actions, action as Action);
          store.addAction(action as Action, events as Event[]);
        }
      },
    },
  );
  const getState = () => peer.state() as State;
  const store = createStore<Action, Event, SessionSnapshot<View>>(
    () => [peer.state(), peer.isOver(), peer.fault(), JSON.stringify(peer.waitingFor())],
    takeSnapshot,
  );
  const keyboard = createKeyboard(options.keys ?? {}, {
    repeat: options.repeat,
    game: { engine, getState: peer.expectedState },
    play,
  });

  function takeSnapshot(): SessionSnapshot<View> {
    const state = getState();
    const over = peer.isOver();
    return {
      over,
      score: engine.status(state, player).score,
      view: engine.view(state, player),
      winners: over ? winnersOf(engine, state) : [],
      waitingFor: [...peer.waitingFor()],
      fault: peer.fault(),
    };
  }

  function play(action: Action) {
    return peer.act(engine.parseAction(action)) as Step<State, Event, Reason | SessionReason>;
  }

  return {
    get state() {
      return getState();
    },
    subscribe: store.subscribe,
    onAction: store.onAction,
    getSnapshot: store.getSnapshot,
    // Listeners come after sending, so that one who leaves at the end of the match has said all there is to say.
    frame: (now) =>
      store.change(() => {
        for (const message of peer.run(clock.advance(now))) options.send(JSON.stringify(message));
      }),
    dispatch: play,
    receive: (message, from) => store.change(() => peer.receive(message, from)),
    keyDown: keyboard.keyDown,
    keyUp: keyboard.keyUp,
    releaseKeys: keyboard.releaseKeys,
    replay: recording.replay,
  };
}
