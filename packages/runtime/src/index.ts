/**
 * What stands between an engine and a screen: real time, keys, pause, undo and playback. It touches no DOM or Node API,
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
export { type Clock, createClock } from './clock';
export { rebind } from './keys';
export { createLiveGame, type LiveGame, type LiveOptions, type Snapshot } from './live-game';
export { openTimeline, type Timeline } from './timeline';
