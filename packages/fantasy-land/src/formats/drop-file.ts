// No error here quotes the file. Line 14 of DOOR.SYS is the caller's real password, and a stray line could shift it anywhere.
import { describe, linesOf, tooLarge } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';

/** Who is calling, as a BBS describes them. Null stands for what the format lacks. */
export interface Caller {
  readonly name: string;
  readonly alias: string | null;
  readonly node: number | null;
  readonly minutesLeft: number;
  /** Whether their terminal takes ANSI colours. */
  readonly ansi: boolean;
}

const LARGEST_FILE = 65_536;

/** Code page 437 from byte 128 up. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

/** A drop file's values, by line number. They are positional, so blank lines count. */
function fieldsOf(format: string, bytes: Uint8Array) {
  const failFile = (line: number, problem: string) => fail('invalid-file', `line ${line}`, problem, format);
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const decoded = Array.from(bytes.subarray(hasMark ? 3 : 0), (byte) =>
    byte < 128 ? String.fromCharCode(byte) : CP437[byte - 128],
  );
  if (bytes.subarray(0, 4).includes(0)) failFile(1, 'it holds NUL characters; was it saved as UTF-16?');
  const lines = linesOf(decoded.join('')).map((line) => line.replaceAll('\0', '').trim());
  if (lines.at(-1) === '') lines.pop();
  const text = (line: number) => lines[line - 1] ?? failFile(line, `the file has only ${lines.length} lines`);
  return {
    lines,
    text,
    name: (line: number) => text(line) || failFile(line, "expected the caller's name"),
    /** Some boards write a negative time for a caller who has run over. */
    number: (line: number, what: string) =>
      /^[-+]?\d{1,10}$/.test(text(line))
        ? Math.max(0, Number(text(line)))
        : failFile(line, `expected ${what} as a whole number`),
  };
}

type Fields = ReturnType<typeof fieldsOf>;

function fromDoorSys({ lines, text, name, number }: Fields): Caller {
  // The 31-line form may trail comments, which must not pass for the rest of the 52-line one.
  const isLong =
    lines.length >= 52 && /^\d*$/.test(text(52)) && !lines.slice(31, 36).some((line) => line.startsWith(';'));
  return {
    name: name(10),
    alias: (isLong && text(36)) || null,
    node: number(4, 'the node'),
    minutesLeft: number(19, 'the minutes left'),
    ansi: text(20).toUpperCase() === 'GR',
  };
}

function fromDorinfo({ text, name, number }: Fields, digits: string): Caller {
  const [first, last] = [name(7), text(8)];
  const isOneWord = ['', 'NLN', first.toUpperCase()].includes(last.toUpperCase());
  return {
    name: isOneWord ? first : `${first} ${last}`,
    alias: null,
    node: /^\d+$/.test(digits) ? Number(digits) : null,
    minutesLeft: number(12, 'the minutes left'),
    ansi: number(10, 'the graphics mode') !== 0,
  };
}

const fromDoor32 = ({ text, name, number }: Fields): Caller => ({
  name: name(6),
  alias: text(7) || null,
  node: number(11, 'the node'),
  minutesLeft: number(9, 'the minutes left'),
  ansi: number(10, 'the emulation') !== 0,
});

/**
 * Reads the drop file that a BBS leaves for a door: `DOOR.SYS`, `DORINFO1.DEF` or `DOOR32.SYS`, by its name in any
 * letter case. The bytes are CP437. The caller's password is never returned or quoted.
 */
export function parseDropFile(fileName: string, bytes: Uint8Array): Caller {
  if (typeof fileName !== 'string') fail('invalid-argument', 'fileName', `expected text, got ${describe(fileName)}`);
  if (!ArrayBuffer.isView(bytes)) fail('invalid-argument', 'bytes', "expected the file's bytes, as a Uint8Array");
  if (bytes.byteLength > LARGEST_FILE) tooLarge(`The drop file is larger than the limit of ${LARGEST_FILE} bytes`);
  const data = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const format = fileName.slice(Math.max(fileName.lastIndexOf('/'), fileName.lastIndexOf('\\')) + 1).toUpperCase();
  const dorinfo = /^DORINFO(\w{0,3})\.DEF$/.exec(format);
  if (dorinfo) return fromDorinfo(fieldsOf(format, data), dorinfo[1]);
  if (format === 'DOOR.SYS') return fromDoorSys(fieldsOf(format, data));
  if (format === 'DOOR32.SYS') return fromDoor32(fieldsOf(format, data));
  return fail('invalid-argument', 'fileName', `expected DOOR.SYS, DORINFO1.DEF or DOOR32.SYS, got ${describe(format)}`);
}
