import { type AnyEngine, validate } from '@stepcade/core';
import { createReferee, requireEngine } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { createClock } from '../clock';
import { createKeyboard } from '../keyboard/keyboard';
import { createPilot } from '../pilot';
import { createStore, sealedFor } from '../store';
import type { Message } from './message';
import { optionsSchema, type SessionOptions } from './options';
import { createPeer } from './peer';
import { requireOwnKeys, termsOf } from './terms';
import type { Receipt, Session, SessionSnapshot } from './types';

/**
 * Joins an online multiplayer match, as a player or a spectator, with rollback netcode in the style of GGPO. It is
 * deterministic lockstep with prediction: peers send only their inputs, each runs the rules, and a late input rolls the
 * game back and plays it forward again. Checksums detect a desync.
 *
 * It opens no socket, so any transport will do, such as a WebSocket relay or WebRTC: give it a `send` function, and
 * pass what arrives to {@link Session.receive | receive}. Every peer holds the whole state, so a modified client can
 * see hidden information.
 *
 * @param engine - Any engine with `seats`, real-time or turn-based.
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
export function createSession<E extends AnyEngine>(engine: E, options: SessionOptions<E>): Session<E>;
export function createSession(engine: AnyEngine, options: SessionOptions): Session {
  requireEngine(engine);
  const { inputDelay, maxPrediction } = validate(optionsSchema, options, 'invalid-argument');
  const terms = termsOf(engine, options);
  const { seed, player } = terms;
  if (options.pilot && player === undefined) fail('invalid-argument', 'pilot', 'a spectator has no seat for it');
  /** The game as far as it is confirmed. */
  const referee = createReferee(engine, { seed, config: terms.config, record: true });
  referee.start();
  const pilot = options.pilot && createPilot(referee, options.pilot, player);
  const clock = createClock();

  const peer = createPeer(
    terms,
    { inputDelay, maxPrediction },
    {
      // A held key charges its repeat, though nothing comes of it yet.
      whileWaiting: () => engine.realTime && keyboard.tick(),
      beforeTick() {
        keyboard.tick();
        pilot?.(peer.expectedGame, play);
      },
      onPredicted: (events) => store.addEvents(events),
      onConfirmed({ played }) {
        for (const each of played) {
          if (!each.isHosts) referee.take(each.seat, each.action);
          sealed.add(each);
        }
      },
    },
  );
  const store = createStore(
    () => [peer.state(), peer.isOver(), peer.fault(), JSON.stringify(peer.waitingFor())],
    takeSnapshot,
  );
  const sealed = sealedFor(referee, player, store.addAction);
  const keyboard = createKeyboard(options.keys ?? {}, {
    repeat: options.repeat,
    game: { engine, getState: () => peer.expectedGame().state },
    dispatch: play,
  });
  requireOwnKeys(terms, options.keys ?? {});

  function takeSnapshot(): SessionSnapshot<unknown> {
    const state = peer.state();
    const over = peer.isOver();
    return {
      over,
      score: engine.status(state, player).score,
      view: engine.view(state, player),
      winners: referee.winners(),
      waitingFor: [...peer.waitingFor()],
      fault: peer.fault(),
    };
  }

  function send(messages: readonly Message[]): void {
    for (const message of messages) options.send(JSON.stringify(message));
  }

  function receive(message: string, from: string | null): Receipt {
    const receipt = peer.receive(message, from);
    const answers = peer.follow();
    if (!answers) return receipt;
    // The time since the last frame has been played, so the next frame must not play it again.
    clock.pause();
    clock.resume();
    send(answers);
    return receipt;
  }

  function play(action: unknown) {
    return peer.act(engine.parseAction(action));
  }

  return {
    get state() {
      return peer.state();
    },
    subscribe: store.subscribe,
    onAction: store.onAction,
    getSnapshot: store.getSnapshot,
    // Listeners come after sending, so that one who leaves at the end of the match has said all there is to say.
    frame: (now) => store.change(() => send(peer.frame(clock.advance(now)))),
    dispatch: play,
    receive: (message, from) => store.change(() => receive(message, from)),
    keyDown: keyboard.keyDown,
    keyUp: keyboard.keyUp,
    releaseKeys: keyboard.releaseKeys,
    replay: referee.replay,
  };
}
