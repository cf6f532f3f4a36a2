import assert from 'node:assert/strict';
import { fantasyLand, hostView, thistledown } from 'stepcade/fantasy-land';
import { dice, times } from '../measure.mjs';
import { peer } from '../peers.mjs';

const KINDS = ['go', 'take', 'leave', 'challenge', 'use', 'withdraw'];

/** A world with everyone in, and random commands that walk, take and duel, all of which it accepts. */
export function script(players, length = 3000) {
  const ids = times(players, String);
  const setUp = ids.flatMap((player) => [
    { type: 'join', player },
    { type: 'login', player },
  ]);
  const start = setUp.reduce(
    (state, action) => fantasyLand.step(state, action).state,
    fantasyLand.init(1, { turnsPerDay: 1e6, robots: [] }),
  );
  const random = dice();
  const actions = [];
  for (let state = start; actions.length < length; ) {
    const legal = fantasyLand
      .legalActions(state, random.pick(ids))
      .filter(({ command }) => KINDS.includes(command.type));
    if (legal.length === 0) continue;
    // By kind first, so that a crowded world gets the same mix of commands as an empty one.
    const kind = random.pick([...new Set(legal.map(({ command }) => command.type))]);
    actions.push(random.pick(legal.filter(({ command }) => command.type === kind)));
    state = fantasyLand.step(state, actions.at(-1)).state;
  }
  const play = () => {
    let state = start;
    for (const action of actions) state = fantasyLand.step(state, action).state;
    return actions.length;
  };
  return { start, actions, play };
}

/** The same commands as a much simpler boardgame.io game, which checks nothing and keeps no history or undo stack. */
function peerGame(start) {
  const { characters, floors } = hostView(start);
  const moves = {
    go({ G, playerID }, { direction }) {
      const me = G.players[playerID];
      me.area = thistledown.areas[me.area - 1][direction] ?? me.area;
      me.turns--;
    },
    take({ G, playerID }) {
      const me = G.players[playerID];
      me.items.push(...G.floors[me.area - 1].splice(0, 1));
    },
    leave({ G, playerID }) {
      const me = G.players[playerID];
      G.floors[me.area - 1].push(...me.items.splice(0, 1));
    },
    challenge({ G, playerID }, { name }) {
      G.players[playerID].foe = name;
    },
    use({ G, playerID, random }) {
      const me = G.players[playerID];
      G.players[me.foe].resistance -= 2;
      G.floors[random.Die(55) - 1].push(...me.items.splice(0, 1));
    },
    withdraw({ G, playerID }) {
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

export function commands() {
  const { start, actions, play } = script(25);
  const { CreateGameReducer, InitializeGame, ProcessGameConfig } = peer('boardgame.io/internal');
  const game = ProcessGameConfig(peerGame(start));
  const reduce = CreateGameReducer({ game });
  const first = InitializeGame({ game, numPlayers: 25 });
  const moves = actions.map(({ player, command }) => ({
    type: 'MAKE_MOVE',
    payload: { type: command.type, args: [command], playerID: player },
  }));
  return {
    stepcade: play,
    'boardgame.io'() {
      assert.equal(moves.reduce((state, move) => reduce(state, move), first)._stateID, moves.length);
      return moves.length;
    },
  };
}
