// From a drop file's bytes to its lines, with no TextDecoder, which not every JavaScript engine has.
import { linesOf } from '@stepcade/core/internal';

/** Code page 437 from byte 128 up. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

const UTF8_MARK = /^\xef\xbb\xbf/;

const HIGH_BYTE = /[\x80-\xff]/g;

/** Pairs such as `█▓`, which adorn handles in CP437 and happen to be valid UTF-8 too. */
const ORNAMENT = /[\xcd\xdb-\xdf][\xb0-\xbf]/g;

// Here each character of `bytes` stands for one byte.
const fromCp437 = (bytes: string) => bytes.replace(HIGH_BYTE, (byte) => CP437[byte.charCodeAt(0) - 128]);

function fromUtf8(bytes: string): string | undefined {
  try {
    return decodeURIComponent(bytes.replace(/[%\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`));
  } catch {
    return undefined;
  }
}

function decodeLine(bytes: string, hasMark: boolean): string {
  const mayBeUtf8 = hasMark || bytes.replace(ORNAMENT, '').search(HIGH_BYTE) >= 0;
  return (mayBeUtf8 ? fromUtf8(bytes) : undefined) ?? fromCp437(bytes);
}

function fromUtf16(bytes: Uint8Array, isLittleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const units = Array.from({ length: Math.floor(bytes.length / 2) }, (_, at) => view.getUint16(2 * at, isLittleEndian));
  const text = units.map((unit) => String.fromCharCode(unit)).join('');
  return text.replace(/\p{Cs}/gu, '\ufffd');
}

/**
 * UTF-16 goes by its byte-order mark. Otherwise a line is UTF-8 if it is valid as that, and CP437 if not.
 * Each line is judged alone, so that a caller's name never changes with their home town.
 */
export function decodeLines(bytes: Uint8Array): string[] {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return linesOf(fromUtf16(bytes, true));
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return linesOf(fromUtf16(bytes, false));
  const undecoded = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  const hasMark = UTF8_MARK.test(undecoded);
  return linesOf(undecoded.replace(UTF8_MARK, '')).map((line) => decodeLine(line, hasMark));
}
