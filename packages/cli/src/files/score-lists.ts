// High-score lists on disk: FOLDER/GAME/LIST.json, each a score table.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { ScoreTable } from '@stepcade/arena';
import type { AnyEngine, Schedule } from '@stepcade/core';
import { failCommand } from '../failure';
import { fileNamePart } from './names';
import { homeFolder } from './read';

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
