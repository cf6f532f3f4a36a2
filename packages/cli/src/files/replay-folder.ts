import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { GameResult } from '@stepcade/arena';
import writeFileAtomic from 'write-file-atomic';
import { attempt } from '../failure';
import { fileNamePart } from './names';

/** Makes sure of the folder before any game is played, and returns a function that writes a replay to it. */
export function openReplayFolder(folder: string): (game: GameResult, replay: string) => void {
  attempt(`Cannot write to the folder ${folder}`, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  });
  return ({ entrant, seed }, replay) => {
    // The seed's part holds no hyphen, so that no two pairs of name and seed give one file.
    const game = `${seed}`.includes('-') ? fileNamePart(` ${seed}`) : fileNamePart(`${seed}`);
    const path = join(folder, `${fileNamePart(entrant)}-${game}.json`);
    attempt(`Cannot write ${path}`, () => writeFileAtomic.sync(path, replay, { fsync: false }));
  };
}
