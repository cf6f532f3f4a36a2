// High-score lists on disk: FOLDER/GAME/LIST.json, each a score table.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { ScoreTable } from '@stepcade/arena';
import { type AnyEngine, hashState, type Schedule } from '@stepcade/core';
import { isFault, newestConfig, orFault } from '@stepcade/core/internal';
import { failCommand } from '../failure';
import { fileNamePart } from '../files/names';
import { homeFolder, readJson } from '../files/read';

export const scoresFolder = (): string => join(homeFolder(), 'scores');

export const gameFolder = (engine: AnyEngine): string => join(scoresFolder(), fileNamePart(engine.id));

export const listPath = (engine: AnyEngine, list: string): string =>
  join(gameFolder(engine), `${fileNamePart(list)}.json`);

/** What a folder holds, less hidden files, or nothing if it is not there. */
export const namesIn = (folder: string): string[] =>
  existsSync(folder)
    ? readdirSync(folder)
        .filter((name) => !name.startsWith('.'))
        .sort()
    : [];

export const listsOf = (engine: AnyEngine): string[] =>
  namesIn(gameFolder(engine))
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(gameFolder(engine), name));

export type AnySchedule = Schedule<unknown, unknown>;

/** A file never names code to load, so a list's own schedule must be named each time that its games are played. */
export function requireSchedule({ name, ownSchedule }: ScoreTable, schedule: AnySchedule | undefined): void {
  if (ownSchedule && !schedule) {
    failCommand(`The list ${name} has a schedule of its own. Give its module to stepcade scores with --schedule`);
  }
}

// Scores are comparable only under the same options and rules, so each set of them has a list of its own. A hash names a new
// list, but cannot find an old one, since every option that a game gains changes it. So lists are found by content.

const STANDARD = 'standard';
const CUSTOM = /^custom-[0-9a-f]{8}$/;

const hashOf = (engine: AnyEngine, config: unknown) => hashState(newestConfig(engine, config));

/** The names that stand for these options, best first. The later ones serve when a list has taken an earlier in vain. */
function namesFor(engine: AnyEngine, config: unknown): string[] {
  const hash = hashOf(engine, config);
  const customs = (hash.match(/.{8}/g) ?? []).map((part) => `custom-${part}`);
  return hash === hashOf(engine, {}) ? [STANDARD, ...customs] : customs;
}

/** Whether a name stands for other options than these. */
export function isMisnamed(engine: AnyEngine, list: string, config: unknown): boolean {
  const name = list.trim().toLowerCase();
  return (name === STANDARD || CUSTOM.test(name)) && !namesFor(engine, config).includes(name);
}

/** Whether a list takes games of these options and rules, or null if it is not there or cannot be read. */
function takes(engine: AnyEngine, list: string, config: unknown): boolean | null {
  const path = listPath(engine, list);
  if (!existsSync(path)) return null;
  const isSame = orFault(() => {
    const table: Partial<ScoreTable> = Object(readJson(path));
    const { rulesVersion = engine.rulesVersion } = table;
    return hashOf(engine, table.config ?? null) === hashOf(engine, config) && rulesVersion === engine.rulesVersion;
  });
  // A damaged list is reported when it is shown, and must not keep scores out of the others.
  return isFault(isSame) ? null : isSame;
}

/** The list that games with these options enter, unless another is named. */
export function usualList(engine: AnyEngine, config: unknown): string {
  const names = namesFor(engine, config);
  const isVacant = (name: string) => takes(engine, name, config) !== false;
  if (names[0] === STANDARD && isVacant(STANDARD)) return STANDARD;
  const stored = namesIn(gameFolder(engine))
    .map((file) => file.replace(/\.json$/, ''))
    .find((name) => CUSTOM.test(name) && takes(engine, name, config));
  return stored ?? names.find(isVacant) ?? names[0];
}
