import {
  type Command,
  type Direction,
  type FantasyLandView,
  type Item,
  textOf,
  wizardTexts,
} from 'stepcade/fantasy-land';

/** A legal command, ready for a button. The long lists, `Search for` and `Teleport to`, have no keys. */
export interface Offer {
  readonly command: Command;
  readonly group: 'Go' | 'Do' | 'Put down' | 'Search for' | 'Teleport to';
  readonly label: string;
  readonly key?: string;
}

const WAY_KEYS: Record<Direction, string> = {
  north: 'arrowup',
  south: 'arrowdown',
  west: 'arrowleft',
  east: 'arrowright',
  up: 'u',
  down: 'd',
};

const itemName = (item: Item) => textOf(wizardTexts, `item.${item}`);
const price = (cost: number) => (cost > 0 ? ` (${cost} points)` : '');

function describe(command: Command, { rules, map }: FantasyLandView): Omit<Offer, 'command'> {
  switch (command.type) {
    case 'go': {
      const way = command.direction;
      return { group: 'Go', label: way[0].toUpperCase() + way.slice(1), key: WAY_KEYS[way] };
    }
    case 'teleport':
      return { group: 'Teleport to', label: `${command.area} ${map?.areas[command.area - 1].name ?? ''}` };
    case 'take': {
      const cost = command.item in rules.strengths ? 0 : rules.costs.defensiveItem;
      return { group: 'Do', label: `Take ${itemName(command.item)}${price(cost)}` };
    }
    case 'leave':
      return { group: 'Put down', label: itemName(command.item) };
    case 'search':
      return { group: 'Search for', label: command.item ? itemName(command.item) : 'Players' };
    case 'use':
      return { group: 'Do', label: `Cast ${itemName(command.item)} (${rules.strengths[command.item]})` };
    case 'challenge':
      return { group: 'Do', label: `Challenge ${command.name}` };
    case 'ending':
      return { group: 'Do', label: textOf(wizardTexts, `ending.${command.choice}`) };
    case 'call':
      return { group: 'Do', label: `Hear story ${command.service}` };
    case 'write':
      return { group: 'Do', label: `Write to ${command.name}` };
    case 'map':
      return { group: 'Do', label: `Unfold the map${price(rules.costs.map)}`, key: 'm' };
    case 'snoop':
      return { group: 'Do', label: `Listen in${price(rules.costs.reader)}`, key: 'l' };
    case 'read':
      return { group: 'Do', label: 'Read a message', key: 'r' };
    case 'protect':
      return { group: 'Do', label: `Buy protection${price(rules.costs.protection)}`, key: 'b' };
    case 'withdraw':
      return { group: 'Do', label: 'Withdraw', key: 'w' };
    case 'quit':
      return { group: 'Do', label: 'Rest', key: 'q' };
  }
}

/** Words each command. Those that come and go with the area get the digits, and then come the things to put down. */
export function offersOf(commands: readonly Command[], view: FantasyLandView): Offer[] {
  const digits = [...'1234567890'];
  const useful = commands.filter(({ type }) => type !== 'map' || !view.map);
  const offers = useful.map((command) => ({ command, ...describe(command, view) }));
  const within = (...groups: Offer['group'][]) => offers.filter(({ group }) => groups.includes(group));
  return [
    ...[...within('Go'), ...within('Do'), ...within('Put down')].map((offer) => ({
      ...offer,
      key: offer.key ?? digits.shift(),
    })),
    ...within('Search for', 'Teleport to'),
  ];
}
