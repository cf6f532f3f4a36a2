// Entrants as the command line gives them: [NAME=][whole:]SOURCE.
import { parse, resolve } from 'node:path';
import { describe, linesOf, messageOf } from '@stepcade/core/internal';
import { split } from 'shlex';
import { failCommand } from '../failure';
import { readText } from '../files/read';
import { BUILT_INS } from '../games/built-ins';

export interface Entry {
  readonly name: string;
  /** A built-in bot's name, the path of a module or of replays, or a program such as `exec:python3 bot.py`. */
  readonly source: string;
  /** It was written for the match, so the game is not to adapt it. */
  readonly whole: boolean;
}

/** A program, and how to talk to it. */
export interface CommandLine {
  readonly protocol: string;
  readonly words: readonly string[];
}

const PROTOCOLS = [...new Set(['exec', ...BUILT_INS.flatMap(({ protocols = {} }) => Object.keys(protocols))])];
const PREFIX = `(?:${PROTOCOLS.join('|')}):`;

const PROGRAM = new RegExp(`^${PREFIX}`);
/** A command may hold an equals sign, so a name never starts as a program does. */
const ENTRY = new RegExp(`^(?:(?!(?:whole:)?${PREFIX})([^=\\\\/]+)=)?(whole:)?(.*)$`, 's');
/** A command may hold commas between quotes. Elsewhere a quote is part of a file's name. */
const ITEM = new RegExp(
  `(?:^|,)(\\s*(?:[^,=]+=)?(?:whole:)?${PREFIX}(?:"(?:\\\\.|[^"\\\\])*"|'[^']*'|[^,])*|[^,]*)`,
  'gs',
);

/** Whether `--bots` names a file with one entrant a line. */
export const isRosterFile = (list: string | undefined): boolean => list?.startsWith('@') === true;

/** The entrants of `--bots`. In a file, an empty line or one that starts with # is passed over. */
export function specsIn(list: string): string[] {
  if (!isRosterFile(list)) return Array.from(list.matchAll(ITEM), ([, spec]) => spec);
  const path = list.slice(1);
  const specs = linesOf(readText(path)).filter((line) => !/^\s*(#|$)/.test(line));
  return specs.length > 0 ? specs : failCommand(`${path} names no entrant`);
}

/** A name that is taken gets a number, as with `a/bot.mjs` and `b/bot.mjs`. */
export function entriesFrom(specs: readonly string[]): Entry[] {
  const taken = new Set<string>();
  return specs.map((spec) => {
    const [, given, whole, source] = ENTRY.exec(spec.trim().replace(/^([^=:]+?)\s*=\s*/, '$1=')) as RegExpExecArray;
    if (source === '') failCommand(`Expected a bot or a path, got ${describe(spec)}`);
    const wanted = (given ?? nameOf(source)).slice(0, 64);
    let name = wanted;
    for (let number = 2; taken.has(name); number++) name = `${wanted}-${number}`;
    taken.add(name);
    return { name, source, whole: whole !== undefined };
  });
}

/** A program is named after its script if it has one, as `exec:python3 -u bot.py` is `bot`. */
function nameOf(source: string): string {
  const [first, ...rest] = commandOf(source)?.words ?? [source];
  const file = rest.find((word) => /^[^-]\S*\.[a-z]+$/i.test(word)) ?? first;
  return parse(resolve(file)).name || source;
}

/** The program that a source names, split into words as a POSIX shell would, or null if it names none. */
export function commandOf(source: string): CommandLine | null {
  const prefix = PROGRAM.exec(source)?.[0];
  if (prefix === undefined) return null;
  const words = wordsOf(source.slice(prefix.length));
  if (!words[0]) failCommand(`Expected a command after ${prefix}, such as ${prefix}python3 bot.py`);
  return { protocol: prefix.slice(0, -1), words };
}

function wordsOf(command: string): string[] {
  try {
    return split(command);
  } catch (error) {
    return failCommand(`Cannot read the command ${describe(command)}: ${messageOf(error)}`);
  }
}
