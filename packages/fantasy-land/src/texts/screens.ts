import type { TextPack } from './pack';

/** No line is over 39 characters, so the list fits a narrow screen, or a wide one in two columns. */
const COMMANDS = [
  'n s e w u d    walk (or: go north)',
  'look, map      this area, the land',
  'take ITEM      pick up (or: get)',
  'leave ITEM     put down (or: drop)',
  'i, inventory   what you carry',
  'search [ITEM]  find wizards or items',
  'challenge NAME start a duel',
  'use CHARM      cast it in a duel',
  'withdraw       leave a duel',
  'protect        buy safety from curses',
  'charms         strengths and prices',
  'write NAME     send a message',
  'read           read your next message',
  'call 1, call 2 at a telephone',
  'snoop          at an ear trumpet',
  'teleport AREA  at a teleporter',
  'scores, who    the best, and who is in',
  'history        what has happened',
  'winners        the monthly champions',
  'help, quit     this, or go (or: exit)',
];

/** The texts of the screens that a player can ask for, of slips in typing, and of the door's warnings. */
export const screenTexts: TextPack = {
  'screen.help':
    'Wander the land and take charms. Challenge whoever you meet, and use charms until their resistance is gone. The right defence blocks a charm, and pays its holder. A rich winner risks a curse, so buy protection in good time. Moves, teleports and challenges cost turns, and turns come back each day.',
  'screen.commands': COMMANDS.join('\n'),
  'screen.emptyHand': 'You carry nothing.',
  'screen.noHistory': 'Nothing has happened yet.',
  'screen.winners': 'Champions of the month',
  'screen.noWinners': 'No month has had a champion yet.',
  'screen.champion': 'The champion of {month} was ~, with {score} points.',
  'screen.more': '[Enter for more, Q to stop]',
  'screen.pause': '[Press Enter]',

  'table.charm': 'Charm',
  'table.strength': 'Strength',
  'table.blocker': 'Blocked by',
  'table.purchase': 'Purchase',
  'table.price': 'Price',
  'table.note': 'Charms are free. From {expertAt} experience on, yours have double strength.',
  'price.defensiveItem': 'A defensive item',
  'price.map': 'The map',
  'price.reader': 'The ear trumpet',
  'price.teleport': 'A teleport',
  'price.protection': 'Protection',

  'screen.unknown': 'The land does not know the word "{word}". Type ? for help.',
  'screen.askDirection': 'Which way? ',
  'slip.direction': '"{word}" is not a way to go. Try north, south, east, west, up or down.',
  'slip.item': 'There is no item called "{word}". Type charms for a list.',
  'slip.choice': '"{word}" is not one of these: {list}.',
  'slip.notHere': 'There is no {item} here.',
  'slip.notHeld': 'You carry no {item}.',
  'slip.notCharm': '{item} is a defence. It works by itself while you carry it.',
  'slip.nothingHere': 'There is nothing here to take.',
  'slip.noCharms': 'You carry no charms.',
  'slip.nobodyHere': 'There is nobody here to challenge.',
  'slip.area': 'An area goes by its number, as in: teleport 7',
  'slip.service': 'The telephone has two lines: call 1 or call 2.',
  'slip.tooLong': 'That is too long. The limit is {limit} characters.',
  'slip.cancelled': 'Never mind, then.',

  'warning.cost': 'That costs {cost} points, and you have {score}.',
  'warning.fine':
    'Beware: come back with a hand full of defences, and you will be fined half your score. Leave one before you go.',
  'warning.confirm': 'Go ahead? (yes/no) ',
};
