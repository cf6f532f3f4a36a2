import { type Direction, type FantasyLandState, hostView, type Item, thistledown } from 'stepcade/fantasy-land';

interface Player {
  area: number;
  turns: number;
  resistance: number;
  items: Item[];
  foe: string | null;
}

/** What boardgame.io hands to a move. */
interface Context {
  G: { players: Record<string, Player>; floors: Item[][] };
  playerID: string;
  random: { Die(sides: number): number };
}

interface State {
  _stateID: number;
}

/** The part of `boardgame.io/internal` that is used. */
export interface BoardgameIo {
  ProcessGameConfig(game: object): object;
  CreateGameReducer(options: { game: object }): (state: State, move: object) => State;
  InitializeGame(options: { game: object; numPlayers: number }): State;
}

/** Fantasy Land's commands as a much simpler boardgame.io game, which checks nothing and keeps no history or undo stack. */
export function peerGame(start: FantasyLandState) {
  const { characters, floors } = hostView(start);
  const moves = {
    go({ G, playerID }: Context, { direction }: { direction: Direction }) {
      const me = G.players[playerID];
      me.area = thistledown.areas[me.area - 1][direction] ?? me.area;
      me.turns--;
    },
    take({ G, playerID }: Context) {
      const me = G.players[playerID];
      me.items.push(...G.floors[me.area - 1].splice(0, 1));
    },
    leave({ G, playerID }: Context) {
      const me = G.players[playerID];
      G.floors[me.area - 1].push(...me.items.splice(0, 1));
    },
    challenge({ G, playerID }: Context, { name }: { name: string }) {
      G.players[playerID].foe = name;
    },
    use({ G, playerID, random }: Context) {
      const me = G.players[playerID];
      G.players[me.foe as string].resistance -= 2;
      G.floors[random.Die(55) - 1].push(...me.items.splice(0, 1));
    },
    withdraw({ G, playerID }: Context) {
      G.players[playerID].foe = null;
    },
  };
  return {
    setup: () => ({ players: characters, floors }),
    moves,
    turn: { activePlayers: { all: null } },
    disableUndo: true,
    seed: 1,
  };
}
