// What a world's folder says about itself, apart from the game's options.
import { join } from 'node:path';
import { validate } from '@stepcade/core';
import { object } from '@stepcade/core/internal';
import iconv from 'iconv-lite';
import * as v from 'valibot';
import { readJson } from '../../files/read';
import { replaceFile } from '../../files/replace';
import { privateAccess } from './paths';

export interface Settings {
  /** What the keeper's files are in, unless they are Unicode. */
  readonly codePage: string;
}

/** These also hold for a folder that has no settings, as those of 0.1.0 have not. */
export const USUAL_SETTINGS: Settings = { codePage: 'cp437' };

const ASCII_SAMPLE = 'Az09 +-\r\n';
const A_CODE_PAGE = 'a code page such as cp437, cp850, windows-1252 or utf-8';

/** The library also knows base64, UTF-16 and others in which plain text is not itself. */
const isCodePage = (name: string) =>
  iconv.encodingExists(name) && iconv.decode(Buffer.from(ASCII_SAMPLE), name) === ASCII_SAMPLE;

export const settingsSchema = object({
  codePage: v.optional(v.pipe(v.string(A_CODE_PAGE), v.check(isCodePage, A_CODE_PAGE)), USUAL_SETTINGS.codePage),
});

export const SETTINGS_FILE = 'settings.json';

export const settingsPath = (folder: string): string => join(folder, SETTINGS_FILE);

export const parseSettings = (input: unknown): Settings => validate(settingsSchema, input, 'invalid-option');

export const readSettings = (path: string): Settings => parseSettings(readJson(path));

export function writeSettings(folder: string, settings: Settings): void {
  replaceFile(settingsPath(folder), `${JSON.stringify(settings, null, 2)}\n`, { access: privateAccess(folder) });
}
