import type { Command, FantasyLandAction } from '../../model/actions';
import { CHARM_KINDS, ITEM_KINDS } from '../../model/items';
import type { State } from '../../model/state';
import { WAYS } from '../../model/world';
import { logOut } from '../host/visits';
import { leave, take } from './carrying';
import { call, search, snoop } from './devices';
import { challenge, ending, protect, use, withdraw } from './duelling';
import { read, write } from './mail';
import { effectAt, type Refusal, type Rule } from './rule';
import { go, map, teleport } from './travel';

const quit: Rule<'quit'> = { refusal: () => false, perform: logOut };

const RULES: { readonly [Type in Command['type']]: Rule<Type> } = {
  go,
  teleport,
  map,
  take,
  leave,
  search,
  call,
  snoop,
  write,
  read,
  protect,
  challenge,
  use,
  withdraw,
  ending,
  quit,
};

export const ruleFor = (command: Command) => RULES[command.type] as Rule<Command['type']>;

/** An encounter binds those in it to these. */
const isForEncounters = ({ type }: Command) =>
  type === 'use' || type === 'withdraw' || type === 'ending' || type === 'quit';

export function refusalOf(state: State, who: number, command: Command): Refusal {
  const { visit, duel } = state.characters[who];
  if (!visit) return 'not-logged-in';
  return duel && !isForEncounters(command) ? 'in-encounter' : ruleFor(command).refusal(state, who, command);
}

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

export function listLegal(state: State, who: number, player: string): FantasyLandAction[] {
  const legal = candidates(state, who).filter((command) => !refusalOf(state, who, command));
  // One search is as legal as another, so one check serves for all fifteen.
  if (!refusalOf(state, who, { type: 'search' })) {
    legal.push({ type: 'search' });
    for (const item of ITEM_KINDS) legal.push({ type: 'search', item });
  }
  return legal.map((command) => ({ type: 'command', player, command }));
}
