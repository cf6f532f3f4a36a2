import type { Action } from '../model/actions';
import { CHARM_KINDS, ITEM_KINDS } from '../model/items';
import { findPlayer } from '../model/roster';
import type { State } from '../model/state';
import { WAYS } from '../model/world';
import { refusalOf } from './commands';
import { effectAt } from './commands/rule';

type Command = Extract<Action, { type: 'command' }>['command'];

/** Every command that might be legal, but searches, and `write`, whose text is free. */
function candidates(state: State, who: number): Command[] {
  const { area, items, duel } = state.characters[who];
  const commands: Command[] = [];
  if (duel) {
    for (const item of CHARM_KINDS) commands.push({ type: 'use', item });
    for (const choice of [1, 2, 3, 4]) commands.push({ type: 'ending', choice });
    return [...commands, { type: 'withdraw' }, { type: 'quit' }];
  }
  for (const direction of WAYS) commands.push({ type: 'go', direction });
  for (const item of new Set(state.floors[area - 1])) commands.push({ type: 'take', item });
  for (const item of new Set(items)) commands.push({ type: 'leave', item });
  state.characters.forEach((other, index) => {
    if (other.area === area) commands.push({ type: 'challenge', name: state.roster[index].name });
  });
  if (effectAt(state, who) === 'teleporter')
    for (const at of state.floors.keys()) commands.push({ type: 'teleport', area: at + 1 });
  commands.push({ type: 'call', service: 1 }, { type: 'call', service: 2 }, { type: 'snoop' });
  commands.push({ type: 'map' }, { type: 'read' }, { type: 'protect' }, { type: 'quit' });
  return commands;
}

export function listLegal(state: State, player?: string): Action[] {
  const who = findPlayer(state, player);
  if (player === undefined || who === undefined) return [];
  const legal = candidates(state, who).filter((command) => !refusalOf(state, who, command));
  // One search is as legal as another, so one check serves for all fifteen.
  if (!refusalOf(state, who, { type: 'search' })) {
    legal.push({ type: 'search' });
    for (const item of ITEM_KINDS) legal.push({ type: 'search', item });
  }
  return legal.map((command) => ({ type: 'command', player, command }));
}
