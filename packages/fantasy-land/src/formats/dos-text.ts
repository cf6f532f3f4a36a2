import { linesOf, requireText } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';

const LONGEST_FILE = 1_000_000;

/** The lines of a file that hold something, trimmed, each with its number. */
export function filledLines(text: string, subject: string): { readonly number: number; readonly text: string }[] {
  requireText(text, 'text', subject, LONGEST_FILE);
  const lines = linesOf(text);
  if (lines.some((line) => line.includes('\0')))
    fail('invalid-file', '', 'it holds NUL characters; was it saved as UTF-16?', subject);
  return lines.map((line, at) => ({ number: at + 1, text: line.trim() })).filter((line) => line.text !== '');
}

// From a drop file's bytes to its lines.

/** Not part of the language, but in every browser and server. Only a file with a byte-order mark needs it. */
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

/** Code page 437 from byte 128 up. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

const MARKS = { 'utf-8': [0xef, 0xbb, 0xbf], 'utf-16le': [0xff, 0xfe], 'utf-16be': [0xfe, 0xff] };

const fromCp437 = (bytes: Uint8Array) =>
  Array.from(bytes, (byte) => (byte < 128 ? String.fromCharCode(byte) : CP437[byte - 128])).join('');

/** A file is CP437 unless a byte-order mark says otherwise. Nothing is guessed: `█▓` in a handle is valid UTF-8 too. */
export function decodeLines(bytes: Uint8Array): string[] {
  const [encoding] = Object.entries(MARKS).find(([, mark]) => mark.every((byte, at) => bytes[at] === byte)) ?? [];
  return linesOf(encoding ? new TextDecoder(encoding).decode(bytes) : fromCp437(bytes));
}
