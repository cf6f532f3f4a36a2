// Reading a keeper's text file in the world's code page, and showing how it was read.

import { isUtf8 } from 'node:buffer';
import { linesOf } from '@stepcade/core/internal';
import iconv from 'iconv-lite';
import { failCommand } from '../../failure';
import { encodingOf, readBytes, readText } from '../../files/read';

export interface Reading {
  readonly path: string;
  readonly text: string;
  readonly encoding: string;
}

const NOT_IN_CODE_PAGE = '\ufffd';

export const HOW_TO_NAME_A_CODE_PAGE = 'name the code page with: stepcade land configure DIR --set codePage=NAME';

export function readKeepersText(path: string, codePage: string): Reading {
  const { text, encoding, isUnicode } = readEncodedText(path, codePage);
  const bad = isUnicode ? -1 : linesOf(text).findIndex((line) => line.includes(NOT_IN_CODE_PAGE));
  if (bad >= 0) failCommand(`line ${bad + 1} is not ${codePage}. Save it as that, or ${HOW_TO_NAME_A_CODE_PAGE}`);
  return { path, text, encoding };
}

/** The lines that another code page would read otherwise. */
export function describeReading({ path, text, encoding }: Reading): string[] {
  return linesOf(text).flatMap((line, at) =>
    /\P{ASCII}/u.test(line) ? `${path}, line ${at + 1}, read as ${encoding}: ${line.trim()}` : [],
  );
}

/** A text file that may be from a DOS editor, and how it was read: whatever is not Unicode is in the code page. */
function readEncodedText(path: string, codePage: string) {
  const bytes = readBytes(path);
  const unicode = encodingOf(bytes);
  if (unicode !== 'utf-8' || isUtf8(bytes)) return { text: readText(path), encoding: unicode, isUnicode: true };
  return { text: iconv.decode(bytes, codePage), encoding: codePage, isUnicode: false };
}
