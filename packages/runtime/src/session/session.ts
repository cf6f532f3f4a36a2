import { type Engine, type Step, validate } from '@stepcade/core';
import { requireEngine, winnersOf } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { createClock } from '../clock';
import { createKeyboard } from '../keyboard/keyboard';
import { createPilot } from '../pilot';
import { appendAction, createRecording } from '../recording';
import { createStore } from '../store';
import { matchOf, requireOwnKeys } from './match';
import { optionsSchema, type SessionOptions } from './options';
import { createPeer } from './peer';
import type { Session, SessionReason, SessionSnapshot } from './types';

/**
 * Joins an online multiplayer match, as a player or a spectator, with rollback netcode in the style of GGPO. It is
 * deterministic lockstep with prediction: peers send only their inputs, each runs the rules, and a late input rolls the
 * game back and plays it forward again. Checksums detect a desync.
 *
 * It opens no socket, so any transport will do, such as a WebSocket relay or WebRTC: give it a `send` function, and
 * pass what arrives to {@link Session.receive | receive}. Every peer holds the whole state, so a modified client can
 * see hidden information.
 *
 * @param engine - Any engine with `seats` and no `schedule`, real-time or turn-based.
 * @param options - The seed that all peers share, this peer's seat, and how to send.
 * @returns This peer's session. The match starts once all seats have heard from each other.
 * @throws {@link core.StepcadeError} `invalid-seed`, `invalid-option` for a bad `config`, and `invalid-argument` for
 *   any other bad option, such as a `player` that is not a seat, or for an unsuitable engine.
 * @see [Playing online](../../../../docs/guides/online.md)
 *
 * @example
 * ```ts
 * import { createSession } from 'stepcade/runtime';
 * import { keyMapFor, versus } from 'stepcade/tetromino/versus';
 *
 * const toOne: string[] = []; // these stand in for the network
 * const toTwo: string[] = [];
 * const one = createSession(versus, { seed: 7, player: '1', keys: keyMapFor('1'), send: (text) => toTwo.push(text) });
 * const two = createSession(versus, { seed: 7, player: '2', keys: keyMapFor('2'), send: (text) => toOne.push(text) });
 *
 * for (let now = 0; now < 400; now += 20) {
 *   for (const text of toOne.splice(0)) one.receive(text, '2');
 *   for (const text of toTwo.splice(0)) two.receive(text, '1');
 *   if (now === 200) one.keyDown(' ');
 *   one.frame(now);
 *   two.frame(now);
 * }
 *
 * // The second peer has seen the first one's drop.
 * console.log(two.getSnapshot().view.sides['1'].pieces); // => 1
 * ```
 *
 * @category Online multiplayer
 */
export function createSession<Config, State, Action, Event, View, Reason extends string>(
  engine: Engine<Config, State, Action, Event, View, Reason>,
  options: NoInfer<SessionOptions<Config, Action, View>>,
): Session<Config, State, Action, Event, View, Reason> {
  requireEngine(engine);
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
    dispatch: play,
  });
  requireOwnKeys(match, options.keys ?? {});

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
