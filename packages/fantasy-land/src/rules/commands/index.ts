import type { Command } from '../../model/actions';
import type { State } from '../../model/state';
import { logOut } from '../host/visits';
import { leave, take } from './carrying';
import { call, search, snoop } from './devices';
import { challenge, ending, protect, use, withdraw } from './duelling';
import { read, write } from './mail';
import type { Refusal, Rule } from './rule';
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
