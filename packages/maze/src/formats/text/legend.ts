import { addMark, entriesOf, failEntry } from '../legend';
import { charactersOf, type Meanings } from './rows';

/** A whole number as programs and spreadsheets write it: `7`, `07`, `7.0`, `-1` or `0x07`. */
const WHOLE_NUMBER = /^(?:-?\d{1,15}(?:\.0*)?|0x[\da-f]{1,8})$/i;

/** The name under which a character or a number is in the legend, or nothing if the text is neither. */
export function nameOf(text: string): string | undefined {
  if (WHOLE_NUMBER.test(text)) return String(Number(text));
  const characters = charactersOf(text);
  return characters.length === 1 ? characters[0] : undefined;
}

export function readLegend(legend: unknown): Meanings {
  const meanings = new Map<string, string>();
  for (const entry of entriesOf(legend)) {
    const [key] = entry;
    const name = nameOf(key) ?? failEntry(key, 'expected a key that is one character (code point) or a whole number');
    if (name === '\n' || name === '\r') failEntry(key, 'a line end cannot be a tile');
    addMark(meanings, name, entry);
  }
  return meanings;
}
