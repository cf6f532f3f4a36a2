/**
 * Put any engine on screen: a game loop, keyboard input, pause, undo, replay playback and online multiplayer. It draws
 * nothing and starts no timer, so it runs in a browser, a terminal or a test. You give it the time and the keys, and
 * draw its snapshot.
 *
 * | To | Use |
 * | --- | --- |
 * | Play in real time, alone or against a bot | {@link createLiveGame} |
 * | Give a game the frames and keys of a web page | {@link attach} |
 * | Play online, with the state and its secrets on a server | {@link createRoom} and {@link createClient} |
 * | Play online, with rollback netcode | {@link createSession} |
 * | Remap keys, or tune DAS and ARR | {@link rebind}, {@link Repeat} |
 * | Watch a replay, with a scrub bar | {@link openTimeline} |
 *
 * The manual has [Embedding a game](../../../docs/guides/embedding.md) and
 * [Playing online](../../../docs/guides/online.md).
 *
 * @example
 * ```ts
 * import { createLiveGame } from 'stepcade/runtime';
 * import { keyMap, tetromino } from 'stepcade/tetromino';
 *
 * const game = createLiveGame(tetromino, { seed: 42, keys: keyMap });
 *
 * // On a web page, attach(game, window) makes these calls for you.
 * game.frame(0);
 * game.keyDown(' ');
 * game.frame(100);
 *
 * const { score, view } = game.getSnapshot();
 * console.log(score, view.piece?.shape); // => 127 T
 * ```
 *
 * @categoryDescription Live games
 * {@link createLiveGame} plays in real time on one machine, and {@link attach} puts it on a web page.
 *
 * @categoryDescription Rooms
 * {@link createRoom} runs a game on a server, and {@link createClient} shows one seat of it.
 *
 * @categoryDescription Online multiplayer
 * {@link createSession} keeps the peers of a match in step, over any transport.
 *
 * @categoryDescription Keyboard
 * Change keys with {@link rebind}, and their auto-repeat with {@link Repeat}.
 *
 * @categoryDescription Playback and timing
 * Watch a replay with {@link openTimeline}, or drive a game loop of your own with {@link createClock}.
 *
 * @module runtime
 */
export { type Attachable, attach, type Page } from './attach';
export { type Clock, createClock } from './clock';
export { createKeyboard, type Keyboard, type KeyboardOptions } from './keyboard/keyboard';
export type { KeyEvent } from './keyboard/layout';
export { rebind } from './keyboard/rebind';
export type { Repeat } from './keyboard/repeat';
export { createLiveGame } from './live/live-game';
export type { LiveOptions, PilotOptions } from './live/options';
export type { LiveGame, Snapshot } from './live/types';
export { type Client, type ClientOptions, type ClientSnapshot, createClient } from './room/client';
export { createRoom } from './room/room';
export type { Link, Room, RoomOptions } from './room/types';
export type { SessionOptions } from './session/options';
export { createSession } from './session/session';
export type { Receipt, Session, SessionFault, SessionSnapshot } from './session/types';
export { openTimeline, type Timeline } from './timeline';
