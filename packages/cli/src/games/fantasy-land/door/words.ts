// From what a caller types to a command.
import { type Command, type FantasyLandView, type Item, wizardTexts } from '@stepcade/fantasy-land';
import type { Talk } from './talk';

export type Screen = 'look' | 'scores' | 'history' | 'help';

/** Any first letters will do, and the earlier word wins: `w` is west, and `wi` is withdraw. */
const VERBS = [
  'north',
  'south',
  'east',
  'west',
  'up',
  'down',
  'take',
  'challenge',
  'look',
  'leave',
  'drop',
  'map',
  'read',
  'protect',
  'quit',
  'help',
  'history',
  'use',
  'withdraw',
  'write',
  'who',
  'search',
  'scores',
  'snoop',
  'call',
  'teleport',
] as const;

const ALL_ITEMS = Object.keys(wizardTexts)
  .filter((key) => key.startsWith('item.'))
  .map((key) => key.slice('item.'.length) as Item);

/** The command or the screen that a line asks for, after any questions. Nothing if the caller thought better of it. */
export async function interpret(
  typed: string,
  view: FantasyLandView,
  talk: Talk,
): Promise<Command | Screen | undefined> {
  const [, word, rest] = /^(\S*)\s*(.*)$/s.exec(typed) as RegExpExecArray;
  const items = (list: readonly Item[] = []) =>
    [...new Set(list)].map((value) => ({ label: talk.text(`item.${value}`, { variant: 0 }), value }));
  const withItem = async (type: 'take' | 'leave' | 'use' | 'search', list: readonly Item[] | undefined) => {
    const item = await talk.choose(items(list), rest);
    return item && ({ type, item } as Command);
  };
  const verb =
    word === '?' ? 'help' : word === '' ? 'look' : VERBS.find((known) => known.startsWith(word.toLowerCase()));

  switch (verb === 'up' && view.encounter ? 'use' : verb) {
    case 'north':
    case 'south':
    case 'east':
    case 'west':
    case 'up':
    case 'down':
      return { type: 'go', direction: verb as 'north' };
    case 'take':
      return withItem('take', view.area?.items);
    case 'leave':
    case 'drop':
      return withItem('leave', view.you?.items);
    case 'use':
      return withItem(
        'use',
        view.you?.items.filter((item) => item in view.rules.strengths),
      );
    case 'search':
      return rest === '' ? { type: 'search' } : withItem('search', ALL_ITEMS);
    case 'challenge': {
      const name = await talk.choose(
        view.area?.others.map((other) => ({ label: other.name, value: other.name })) ?? [],
        rest,
      );
      return name === undefined ? undefined : { type: 'challenge', name };
    }
    case 'write': {
      const name = (rest || (await talk.ask('screen.askName'))).slice(0, 200);
      const text = name && (await talk.ask('screen.askMessage'));
      return text ? { type: 'write', name, text } : undefined;
    }
    case 'teleport': {
      const area = Number(rest || (view.area?.effect === 'teleporter' ? await talk.ask('screen.askArea') : 0));
      return { type: 'teleport', area: Number.isSafeInteger(area) ? area : 0 };
    }
    case 'call':
      return { type: 'call', service: rest === '2' ? 2 : 1 };
    case 'who':
      return 'scores';
    case 'look':
    case 'scores':
    case 'history':
    case 'help':
      return verb as Screen;
    case undefined:
      talk.tell('screen.unknown');
      return undefined;
    default:
      return { type: verb as 'map' | 'read' | 'protect' | 'quit' | 'withdraw' | 'snoop' };
  }
}
