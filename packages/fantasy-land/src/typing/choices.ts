import { type Command, ENDINGS, LONGEST_MESSAGE } from '../model/actions';
import { WAYS } from '../model/world';
import { commanding, type ParsedCommand, question, quoted, type Reader, slip, type Typist } from './parsed';

export interface Choice {
  readonly label: string;
  readonly command: Command;
}

const plain = (text: string) => text.toLowerCase().replace(/[\s-]+/g, ' ');

/** By the whole label, else by its number from 1, else by its first letters, else by those of a later word. */
export function findChoice<Found extends { readonly label: string }>(
  choices: readonly Found[],
  words: string,
): Found | undefined {
  const typed = plain(words);
  return (
    choices.find(({ label }) => label.toLowerCase() === words.toLowerCase()) ??
    choices[Number(words) - 1] ??
    choices.find(({ label }) => plain(label).startsWith(typed)) ??
    choices.find(({ label }) => plain(label).includes(` ${typed}`))
  );
}

/**
 * The choice that the words name. With no words it is the only one, or else the player is asked.
 * `explain` may say better why the words name none than a list of the choices would.
 */
export function choose(
  typist: Typist,
  words: string,
  choices: readonly Choice[],
  explain?: (words: string) => ParsedCommand | undefined,
): ParsedCommand {
  const labels = choices.map(({ label }) => label);
  const read: Reader = (_, answer) => {
    const choice = findChoice(choices, answer) ?? findChoice(choices, withoutArticle(answer));
    if (choice) return commanding(choice.command);
    return explain?.(answer) ?? slip(typist, 'slip.choice', { word: quoted(answer), list: labels.join(', ') });
  };
  if (words !== '') return read(typist, words);
  return choices.length === 1 ? commanding(choices[0].command) : question(typist, 'screen.choose', read, labels);
}

export const withoutArticle = (words: string): string => words.replace(/^(?:the|an?|my)\s+/i, '');

// The commands that concern another character.

/** The most that an action may hold. No character's name comes near it. */
const LONGEST_ADDRESS = 200;

export const challenge: Reader = (typist, words) => {
  const others = typist.view.area?.others ?? [];
  if (others.length === 0) return slip(typist, 'slip.nobodyHere');
  const choices = others.map(({ name }): Choice => ({ label: name, command: { type: 'challenge', name } }));
  return choose(typist, words, choices);
};

export function endingsOf(say: (key: string) => string): Choice[] {
  const numbers = Array.from({ length: ENDINGS }, (_, at) => at + 1);
  return numbers.map((choice) => ({ label: say(`ending.${choice}`), command: { type: 'ending', choice } }));
}

export const ending: Reader = (typist, words) =>
  typist.view.encounter?.role === 'winner'
    ? choose(typist, words, endingsOf(typist.say))
    : slip(typist, 'reason.no-win');

const messageTo =
  (name: string): Reader =>
  (typist, text) =>
    text.length > LONGEST_MESSAGE
      ? slip(typist, 'slip.tooLong', { limit: LONGEST_MESSAGE })
      : commanding({ type: 'write', name: name.slice(0, LONGEST_ADDRESS), text });

const askMessage: Reader = (typist, name) => question(typist, 'screen.askMessage', messageTo(name));

/** `write NAME: TEXT` needs no question. A name may hold a colon too, so one that the player can see comes first. */
export const write: Reader = (typist, words) => {
  if (words === '') return question(typist, 'screen.askName', askMessage);
  const { area, highScores, whoIsIn } = typist.view;
  const known = [...(area?.others ?? []), ...highScores, ...whoIsIn];
  const colon = words.search(/:\s/);
  if (colon <= 0 || known.some(({ name }) => name.toLowerCase() === words.toLowerCase()))
    return askMessage(typist, words);
  return messageTo(words.slice(0, colon).trim())(typist, words.slice(colon + 1).trim());
};

// The commands that name a way, an area or a telephone line.

export const go: Reader = (typist, words) => {
  if (words === '') return question(typist, 'screen.askDirection', go);
  const direction = WAYS.find((way) => way.startsWith(words.toLowerCase()));
  return direction ? commanding({ type: 'go', direction }) : slip(typist, 'slip.direction', { word: quoted(words) });
};

export const teleport: Reader = (typist, words) => {
  if (typist.view.area?.effect !== 'teleporter') return slip(typist, 'reason.no-device');
  if (words === '') return question(typist, 'screen.askArea', teleport);
  const area = Number(words.replace(/^(?:to\s+)?(?:area\s+)?#?(?=\d)/i, ''));
  return Number.isSafeInteger(area) ? commanding({ type: 'teleport', area }) : slip(typist, 'slip.area');
};

export const call: Reader = (typist, words) => {
  const service = Number(words || 1);
  return service === 1 || service === 2 ? commanding({ type: 'call', service }) : slip(typist, 'slip.service');
};
