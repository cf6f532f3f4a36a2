// Speaking to a caller in the world's own words.
import { randomInt } from 'node:crypto';
import { spellOut } from '@stepcade/core/internal';
import { charms, type TextPack, textOf } from '@stepcade/fantasy-land';
import picocolors from 'picocolors';
import { type Gallery, type Occasion, pictureFor } from '../art/gallery';
import type { Line } from '../line';

const { bold, green, red } = picocolors.createColors(true); // the line strips them for a plain terminal

export interface Choice<Value> {
  readonly label: string;
  readonly value: Value;
}

export type Talk = ReturnType<typeof createTalk>;

/** Returns a function that makes charms green and blockers red. */
function createInker(pack: TextPack): (words: string) => string {
  const inks = new Map(
    Object.keys(pack)
      .filter((key) => key.startsWith('item.'))
      .map((key) => [textOf(pack, key), key.slice('item.'.length) in charms ? green : red]),
  );
  const names = [...inks.keys()]
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/\W/g, spellOut));
  const itemNames = new RegExp(`(?<!\\w)(?:${names.join('|')})(?!\\w)`, 'g');
  return (words) => words.replace(itemNames, (name) => inks.get(name)?.(name) ?? name);
}

export function createTalk(line: Line, pack: TextPack, gallery: Gallery) {
  const text = (key: string, details: object = {}) => textOf(pack, key, { variant: 1 + randomInt(9), ...details });
  const inked = createInker(pack);
  const say = (words: string) => line.say(inked(words));

  /** Asks a question, below its numbered choices if it has any. */
  function pose(question: string, choices: readonly string[]): Promise<string> {
    if (choices.length > 0) say(choices.map((label, at) => `${at + 1}. ${label}`).join('\n'));
    return line.ask(question);
  }

  /** The choice that the caller names by its number or its first letters. Nothing if there is none. */
  async function choose<Value>(choices: readonly Choice<Value>[]): Promise<Value | undefined> {
    const labels = choices.map(({ label }) => label);
    const answer = await pose(text('screen.choose'), labels);
    const labelled = (matches: (label: string, typed: string) => boolean) =>
      choices.find(({ label }) => answer !== '' && matches(label.toLowerCase(), answer.toLowerCase()));
    const choice =
      labelled((label, typed) => label === typed) ??
      choices[+answer - 1] ??
      labelled((label, typed) => label.startsWith(typed));
    if (!choice) say(text('screen.nothing'));
    return choice?.value;
  }

  /** Says whether the world has one that the caller's terminal can show. */
  function showPicture(occasion: Occasion): boolean {
    const picture = pictureFor(gallery, occasion, line.terminal);
    if (picture !== undefined) line.show(picture);
    return picture !== undefined;
  }

  return {
    pack,
    width: line.width,
    text,
    say,
    pose,
    choose,
    showPicture,
    minutesLeft: line.minutesLeft,
    tell: (key: string, details?: object) => say(text(key, details)),
    heading: (words: string) => line.say(`\n${bold(words)}`),
    ask: (key: string, details?: object) => line.ask(text(key, details)),
    confirm: (key: string) => line.confirm(text(key)),
    listen: (news: () => string) => line.listen(() => inked(news())),
  };
}
