// No error here quotes the file. Line 14 of DOOR.SYS is the caller's real password, and a stray line could shift it anywhere.
import { describe, requireText, tooLarge } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { decodeLines } from './dos-text';

/**
 * The user of a BBS door, as {@link parseDropFile} reads them from a drop file.
 *
 * @category BBS files
 */
export interface Caller {
  /** Their real name, or their alias if the board left that blank. */
  readonly name: string;
  /** True if `name` is their alias, because the real name was blank. Otherwise left out. */
  readonly nameIsAlias?: true;
  /** Their handle on the board, or null if the file has none. */
  readonly alias: string | null;
  /** Their number on the board, if the file has one. Some boards write the same for everybody, and some renumber. */
  readonly userNumber?: number;
  /** The node (line) that they are on, or null if a `DORINFO` file's name does not say. */
  readonly node: number | null;
  /** The minutes that are left of their call, from 0. */
  readonly minutesLeft: number;
  /** Whether their terminal takes ANSI colours. */
  readonly ansi: boolean;
  /** The height of their screen in lines, if `DOOR.SYS` gives one. */
  readonly rows?: number;
  /** How they are connected. Only `DOOR32.SYS` gives it, and not for a local call. */
  readonly connection?: {
    /** The kind of line. */
    readonly type: 'serial' | 'telnet';
    /** The handle of the port or socket, or null if the file has none. */
    readonly handle: number | null;
  };
}

const LARGEST_FILE = 65_536;

/** A drop file's values, by line number. They are positional, so blank lines count. */
function fieldsOf(format: string, bytes: Uint8Array) {
  const failFile = (line: number, problem: string) => fail('invalid-file', `line ${line}`, problem, format);
  const decoded = decodeLines(bytes);
  const opening = decoded.slice(0, 4).join('\n').slice(0, 4);
  if (opening.includes('\0')) failFile(1, 'it holds NUL characters; was it saved as UTF-16?');
  const lines = decoded.map((line) => line.replaceAll('\0', '').trim());
  if (lines.at(-1) === '') lines.pop();
  const text = (line: number) => lines[line - 1] ?? failFile(line, `the file has only ${lines.length} lines`);
  /** For a value that a door can do without. */
  const optionalNumber = (line: number) => (/^\d{1,10}$/.test(lines[line - 1] ?? '') ? Number(lines[line - 1]) : null);
  return {
    lines,
    text,
    name: (line: number, otherwise?: string | null) =>
      text(line) || otherwise || failFile(line, "expected the caller's name"),
    optionalNumber,
    /** What tells a caller from others of their name. */
    marks: (nameLine: number, numberLine: number): Pick<Caller, 'nameIsAlias' | 'userNumber'> => {
      const userNumber = optionalNumber(numberLine);
      return { ...(text(nameLine) === '' && { nameIsAlias: true }), ...(userNumber !== null && { userNumber }) };
    },
    /** Some boards write a negative time for a caller who has run over. */
    number: (line: number, what: string) =>
      /^[-+]?\d{1,10}$/.test(text(line))
        ? Math.max(0, Number(text(line)))
        : failFile(line, `expected ${what} as a whole number`),
  };
}

type Fields = ReturnType<typeof fieldsOf>;

function fromDoorSys({ lines, text, name, marks, number, optionalNumber }: Fields): Caller {
  // The 31-line form may trail comments, which must not pass for the rest of the 52-line one.
  const isLong =
    lines.length >= 52 && /^\d*$/.test(text(52)) && !lines.slice(31, 36).some((line) => line.startsWith(';'));
  const alias = (isLong && text(36)) || null;
  const rows = optionalNumber(21);
  return {
    name: name(10, alias),
    ...marks(10, 26),
    alias,
    node: text(4) === '' ? 1 : number(4, 'the node'), // the format's own default
    minutesLeft: number(19, 'the minutes left'),
    ansi: ['GR', 'RIP'].includes(text(20).toUpperCase()),
    ...(rows ? { rows } : {}),
  };
}

