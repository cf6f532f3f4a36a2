// ANSI and ASCII art, as drawing programs save it.
import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

export interface Picture {
  /** With LF for each line end. */
  readonly text: string;
  /** The column at which it was drawn to wrap. */
  readonly columns: number;
}

const USUAL_COLUMNS = 80;
const END_OF_FILE = 0x1a;

/** The SAUCE record that may end a file, with the offsets of its fields, and the block of comments before it. */
const SAUCE = { length: 128, dataType: 94, width: 96, comments: 104 };
const CHARACTER_DATA = 1;
const COMMENT_MARK = 'COMNT';
const COMMENT_LENGTH = 64;

const holds = (bytes: Buffer, at: number, mark: string) =>
  at >= 0 && bytes.toString('latin1', at, at + mark.length) === mark;

function withoutSauce(bytes: Buffer): { body: Buffer; columns: number } {
  const start = bytes.length - SAUCE.length;
  if (!holds(bytes, start, 'SAUCE')) return { body: bytes, columns: USUAL_COLUMNS };
  const commentsStart = start - COMMENT_MARK.length - COMMENT_LENGTH * bytes[start + SAUCE.comments];
  const width = bytes[start + SAUCE.dataType] === CHARACTER_DATA ? bytes.readUInt16LE(start + SAUCE.width) : 0;
  return {
    body: bytes.subarray(0, holds(bytes, commentsStart, COMMENT_MARK) ? commentsStart : start),
    columns: width || USUAL_COLUMNS,
  };
}

/** Blocks and shades in CP437 can pass for UTF-8, so it also takes a byte that they lack. */
const isUnicode = (bytes: Buffer) => isUtf8(bytes) && /[\x80-\xaf\xc3\xe0-\xff]/.test(bytes.toString('latin1'));

export function parsePicture(bytes: Buffer): Picture {
  const { body, columns } = withoutSauce(bytes);
  const end = body.indexOf(END_OF_FILE);
  const drawn = end < 0 ? body : body.subarray(0, end);
  const text = iconv.decode(drawn, isUnicode(drawn) ? 'utf8' : 'cp437');
  return { text: text.replace(/\r*\n/g, '\n').replaceAll('\0', ' '), columns };
}
