// Pieces of a text that remember where they are, so that an error can name the line and column.

export interface Excerpt {
  readonly text: string;
  /** Where it starts in the whole text. */
  readonly at: number;
}

/** Throws for a fault at an offset in the whole text. */
export type FailAt = (at: number, problem: string) => never;

/** Each match of a global pattern. */
export const matchesIn = ({ text, at }: Excerpt, pattern: RegExp): Excerpt[] =>
  Array.from(text.matchAll(pattern), (match) => ({ text: match[0], at: at + match.index }));

/** Overwrites each match with spaces, which moves nothing else. */
export const blankOut = (text: string, pattern: RegExp): string =>
  text.replace(pattern, (match) => match.replace(/[^\n]/g, ' '));

export function placeAt(text: string, at: number): string {
  const lines = text.slice(0, at).split('\n');
  return `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
}
