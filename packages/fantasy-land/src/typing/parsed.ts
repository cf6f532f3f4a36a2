import { requireText } from '@stepcade/core/internal';
import { type Command, LONGEST_MESSAGE } from '../model/actions';
import type { FantasyLandView } from '../model/view';
import type { Screen } from '../texts/describe-screen';

/**
 * What {@link parseCommand} made of a typed line, and so what the host should do next.
 *
 * @category Text interface
 */
export type ParsedCommand =
  /** A command to play, in a `command` action. */
  | {
      readonly type: 'command';
      /** It is well formed, but the rules may still reject it. */
      readonly command: Command;
    }
  /** A page of information to show. */
  | {
      readonly type: 'screen';
      /** The page, for {@link describeScreen}. */
      readonly screen: Screen;
    }
  /** Something is missing. Show the `choices` and the `text`, and give the player's next line to `answer`. */
  | {
      readonly type: 'question';
      /** The prompt. */
      readonly text: string;
      /** The answers to offer, numbered from 1. Empty if the answer is free text. */
      readonly choices: readonly string[];
      /**
       * Reads the player's reply.
       *
       * @param line - What they typed. A blank line cancels the command.
       * @returns What to do next, which may be another question.
       */
      answer(line: string): ParsedCommand;
    }
  /** There is nothing to do. */
  | {
      readonly type: 'error';
      /** Why not, in words for the player. */
      readonly text: string;
    };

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
  requireText(line, 'line');
  if (line.length > LONGEST_LINE) return slip(typist, 'slip.tooLong', { limit: LONGEST_MESSAGE });
  return read(typist, line.replace(/[\0\p{Cs}]/gu, '').trim());
}

/** A blank answer calls the command off. */
export function question(typist: Typist, key: string, read: Reader, choices: readonly string[] = []): ParsedCommand {
  const readAnswer: Reader = (_, words) => (words === '' ? slip(typist, 'slip.cancelled') : read(typist, words));
  return { type: 'question', text: typist.say(key), choices, answer: (line) => readLine(typist, line, readAnswer) };
}