/** Boards agree on 1 to 9, and go on in two ways: with A for node 10, or with 0 for node 10 and a for node 11. */
function nodeInName(fileName: string): number | null {
  const mark = fileName.slice('DORINFO'.length, -'.DEF'.length);
  if (mark === '0') return 10;
  if (/^\d+$/.test(mark)) return Number(mark);
  // Only ENiGMA½, which counts in the second way, puts a small letter among capitals.
  if (/^DORINFO[a-z]\.DEF$/.test(fileName)) return Number.parseInt(mark, 36) + 1;
  if (/^[a-z]$/i.test(mark)) return Number.parseInt(mark, 36);
  return /^[\da-f]+$/i.test(mark) ? Number.parseInt(mark, 16) : null; // as Synchronet does
}

function fromDorinfo({ lines, text, name, number }: Fields, fileName: string): Caller {
  const first = name(7, lines[7]?.replace(/^NLN$/i, ''));
  const last = text(8);
  const isOneWord = ['', 'NLN', first.toUpperCase()].includes(last.toUpperCase());
  return {
    name: isOneWord ? first : `${first} ${last}`,
    alias: null,
    node: nodeInName(fileName),
    minutesLeft: number(12, 'the minutes left'),
    ansi: number(10, 'the graphics mode') !== 0,
  };
}

const CONNECTIONS = ['local', 'serial', 'telnet'] as const;

function fromDoor32({ lines, text, name, marks, number, optionalNumber }: Fields): Caller {
  const type = CONNECTIONS[optionalNumber(1) ?? 0] ?? 'local';
  return {
    name: name(6, lines[6]),
    ...marks(6, 5),
    alias: text(7) || null,
    node: number(11, 'the node'),
    minutesLeft: number(9, 'the minutes left'),
    ansi: number(10, 'the emulation') !== 0,
    ...(type === 'local' ? {} : { connection: { type, handle: optionalNumber(2) } }),
  };
}

/**
 * Reads the drop file in which a BBS tells a door who is calling: `DOOR.SYS`, `DORINFO1.DEF` or `DOOR32.SYS`.
 *
 * It serves any BBS door, not only this game. The caller's password is never returned, or quoted in an error.
 *
 * @param fileName - The file's name or path, which picks the format: `DOOR.SYS`, `DORINFOx.DEF` or `DOOR32.SYS`, in any
 * letter case.
 * @param bytes - The file's contents: up to 65,536 bytes, in CP437, or in UTF-8 or UTF-16 with a byte-order mark.
 * @returns The caller.
 * @throws `invalid-file`, with the line at fault; `invalid-argument`, for any other file name, or if `bytes` are not
 * bytes; `too-large`, past the limit.
 *
 * @example
 * ```ts
 * import { parseDropFile } from 'stepcade/fantasy-land';
 *
 * const lines = ['2', '5', '38400', 'My BBS', '7', 'Sam Example', 'Willow', '10', '45', '1', '3'];
 * const caller = parseDropFile('door32.sys', new TextEncoder().encode(lines.join('\r\n')));
 * console.log(caller.alias, caller.minutesLeft, caller.connection);
 * // => Willow 45 { type: 'telnet', handle: 5 }
 * ```
 *
 * @category BBS files
 */
export function parseDropFile(fileName: string, bytes: Uint8Array): Caller {
  requireText(fileName, 'fileName');
  if (!ArrayBuffer.isView(bytes)) fail('invalid-argument', 'bytes', "expected the file's bytes, as a Uint8Array");
  if (bytes.byteLength > LARGEST_FILE) tooLarge(`The drop file is larger than the limit of ${LARGEST_FILE} bytes`);
  const data = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const baseName = fileName.slice(Math.max(fileName.lastIndexOf('/'), fileName.lastIndexOf('\\')) + 1);
  const format = baseName.toUpperCase();
  if (/^DORINFO\w{0,3}\.DEF$/.test(format)) return fromDorinfo(fieldsOf(format, data), baseName);
  if (format === 'DOOR.SYS') return fromDoorSys(fieldsOf(format, data));
  if (format === 'DOOR32.SYS') return fromDoor32(fieldsOf(format, data));
  return fail('invalid-argument', 'fileName', `expected DOOR.SYS, DORINFO1.DEF or DOOR32.SYS, got ${describe(format)}`);
}
