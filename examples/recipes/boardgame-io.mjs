// An engine of one player as a boardgame.io game. The state stays on the server, and clients get views.
//   Server({ games: [toBoardgame(tetromino)], origins });
//   client.moves.start();
//   client.moves.play({ type: 'hardDrop' });
// Time passes only when the client plays a tick.

// Node cannot import `boardgame.io/core`, which is a folder. With a bundler, use that name.
import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { StepcadeError } from 'stepcade/core';

/** Wraps an engine. `newSeed` is called on the server, once a match. */
export function toBoardgame(engine, { config, newSeed = () => crypto.randomUUID() } = {}) {
  // boardgame.io sends every client the match's initial state without passing it through playerView. So the game is
  // dealt by a move and not by setup, and not from boardgame.io's own generator, whose seed is in that state too.
  function start({ G }) {
    return G.state ? INVALID_MOVE : { state: engine.init(newSeed(), config), events: [] };
  }

  function play({ G }, input) {
    if (!G.state) return INVALID_MOVE;
    try {
      const action = engine.parseAction(input);
      if (engine.isPlayerAction?.(action) === false) return INVALID_MOVE;
      const { ok, state, events } = engine.step(G.state, action);
      return ok ? { state, events } : INVALID_MOVE;
    } catch (error) {
      if (error instanceof StepcadeError) return INVALID_MOVE;
      throw error;
    }
  }

  return {
    name: engine.id,
    minPlayers: 1,
    maxPlayers: 1,
    // An undo would let the player look at what is to come, or deal again.
    disableUndo: true,
    setup: () => ({ state: null, events: [] }),
    // A client has no state to step, so only the server runs the moves.
    moves: { start: { move: start, client: false }, play: { move: play, client: false } },
    endIf({ G }) {
      const status = G.state && engine.status(G.state);
      return status?.over ? { score: status.score } : undefined;
    },
    playerView: ({ G }) => ({ view: G.state ? engine.view(G.state) : null, events: engine.visibleEvents(G.events) }),
  };
}
