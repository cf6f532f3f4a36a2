import { accessSync, constants, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Seed } from '@stepcade/core';
import { describe } from '@stepcade/core/internal';
import { attempt } from '../failure';
import { counted, note } from '../terminal/output';
import { fileNamePart } from './names';
import { replaceFile } from './replace';

/** Whose replay, of which game: one entrant, or the two of a match in the order of their seats. */
export interface Fixture {
  readonly names: readonly string[];
  readonly seed: Seed;
}

export interface ReplayFolder {
  write(fixture: Fixture, replay: string): void;
  /** Null if there is no such file. */
  read(fixture: Fixture): string | null;
  /** Says how many files of another game were replaced. */
  close(): void;
}

/** Makes sure of the folder before any game is played. */
export function openReplayFolder(folder: string, engine: string): ReplayFolder {
  attempt(`Cannot write to the folder ${folder}`, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  });
  const pathOf = (fixture: Fixture) => join(folder, fileNameOf(fixture));
  let strangers = 0;

  function read(fixture: Fixture): string | null {
    const path = pathOf(fixture);
    return existsSync(path) ? attempt(`Cannot read ${path}`, () => readFileSync(path, 'utf8')) : null;
  }

  function warnOfStranger(fixture: Fixture): void {
    const text = read(fixture);
    const other = text === null ? engine : engineIn(text);
    if (other === engine || ++strangers > 1) return;
    const what = other === undefined ? 'no replay' : `a replay of ${describe(other)}`;
    note(`warning: ${pathOf(fixture)} was ${what}, and is replaced by one of ${engine}. Give each game its own --out`);
  }

  return {
    read,
    write(fixture, replay) {
      warnOfStranger(fixture);
      replaceFile(pathOf(fixture), replay, { flush: false });
    },
    close() {
      if (strangers > 1)
        note(`warning: ${counted(strangers, 'file')} in ${folder} that were not of ${engine} were replaced`);
    },
  };
}

function fileNameOf({ names, seed }: Fixture): string {
  // The seed's part holds no hyphen, and no part holds `.vs.`, so that no two fixtures give one file.
  const game = `${seed}`.includes('-') ? fileNamePart(` ${seed}`) : fileNamePart(`${seed}`);
  return `${names.map(fileNamePart).join('.vs.')}-${game}.json`;
}

function engineIn(text: string): unknown {
  try {
    return JSON.parse(text.trim())?.engine;
  } catch {
    return undefined;
  }
}
