// Reading a keeper's text file in the world's code page, and showing how it was read.
import { linesOf } from '@stepcade/core/internal';
import { failCommand } from '../../../failure';
import { readEncodedText } from '../../../files/dos-text';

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
