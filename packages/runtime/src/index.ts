/**
 * What stands between an engine and a screen: real time, keys, pause, undo, playback and online play. It touches no DOM or Node API,
 * so the host tells it the time and the keys.
 *
 * @example
 * ```ts
 * import { columns, keyMap } from 'stepcade/columns';
 * import { createLiveGame } from 'stepcade/runtime';
 *
 * const game = createLiveGame(columns, { seed: 7, keys: keyMap });
 * game.subscribe(() => console.log(columns.render(game.getSnapshot().view)));
 * game.frame(0); // from requestAnimationFrame
 * game.keyDown('ArrowLeft'); // from a keydown listener
 * game.frame(100);
 * ```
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
export type { LiveOptions } from './live/options';
export type { LiveGame, Snapshot } from './live/types';
export { createSession } from './session/session';
export type { Receipt, Session, SessionFault, SessionOptions, SessionSnapshot } from './session/types';
export { openTimeline, type Timeline } from './timeline';
