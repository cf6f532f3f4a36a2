// What a keeper edits in a world's folder: robots/, bans.txt, texts.json and texts/.
import { isUtf8 } from 'node:buffer';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, isFault, linesOf, orFault } from '@stepcade/core/internal';
import {
  createTextPack,
  fantasyLand,
  parseBanList,
  parseRobot,
  type Robot,
  type TextPack,
  wizardTexts,
} from '@stepcade/fantasy-land';
import iconv from 'iconv-lite';
import { attempt, failCommand } from '../../failure';
import { encodingOf, readBytes, readJson, textOf } from '../../files/read';
import { readSettings, SETTINGS_FILE, USUAL_SETTINGS } from './settings';
import type { Land } from './store';

/** DOS writes names in capitals. */
export function fileNamed(folder: string, name: string): string | undefined {
  const found = readdirSync(folder).find((entry) => entry.toLowerCase() === name);
  return found && join(folder, found);
}

/** Less hidden files and editors' backups. */
export function filesIn(folder: string, name: string): { path: string; name: string }[] {
  const inner = fileNamed(folder, name);
  const entries = inner ? readdirSync(inner, { withFileTypes: true }).filter((entry) => !entry.isDirectory()) : [];
  return entries
    .map((entry) => entry.name)
    .filter((file) => !/^\.|~$|\.(bak|removed(-\d+)?)$/i.test(file))
    .sort()
    .map((file) => ({ path: join(inner as string, file), name: file }));
}

export interface Extras {
  readonly robots: readonly { readonly path: string; readonly robot: Robot }[];
  /** Nothing if the file is missing or bad, in which case the last good list stays in force. */
  readonly banList: string[] | undefined;
  readonly pack: TextPack;
  readonly codePage: string;
  /** The text files, as they were decoded. */
  readonly readings: readonly Reading[];
  readonly problems: readonly string[];
}

/** Returns a function that reads a file if it can. A bad one is named among the problems, and does not close the door. */
export function readerFor(problems: string[]) {
  return <Value>(path: string | undefined, read: (path: string) => Value): Value[] => {
    if (path === undefined) return [];
    const value = orFault(() => attempt(path, () => read(path)));
    if (!isFault(value)) return [value];
    problems.push(value.message);
    return [];
  };
}

/** Reads all that it can, and leaves out the rest. */
export function readExtras(folder: string): Extras {
  const problems: string[] = [];
  const reading = readerFor(problems);
  const settingsFile = fileNamed(folder, SETTINGS_FILE);
  // Under damaged settings only Unicode is read, rather than guess.
  const [{ codePage } = { codePage: 'utf-8' }] = settingsFile ? reading(settingsFile, readSettings) : [USUAL_SETTINGS];
  const readings: Reading[] = [];
  const readText = (path: string) => {
    const read = readKeepersText(path, codePage);
    readings.push(read);
    return read.text;
  };

  const robots: { path: string; robot: Robot }[] = [];
  for (const { path } of filesIn(folder, 'robots')) {
    reading(path, () => {
      const robot = parseRobot(readText(path));
      fantasyLand.init(0, { robots: [...robots.map((entry) => entry.robot), robot] }); // which refuses a name twice
      robots.push({ path, robot });
    });
  }
  const [banList] = reading(fileNamed(folder, 'bans.txt'), (path) => parseBanList(readText(path)));
  const [themed = wizardTexts] = reading(fileNamed(folder, 'texts.json'), (path) =>
    createTextPack(readJson(path) as TextPack),
  );
  const pack = { ...themed };
  for (const { path, name } of filesIn(folder, 'texts')) reading(path, () => addText(pack, name, readText(path)));
  return { robots, banList, pack, codePage, readings, problems };
}

/** `KEY.txt` is a text's default, and `KEY-1.txt` to `KEY-9.txt` are its variants. */
function addText(pack: Record<string, TextPack[string]>, fileName: string, text: string): void {
  const [, name, variant = 0] = /^(.*?)(?:-([1-9]))?(?:\.txt)?$/i.exec(fileName) as RegExpExecArray;
  const key =
    Object.keys(pack).find((known) => known.toLowerCase() === name.toLowerCase()) ??
    failCommand(`there is no text ${describe(name)}`);
  const variants = [pack[key]].flat();
  variants[+variant] = linesOf(text).join('\n').trimEnd();
  pack[key] = Array.from(variants, (wording = null) => wording);
}

export function applyExtras(land: Land, { robots, banList }: Extras): void {
  land.step({ type: 'configure', options: { robots: robots.map(({ robot }) => robot), banList } });
}

export interface Reading {
  readonly path: string;
  readonly text: string;
  readonly encoding: string;
}

const NOT_IN_CODE_PAGE = '\ufffd';

export const HOW_TO_NAME_A_CODE_PAGE = 'name the code page with: stepcade land configure DIR --set codePage=NAME';

/** Reads a text file that may be from a DOS editor, and notes how. Whatever is not Unicode is in the code page. */
export function readKeepersText(path: string, codePage: string): Reading {
  const bytes = readBytes(path);
  const encoding = encodingOf(bytes);
  if (encoding !== 'utf-8' || isUtf8(bytes)) return { path, text: textOf(bytes, path), encoding };
  const text = iconv.decode(bytes, codePage);
  const bad = linesOf(text).findIndex((line) => line.includes(NOT_IN_CODE_PAGE));
  if (bad >= 0) failCommand(`line ${bad + 1} is not ${codePage}. Save it as that, or ${HOW_TO_NAME_A_CODE_PAGE}`);
  return { path, text, encoding: codePage };
}

/** The lines that another code page would read otherwise. */
export function describeReading({ path, text, encoding }: Reading): string[] {
  return linesOf(text).flatMap((line, at) =>
    /\P{ASCII}/u.test(line) ? `${path}, line ${at + 1}, read as ${encoding}: ${line.trim()}` : [],
  );
}
