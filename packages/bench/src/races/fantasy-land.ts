import assert from 'node:assert/strict';
import { type FantasyLandAction, type FantasyLandState, fantasyLand } from 'stepcade/fantasy-land';
import { dice } from '../dice';
import type { Work } from '../measure/probes';
import { type BoardgameIo, peerGame } from '../peers/boardgame-io';
import { peer } from '../peers/load';
import { times } from '../times';

type CommandAction = Extract<FantasyLandAction, { type: 'command' }>;

const KINDS = ['go', 'take', 'leave', 'challenge', 'use', 'withdraw'];
const LENGTH = 3000;
const PLAYERS = 25;

const isScripted = (action: FantasyLandAction): action is CommandAction =>
  action.type === 'command' && KINDS.includes(action.command.type);

/** A world with everyone in, and random commands that walk, take and duel, all of which it accepts. */
function script(players: number) {
  const ids = times(players, String);
  let start = fantasyLand.init(1, { turnsPerDay: 1e6, robots: [] });
  for (const player of ids) {
    start = fantasyLand.step(start, { type: 'join', player }).state;
    start = fantasyLand.step(start, { type: 'login', player }).state;
  }
  const random = dice();
  const actions: CommandAction[] = [];
  let latest = start;
  while (actions.length < LENGTH) {
    const legal = fantasyLand.legalActions(latest, random.pick(ids)).filter(isScripted);
    if (legal.length === 0) continue;
    // By kind first, so that a crowded world gets the same mix of commands as an empty one.
    const kinds = new Set(legal.map(({ command }) => command.type));
    const kind = random.pick([...kinds]);
    const action = random.pick(legal.filter(({ command }) => command.type === kind));
    actions.push(action);
    latest = fantasyLand.step(latest, action).state;
  }
  return { start, actions };
}

export function commands(players = PLAYERS, onEnd?: (state: FantasyLandState) => void): Work {
  const { step } = fantasyLand;
  const { start, actions } = script(players);
  return {
    run() {
      let state = start;
      for (const action of actions) state = step(state, action).state;
      onEnd?.(state);
      return actions.length;
    },
  };
}

export function peerCommands(): Work {
  const { start, actions } = script(PLAYERS);
  const { CreateGameReducer, InitializeGame, ProcessGameConfig } = peer<BoardgameIo>('boardgame.io/internal');
  const game = ProcessGameConfig(peerGame(start));
  const reduce = CreateGameReducer({ game });
  const first = InitializeGame({ game, numPlayers: PLAYERS });
  const moves = actions.map(({ player, command }) => ({
    type: 'MAKE_MOVE',
    payload: { type: command.type, args: [command], playerID: player },
  }));
  return {
    run() {
      const last = moves.reduce((state, move) => reduce(state, move), first);
      assert.equal(last._stateID, moves.length);
      return moves.length;
    },
  };
}
