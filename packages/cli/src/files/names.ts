import { hashState } from '@stepcade/core';

/**
 * A user's text as part of a file name. Plain lower-case text stays as it is. Anything else is reduced to that and
 * given a hash, so that it names no other folder, and two texts differ even where the file system ignores case.
 */
export function fileNamePart(text: string): string {
  if (/^[a-z0-9][a-z0-9_-]{0,39}$/.test(text)) return text;
  const plain = text.toLowerCase().replace(/[^a-z0-9]+/g, '_');
  return `${plain.slice(0, 24)}.${hashState(text).slice(0, 10)}`;
}
