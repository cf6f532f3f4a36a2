import { describe } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { type Command, LONGEST_MESSAGE } from '../model/actions';
import type { FantasyLandView } from '../model/view';
import type { Screen } from '../texts/describe-screen';

/** What a player's line of text asks for. */
export type ParsedCommand =
  /** Wrap it in a `command` action. It is well formed, but the rules may still reject it. */
  | { readonly type: 'command'; readonly command: Command }
  /** Show it with {@link describeScreen}. */
  | { readonly type: 'screen'; readonly screen: Screen }
  /** Something is missing. Show the `choices`, numbered from 1, and the `text`, and give the next line to `answer`. */
  | {
      readonly type: 'question';
      readonly text: string;
      readonly choices: readonly string[];
      answer(line: string): ParsedCommand;
    }
  /** There is nothing to do, and `text` tells the player why. */
  | { readonly type: 'error'; readonly text: string };

/** Who is typing: what they see, and the words of their theme. */
export interface Typist {
  readonly view: FantasyLandView;
  say(key: string, details?: Readonly<Record<string, unknown>>): string;
}

/** Reads what follows a verb. */
export type Reader = (typist: Typist, words: string) => ParsedCommand;

/** Room for a verb and a name before the longest message. */
const LONGEST_LINE = 2 * LONGEST_MESSAGE;
const LONGEST_QUOTE = 30;

export const commanding = (command: Command): ParsedCommand => ({ type: 'command', command });

export function slip({ say }: Typist, key: string, details?: Readonly<Record<string, unknown>>): ParsedCommand {
  return { type: 'error', text: say(key, details) };
}

/** As much of a player's words as an error repeats. */
export function quoted(words: string): string {
  const characters = [...words.replace(/\s+/g, ' ')];
  return characters.slice(0, LONGEST_QUOTE).join('') + (characters.length > LONGEST_QUOTE ? '...' : '');
}

/** Every line comes in through here, which takes out the characters that no action may hold. */
export function readLine(typist: Typist, line: string, read: Reader): ParsedCommand {
  if (typeof line !== 'string') fail('invalid-argument', 'line', `expected text, got ${describe(line)}`);
  if (line.length > LONGEST_LINE) return slip(typist, 'slip.tooLong', { limit: LONGEST_MESSAGE });
  return read(typist, line.replace(/[\0\p{Cs}]/gu, '').trim());
}

/** A blank answer calls the command off. */
export function question(typist: Typist, key: string, read: Reader, choices: readonly string[] = []): ParsedCommand {
  const readAnswer: Reader = (_, words) => (words === '' ? slip(typist, 'slip.cancelled') : read(typist, words));
  return { type: 'question', text: typist.say(key), choices, answer: (line) => readLine(typist, line, readAnswer) };
}
