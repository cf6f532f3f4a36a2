// Speaking to a caller in the world's own words.
import { randomInt } from 'node:crypto';
import { type TextPack, textOf } from '@stepcade/fantasy-land';
import picocolors from 'picocolors';
import type { Line } from './line';

const { bold, green, red } = picocolors.createColors(true); // the line strips them for a plain terminal

const BLOCKERS = ['damp-cloak', 'true-sight', 'wax-plugs', 'force-field', 'hearthstone', 'sickle'];

export interface Choice<Value> {
  readonly label: string;
  readonly value: Value;
}

export type Talk = ReturnType<typeof createTalk>;

export function createTalk(line: Line, pack: TextPack) {
  const text = (key: string, details: object = {}) => textOf(pack, key, { variant: 1 + randomInt(9), ...details });
  const inks = new Map(
    Object.keys(pack)
      .filter((key) => key.startsWith('item.'))
      .map((key) => [textOf(pack, key), BLOCKERS.includes(key.slice('item.'.length)) ? red : green]),
  );
  const names = [...inks.keys()]
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/\W/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`));
  const itemNames = new RegExp(`(?<!\\w)(?:${names.join('|')})(?!\\w)`, 'g');
  /** Charms are green and blockers red. */
  const say = (words: string) => line.say(words.replace(itemNames, (name) => inks.get(name)?.(name) ?? name));

  /** The choice that the words name by number or by their first letters, asking if need be. Nothing if there is none. */
  async function choose<Value>(choices: readonly Choice<Value>[], words = ''): Promise<Value | undefined> {
    if (words === '' && choices.length > 1) say(choices.map(({ label }, at) => `${at + 1}. ${label}`).join('\n'));
    const answer = words || (choices.length > 1 ? await line.ask(text('screen.choose')) : '1');
    const labelled = (matches: (label: string, typed: string) => boolean) =>
      choices.find(({ label }) => answer !== '' && matches(label.toLowerCase(), answer.toLowerCase()));
    const choice =
      labelled((label, typed) => label === typed) ??
      choices[+answer - 1] ??
      labelled((label, typed) => label.startsWith(typed));
    if (!choice) say(text('screen.nothing'));
    return choice?.value;
  }

  return {
    pack,
    text,
    say,
    choose,
    minutesLeft: line.minutesLeft,
    tell: (key: string, details?: object) => say(text(key, details)),
    heading: (words: string) => line.say(`\n${bold(words)}`),
    ask: (key: string, details?: object) => line.ask(text(key, details)),
  };
}
