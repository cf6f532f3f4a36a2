import assert from 'node:assert/strict';
import { type FantasyLandAction, fantasyLand } from 'stepcade/fantasy-land';
import { dice, type Runners, times } from '../measure';
import { peer } from '../peers';
import { type BoardgameIo, peerGame } from './boardgame-io';

type CommandAction = Extract<FantasyLandAction, { type: 'command' }>;

const KINDS = ['go', 'take', 'leave', 'challenge', 'use', 'withdraw'];
const LENGTH = 3000;

const isScripted = (action: FantasyLandAction): action is CommandAction =>
  action.type === 'command' && KINDS.includes(action.command.type);

/** A world with everyone in, and random commands that walk, take and duel, all of which it accepts. */
export function script(players: number) {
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
  const play = () => {
    let state = start;
    for (const action of actions) state = fantasyLand.step(state, action).state;
    return actions.length;
  };
  return { start, actions, play };
}

export function commands(): Runners {
  const { start, actions, play } = script(25);
  const { CreateGameReducer, InitializeGame, ProcessGameConfig } = peer<BoardgameIo>('boardgame.io/internal');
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
      const last = moves.reduce((state, move) => reduce(state, move), first);
      assert.equal(last._stateID, moves.length);
      return moves.length;
    },
  };
}
