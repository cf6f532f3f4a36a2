// A live game as a React component. It uses createElement, so that it runs without a JSX compiler.
//   const game = createLiveGame(tetromino, { seed: 42, keys: keyMap });
//   createRoot(element).render(createElement(Game, { engine: tetromino, game }));
import { createElement, useEffect, useSyncExternalStore } from 'react';
import { attach } from 'stepcade/runtime';

/** Gives a live game, session or client the time and the keys while the component is mounted, and returns its snapshot. */
export function useLiveGame(game) {
  useEffect(() => attach(game, window), [game]);

  // The third argument is for rendering on a server.
  return useSyncExternalStore(game.subscribe, game.getSnapshot, game.getSnapshot);
}

/** Draws a live game as text. Make the game outside the component, or in `useState`, so that it outlasts a render. */
export function Game({ engine, game }) {
  const snapshot = useLiveGame(game);
  // A client has nothing to show until its room has spoken.
  if (!snapshot) return createElement('output', null, 'Connecting');
  const { view, score, over, paused } = snapshot;
  const onClick = paused ? game.resume : game.pause;
  return createElement(
    'section',
    null,
    createElement('pre', null, engine.render(view)),
    createElement('output', null, over ? `Game over: ${score}` : `Score: ${score}`),
    // A game online cannot be paused.
    onClick && createElement('button', { type: 'button', onClick }, paused ? 'Resume' : 'Pause'),
  );
}
