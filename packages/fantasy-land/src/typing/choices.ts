import type { Command } from '../model/actions';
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
