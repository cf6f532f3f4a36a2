// What has been played of a tournament so far, kept so that --resume can go on from there.
import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, failCommand } from '../../failure';
import { journalFile, journalsIn, linesOf } from '../../files/journal-file';
import { homeFolder } from '../../files/read';
import { type Fixture, openReplayFolder } from '../../files/replay-folder';
import { note } from '../../terminal/output';
import type { Played, Result } from './batch';
import { differenceOf, type Header } from './header';

export interface Journal {
  /** The result of a fixture that has been played, in this run or in the one that it resumes. */
  resultOf(fixture: Fixture): Result | undefined;
  record(fixture: Fixture, played: Played): void;
  /** Leaves what `--resume` needs. */
  keep(): void;
  /** Leaves only the replays. */
  finish(): void;
}

interface Line {
  readonly fixture: Fixture;
  readonly result: Result;
  /** Ties the result to its replay's file. A game for which it does not hold is played again. */
  readonly seal: string;
}

interface Settings {
  readonly header: Header;
  readonly engine: string;
  readonly out: string | undefined;
  readonly resume: boolean;
}

const keyOf = ({ names, seed }: Fixture) => JSON.stringify([names, seed]);

const sealOf = (fixture: Fixture, result: Result, replay: string | null) =>
  createHash('sha256')
    .update(JSON.stringify([fixture, result]))
    .update(replay ?? '')
    .digest('hex');

const lineOf = (fixture: Fixture, result: Result, replay: string | null): Line => ({
  fixture,
  result,
  seal: sealOf(fixture, result, replay),
});

/**
 * With `out`, the journal is in that folder and is written game by game, so that it survives a kill. Without, it is
 * written only when the run stops short, in the home folder, which keeps the last such run.
 */
export async function openJournal({ header, engine, out, resume }: Settings): Promise<Journal> {
  const folder = out ?? join(homeFolder(), 'interrupted');
  const replays = out === undefined ? null : openReplayFolder(out, engine);
  const file = journalFile(folder, header);
  const games = new Map<string, Omit<Line, 'seal'>>();

  if (resume && (await findJournal(folder, file.path, header))) {
    for await (const line of linesOf(file.path)) {
      const { fixture, result, seal } = (line ?? {}) as Partial<Line>;
      if (!Array.isArray(fixture?.names) || !fixture.names.every((name) => typeof name === 'string') || !result)
        continue;
      if (seal === sealOf(fixture, result, replays?.read(fixture) ?? null))
        games.set(keyOf(fixture), { fixture, result });
    }
  } else if (replays) {
    if (!resume && journalsIn(folder).includes(file.path))
      note('This was begun before, and is played afresh, since there is no --resume');
    file.begin();
  }

  return {
    resultOf: (fixture) => games.get(keyOf(fixture))?.result,
    record(fixture, { result, replay }) {
      games.set(keyOf(fixture), { fixture, result });
      if (!replays || replay === null) return;
      replays.write(fixture, replay);
      file.append([lineOf(fixture, result, replay)]);
    },
    keep() {
      replays?.close();
      if (replays || games.size === 0) return;
      try {
        for (const path of journalsIn(folder)) rmSync(path, { force: true });
        file.begin();
        file.append(Array.from(games.values(), ({ fixture, result }) => lineOf(fixture, result, null)));
      } catch (error) {
        note(`warning: this cannot be resumed. ${causeOf(error)}`); // the standings are still worth printing
      }
    },
    finish() {
      replays?.close();
      if (replays || resume) file.remove();
    },
  };
}

/** Whether the folder has this tournament's journal. It is refused if it has only another's. */
async function findJournal(folder: string, path: string, header: Header): Promise<boolean> {
  const all = journalsIn(folder);
  for (const each of all.includes(path) ? [path] : all) {
    for await (const found of linesOf(each)) {
      if (typeof found !== 'object' || found === null) failCommand(`Cannot resume: ${each} is damaged`);
      const difference = differenceOf(header, found);
      if (difference === null && each === path) return true;
      failCommand(`Cannot resume: the journal ${each} does not match in ${difference ?? 'its name'}`);
    }
  }
  note(`There is nothing to resume in ${folder}, so every game is played`);
  return false;
}
