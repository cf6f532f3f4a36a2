import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { encodingOf, readBytes, readText } from './read';

/** A text file that may be from a DOS editor, and how it was read: whatever is not Unicode is in the code page. */
export function readEncodedText(path: string, codePage: string) {
  const bytes = readBytes(path);
  const unicode = encodingOf(bytes);
  if (unicode !== 'utf-8' || isUtf8(bytes)) return { text: readText(path), encoding: unicode, isUnicode: true };
  return { text: iconv.decode(bytes, codePage), encoding: codePage, isUnicode: false };
}

export const readDosText = (path: string): string => readEncodedText(path, 'cp437').text;
