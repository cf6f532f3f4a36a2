// A contest's replays, one to a file.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashState, type Seed } from '@stepcade/core';
import { attempt } from '../failure';
import { fileNamePart } from '../files/names';

/** Whose replay, of which game: one entrant, or those of a match in the order of their seats. */
export interface Fixture {
  readonly names: readonly string[];
  readonly seed: Seed;
}

/** Where people's games are kept for the report: each replay, or in a user's game its last position. */
export const ENTERED = '.entered';

export const keyOf = ({ names, seed }: Fixture): string => JSON.stringify([names, seed]);

/** A file's name may have 255 bytes. */
const LONGEST_NAMES = 180;

function seedPart(seed: string): string {
  // One that was drawn in secret is not given away.
  if (/^[0-9a-f]{64}$/.test(seed)) return `secret.${hashState(seed).slice(0, 12)}`;
  return fileNamePart(seed.includes('-') ? ` ${seed}` : seed);
}

/** The seed's part holds no hyphen, and no part holds `.vs.`, so that no two fixtures give one file. */
export function replayPath(folder: string, { names, seed }: Fixture): string {
  const who = names.map(fileNamePart).join('.vs.');
  return join(folder, `${who.length > LONGEST_NAMES ? fileNamePart(who) : who}-${seedPart(`${seed}`)}.json`);
}

/** Null if there is no such file. */
export function readReplayOf(folder: string, fixture: Fixture): string | null {
  const path = replayPath(folder, fixture);
  return existsSync(path) ? attempt(`Cannot read ${path}`, () => readFileSync(path, 'utf8')) : null;
}
