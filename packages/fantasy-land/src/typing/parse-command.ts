import { requireView } from '@stepcade/core/internal';
import type { Command } from '../model/actions';
import type { FantasyLandView } from '../model/view';
import type { Direction } from '../model/world';
import type { Screen } from '../texts/describe-screen';
import { type TextPack, textOf } from '../texts/pack';
import { wizardTexts } from '../texts/wizards';
import { call, challenge, ending, endingsOf, findChoice, go, teleport, write } from './choices';
import { leave, search, take, use } from './items';
import { commanding, type ParsedCommand, quoted, type Reader, readLine, slip, type Typist } from './parsed';

const always =
  (command: Command): Reader =>
  () =>
    commanding({ ...command });

const walk = (direction: Direction) => always({ type: 'go', direction });

const show =
  (screen: Screen): Reader =>
  () => ({ type: 'screen', screen });

/**
 * Any first letters will do, and the earlier verb wins: `w` is west, and `wi` is withdraw.
 * So a new verb goes at the end, where it changes the meaning of nothing that players already type.
 */
const VERBS: Readonly<Record<string, Reader>> = {
  north: walk('north'),
  south: walk('south'),
  east: walk('east'),
  west: walk('west'),
  up: walk('up'),
  down: walk('down'),
  take,
  challenge,
  look: show('look'),
  leave,
  drop: leave,
  map: always({ type: 'map' }),
  read: always({ type: 'read' }),
  protect: always({ type: 'protect' }),
  quit: always({ type: 'quit' }),
  help: show('help'),
  '?': show('help'),
  history: show('history'),
  use,
  withdraw: always({ type: 'withdraw' }),
  write,
  who: show('scores'),
  search,
  scores: show('scores'),
  snoop: always({ type: 'snoop' }),
  call,
  teleport,
  go,
  get: take,
  inventory: show('inventory'),
  exit: always({ type: 'quit' }),
  exits: show('look'),
  ending,
  charms: show('charms'),
  prices: show('charms'),
  winners: show('winners'),
};

function readerFor(word: string, { encounter }: FantasyLandView): Reader | undefined {
  const typed = word.toLowerCase();
  if (typed === 'u' && encounter) return use; // nobody walks out of a duel
  const verb = Object.keys(VERBS).find((known) => known.startsWith(typed));
  return verb === undefined ? undefined : VERBS[verb];
}

function readCommand(typist: Typist, line: string): ParsedCommand {
  if (line === '') return { type: 'screen', screen: 'look' };
  const [word] = line.split(/\s/, 1);
  const read = readerFor(word, typist.view);
  if (read) return read(typist, line.slice(word.length).trim());
  const isWinner = typist.view.encounter?.role === 'winner';
  const chosenEnding = isWinner && findChoice(endingsOf(typist.say), line);
  return chosenEnding ? commanding(chosenEnding.command) : slip(typist, 'screen.unknown', { word: quoted(word) });
}

/**
 * The text-adventure parser: reads a line that a player typed, such as `n`, `get siren song` or `write Rowan: Hello`.
 *
 * It takes [the commands of the BBS door](../../../../docs/guides/running-a-board.md#commands). Verbs are English, in
 * any letter case, and the first letters of a verb, an item or an opponent are enough.
 *
 * @param line - What the player typed. No text makes it throw: a mistake comes back as an `error`.
 * @param view - That player's view, which says what lies here, what they carry and whom they can challenge.
 * @param pack - The theme, for items' names and for replies. What it lacks comes from {@link wizardTexts}, the default.
 * @returns A command to play, a screen to show, a question to ask, or an error message for the player.
 * @throws `invalid-argument`, if `line` is not a string or `view` is not a view.
 *
 * @example
 * ```ts
 * import { fantasyLand, parseCommand } from 'stepcade/fantasy-land';
 *
 * let state = fantasyLand.init('a long secret seed');
 * state = fantasyLand.step(state, { type: 'join', player: 'ann' }).state;
 * state = fantasyLand.step(state, { type: 'login', player: 'ann' }).state;
 * const view = fantasyLand.view(state, 'ann');
 *
 * console.log(parseCommand('n', view));
 * // => { type: 'command', command: { type: 'go', direction: 'north' } }
 * console.log(parseCommand('i', view)); // => { type: 'screen', screen: 'inventory' }
 *
 * // A command with something missing asks for it.
 * const parsed = parseCommand('go', view);
 * if (parsed.type === 'question') console.log(parsed.text, parsed.answer('east').type);
 * // => Which way? command
 * ```
 *
 * @category Text interface
 */
export function parseCommand(line: string, view: FantasyLandView, pack: TextPack = wizardTexts): ParsedCommand {
  requireView(view, 'highScores');
  const say: Typist['say'] = (key, details) => textOf(pack?.[key] === undefined ? wizardTexts : pack, key, details);
  return readLine({ view, say }, line, readCommand);
}
