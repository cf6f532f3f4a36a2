// Parsers for the flags that several commands take.
import { type Limits, limits, type Seed } from '@stepcade/core';
import { describe, isContainer } from '@stepcade/core/internal';
import { InvalidArgumentError, Option } from 'commander';
import { failCommand } from './failure';
import { jsonOrText, readJson } from './files/read';

export interface SettingFlags {
  readonly set?: readonly string[];
  readonly config?: string;
}

export const repeatable = (value: string, earlier: readonly string[] = []) => [...earlier, value];

/** The options of `--config`, then the `others`, then those of `--set`: unchecked, or nothing if there are none. */
export function settingsFrom({ set = [], config }: SettingFlags, others: object = {}): unknown {
  let options = config === undefined ? undefined : readOptions(config);
  for (const [name, value] of Object.entries(others)) options = withValue(options, [name], value);
  for (const setting of set) {
    const [, name, value] =
      /^([^=]+)=(.*)$/s.exec(setting) ?? failCommand(`--set takes name=value, got ${describe(setting)}`);
    options = withValue(options, name.trim().split('.'), jsonOrText(value));
  }
  return options;
}

/** `$schema` is for the editor, and is no option. */
function readOptions(file: string): unknown {
  const options = readJson(file);
  if (isContainer(options)) Reflect.deleteProperty(options, '$schema');
  return options;
}

function withValue(options: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const fields = isContainer(options) ? options : {};
  return {
    ...fields,
    [key]: withValue(Object.hasOwn(fields, key) ? Reflect.get(fields, key) : undefined, rest, value),
  };
}

/** A parser for a flag that takes a whole number. */
export const wholeNumber =
  (min: number, max = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(
      `Expected a whole number from ${min} ${max < Number.MAX_SAFE_INTEGER ? `to ${max}` : 'up'}.`,
    );
  };

/** A parser for a flag that takes a limit, or `none`. */
export const limitOrNone = (text: string): number =>
  /^(none|infinity)$/i.test(text) ? Infinity : wholeNumber(1)(text);

export interface WorkFlags {
  readonly maxWork?: number;
}

export const maxWorkOption = (): Option =>
  new Option(
    '--max-work <n>',
    `the most work that a replay may take to verify, or "none" (default: ${limits.work})`,
  ).argParser(limitOrNone);

export const limitsFrom = ({ maxWork }: WorkFlags): Partial<Limits> => ({ work: maxWork });

/** For a command that learns the game from a file, which never names code to load. */
export const gameOption = (): Option =>
  new Option('--game <module>', 'a game of your own, such as ./gems.mjs; may be repeated').argParser(repeatable);

export const jobsOption = (description: string): Option =>
  new Option('--jobs <n>', description).argParser(wholeNumber(1, 1024));

export const botLogsOption = (): Option =>
  new Option('--bot-logs', "pass on each program's standard error (default: show its end after a forfeit)");

const MOST_GAMES = 1_000_000;

/** A seed from the command line: a number if it is written as one, so that replays hold `42` and not `"42"`. */
export const seedFrom = (text: string): Seed => (Number.isSafeInteger(+text) && `${+text}` === text ? +text : text);

/** The seeds that `--games 0-9,42` and `--seed TEXT` name. With neither, they are the 256 tournament games. */
export function seedsFrom(games: string | undefined, texts: readonly string[] = []): Seed[] {
  const seeds: Seed[] = [];
  for (const part of (games ?? (texts.length > 0 ? undefined : '0-255'))?.split(',') ?? []) {
    const [, first, last = first] = /^\s*(\d{1,15})(?:-(\d{1,15}))?\s*$/.exec(part) ?? [];
    if (!(+first <= +last))
      failCommand(`--games takes numbers and rising ranges, such as 0-255 or 1,7, not ${describe(part)}`);
    if (seeds.length + +last - +first >= MOST_GAMES)
      failCommand(`--games names more than the limit of ${MOST_GAMES} games`);
    for (let game = +first; game <= +last; game++) seeds.push(game);
  }
  const all = [...seeds, ...texts.map(seedFrom)];
  const seen = new Set<Seed>();
  for (const seed of all) {
    if (seen.has(seed)) failCommand(`Game ${describe(seed)} is named twice`);
    seen.add(seed);
  }
  return all;
}
