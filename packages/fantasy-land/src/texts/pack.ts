import { validate } from '@stepcade/core';
import { describe, list, printable, text } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { wizardTexts } from './wizards';

/**
 * Every name and text of a theme, by key. A list holds the default and then variants 1 to 9, with null for one that is
 * missing. `~` stands for a name, and a word in braces for a detail of the event.
 */
export type TextPack = Readonly<Record<string, string | readonly (string | null)[]>>;

const wording = text(0, 10_000);
export const packSchema = v.record(
  v.string(),
  v.union([wording, list(v.nullable(wording), 1, 10)], 'text, or a list of texts'),
  'an object',
);

/** A whole pack, in which these texts take the place of the built-in ones. A list whose default is null keeps the built-in default. */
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
 * One text of a pack: the numbered variant, or the default if that is missing. The name and the details go in once,
 * as text, with whatever a terminal would obey spelled out.
 */
export function textOf(
  pack: TextPack,
  key: string,
  details: { readonly variant?: number; readonly name?: string; readonly [detail: string]: unknown } = {},
): string {
  if (!Object.hasOwn(pack ?? {}, key)) fail('invalid-argument', 'key', `the pack has no text ${describe(key)}`);
  const variants = [pack[key]].flat();
  const template = variants[details.variant ?? 0] ?? variants[0] ?? '';
  return template.replace(/~|\{(\w+)\}/g, (whole, detail = 'name') =>
    Object.hasOwn(details, detail) ? `${details[detail]}`.split(/\r?\n/).map(printable).join('\n  ') : whole,
  );
}
