// An engine with seats on boardgame.io's server, wired as its own socket.io transport does, but with no sockets.
import type { AnyEngine } from 'stepcade/core';
import type { Open } from '../races/rooms';
import { peer } from './load';

interface Table {
  readonly state: unknown;
  readonly events: readonly unknown[];
}

interface Internal {
  ProcessGameConfig(game: object): object;
  createMatch(options: { game: object; numPlayers: number }): object;
  getFilterPlayerView(game: object): (playerID: string, payload: object) => object;
}

interface Server {
  Server(options: object): { db: { createMatch(id: string, match: object): void; wipe(id: string): void } };
}

interface Masters {
  Master: new (game: object, db: object, transport: object) => { onUpdate(...message: unknown[]): void };
}

export function peerHost(
  engine: AnyEngine,
  { seed, config }: { seed: string; config: unknown },
  moves: readonly { readonly seat: string }[],
): Open {
  const { ProcessGameConfig, createMatch, getFilterPlayerView } = peer<Internal>('boardgame.io/dist/cjs/internal.js');
  const { Master } = peer<Masters>('boardgame.io/dist/cjs/master.js');
  const seats = engine.seats?.(engine.init(seed, config)) ?? [];
  const ids = seats.map((_, at) => String(at));

  function move({ G, playerID }: { G: Table; playerID: number }, input: unknown) {
    const action = engine.parseAction(input);
    if (!engine.isPlayerAction?.(action, seats[playerID])) return 'INVALID_MOVE';
    const { ok, state, events } = engine.step(G.state, action);
    return ok ? { state, events } : 'INVALID_MOVE';
  }

  const game = ProcessGameConfig({
    name: engine.id,
    disableUndo: true,
    setup: () => ({ state: engine.init(seed, config), events: [] }),
    turn: { activePlayers: { all: null } },
    moves: { move: { move, client: false, redact: true } },
    playerView: ({ G, playerID }: { G: Table; playerID: number }) => ({
      view: engine.view(G.state, seats[playerID]),
      legal: engine.legalActions(G.state, seats[playerID]),
      events: engine.visibleEvents(G.events, seats[playerID]),
    }),
  });
  const { db } = peer<Server>('boardgame.io/dist/cjs/server.js').Server({ games: [game], origins: [] });
  const filter = getFilterPlayerView(game);
  const requests = moves.map((action) => {
    const playerID = ids[seats.indexOf(action.seat)];
    return JSON.stringify({ type: 'MAKE_MOVE', payload: { type: 'move', args: [action], playerID } });
  });
  let opened = 0;

  return (send) => {
    const matchID = String(opened++);
    db.createMatch(matchID, createMatch({ game, numPlayers: seats.length }));
    const master = new Master(game, db, {
      sendAll(payload: object) {
        for (const id of ids) send(JSON.stringify(filter(id, payload)));
      },
    });
    let at = 0;
    return () => {
      const request = JSON.parse(requests[at]);
      master.onUpdate(request, at++, matchID, request.payload.playerID);
      if (at === requests.length) db.wipe(matchID);
    };
  };
}
