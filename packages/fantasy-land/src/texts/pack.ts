import { validate } from '@stepcade/core';
import { describe, list, printable, text } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { wizardTexts } from './wizards';

/**
 * A theme or a translation: every name and message of the game, by key. Make one with {@link createTextPack}.
 *
 * In a text, `~` stands for a character's name, and a word in braces, such as `{cost}`, for a field of the event. A
 * list holds the default wording and then up to nine variants, of which an event's `variant` picks one. Where that is
 * null or missing, the default is used. Texts have no effect on the rules.
 *
 * @category Text interface
 */
export type TextPack = Readonly<Record<string, string | readonly (string | null)[]>>;

const wording = text(0, 10_000);
export const packSchema = v.record(
  v.string(),
  v.union([wording, list(v.nullable(wording), 1, 10)], 'expected text, or a list of texts'),
  'an object',
);

/**
 * Makes a theme or a translation, by replacing any of the built-in texts.
 *
 * Pass the result to {@link narrate}, {@link describeView}, {@link describeScreen} and {@link parseCommand}.
 *
 * @param texts - New texts of up to 10,000 characters, under keys of {@link wizardTexts}. A list that starts with null
 * keeps the built-in default.
 * @returns A whole pack, with the built-in text for every other key.
 * @throws `invalid-argument`, if a key is unknown, or a value is neither a text nor a list of 1 to 10.
 *
 * @example
 * ```ts
 * import { createTextPack, textOf } from 'stepcade/fantasy-land';
 *
 * const space = createTextPack({ 'item.spark': 'Laser', loggedIn: '~ docks at the station.' });
 * console.log(textOf(space, 'loggedIn', { name: 'Willow' }));
 * // => Willow docks at the station.
 * ```
 *
 * @category Text interface
 */
export function createTextPack(texts: TextPack): TextPack {
  const pack = { ...wizardTexts };
  for (const [key, value] of Object.entries(validate(packSchema, texts, 'invalid-argument', 'texts'))) {
    if (!Object.hasOwn(wizardTexts, key))
      fail('invalid-argument', `texts.${key}`, 'the built-in pack has no such text');
    pack[key] = typeof value === 'string' ? value : [value[0] ?? [wizardTexts[key]].flat()[0], ...value.slice(1)];
  }
  return pack;
}

/**
 * Looks up one text of a pack and fills it in, as for the reason of a rejected action or an item's name.
 *
 * @param pack - The theme, such as {@link wizardTexts}.
 * @param key - The text's key, such as `reason.no-exit`, `item.spark` or `portrait.1`.
 * @param details - The values for its `~` and its words in braces. A placeholder with no value stays as it is.
 * @returns The text. Values go in as plain text, with any terminal control characters spelled out.
 * @throws `invalid-argument`, if the pack has no such key.
 *
 * @example
 * ```ts
 * import { fantasyLand, textOf, wizardTexts } from 'stepcade/fantasy-land';
 *
 * const world = fantasyLand.init('a long secret seed');
 * const step = fantasyLand.step(world, { type: 'login', player: 'ann' });
 * if (!step.ok) console.log(textOf(wizardTexts, `reason.${step.reason}`));
 * // => There is no such player.
 * ```
 *
 * @category Text interface
 */
export function textOf(
  pack: TextPack,
  key: string,
  details: {
    /** Which wording of a list to use, from 0 to 9. By default, or if there is no such one, the first. */
    readonly variant?: number;
    /** What `~` stands for. */
    readonly name?: string;
    /** What that word in braces stands for. */
    readonly [detail: string]: unknown;
  } = {},
): string {
  if (!Object.hasOwn(pack ?? {}, key)) fail('invalid-argument', 'key', `the pack has no text ${describe(key)}`);
  const variants = [pack[key]].flat();
  const template = variants[details.variant ?? 0] ?? variants[0] ?? '';
  return template.replace(/~|\{(\w+)\}/g, (whole, detail = 'name') =>
    Object.hasOwn(details, detail) ? `${details[detail]}`.split(/\r?\n/).map(printable).join('\n  ') : whole,
  );
}
