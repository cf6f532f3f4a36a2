// High-score lists on disk: FOLDER/GAME/LIST.json, each a score table.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createScoreTable, parseScoreTable, type ScoreTable, type Submission, submitScore } from '@stepcade/arena';
import { type AnyEngine, hashState, type Limits, type Replay, StepcadeError, serialize } from '@stepcade/core';
import { newestConfig, printable } from '@stepcade/core/internal';
import { attempt } from '../failure';
import { formatTable } from '../terminal/output';
import { withFile } from './locks';
import { fileNamePart } from './names';
import { homeFolder, readJson } from './read';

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

const CUSTOM_LIST = /^(custom-[0-9a-f]{8})\.json$/;

/**
 * Scores are comparable only under the same options, so each set of them has a list of its own. A hash names a new
 * list, but cannot find an old one, since every option that a game gains changes it. So lists are found by content.
 */
export function usualList(engine: AnyEngine, config: unknown): string {
  const hashOf = (options: unknown) => hashState(newestConfig(engine, options));
  const hash = hashOf(config);
  if (hash === hashOf({})) return 'standard';
  for (const file of namesIn(gameFolder(engine))) {
    const list = CUSTOM_LIST.exec(file)?.[1];
    try {
      if (list && hashOf((readJson(listPath(engine, list)) as ScoreTable | null)?.config) === hash) return list;
    } catch (error) {
      // A damaged list is reported when it is shown, and must not keep scores out of the others.
      if (!(error instanceof StepcadeError)) throw error;
    }
  }
  return `custom-${hash.slice(0, 8)}`;
}

export function readList(engine: AnyEngine, path: string): ScoreTable {
  const document = readJson(path);
  return attempt(`The score list ${path} is damaged, and was left as it is`, () => parseScoreTable(engine, document));
}

/** The list, or the empty one that a first score with this seed and these options would start. */
export function listFor(
  engine: AnyEngine,
  name: string,
  { seed, config }: Pick<Replay, 'seed' | 'config'>,
  oneGame = false,
): ScoreTable {
  const path = listPath(engine, name);
  return existsSync(path)
    ? readList(engine, path)
    : createScoreTable(engine, { name, config, seed: oneGame ? seed : null });
}

export function addScore(
  engine: AnyEngine,
  list: string,
  name: string,
  replay: Replay,
  { oneGame, limits }: { readonly oneGame?: boolean; readonly limits?: Partial<Limits> },
): Promise<Submission> {
  return withFile(listPath(engine, list), (write) => {
    const submission = submitScore(engine, listFor(engine, list, replay, oneGame), { name, replay, limits });
    if (submission.ok && submission.rank !== null) write(serialize(submission.table));
    return submission;
  });
}

export function formatList({ engine, name, seed, entries }: ScoreTable): string {
  const rows = entries.map((entry, at) => [
    at + 1,
    entry.name,
    entry.score,
    `${entry.replay.seed}`,
    entry.rulesVersion,
  ]);
  const heading = printable(`${engine}: ${name}${seed === null ? '' : `, game ${seed} only`}`);
  return `${heading}\n${formatTable('rlrrr', [['#', 'Name', 'Score', 'Game', 'Rules'], ...rows])}`;
}

export const formatSubmission = (submission: Submission & { ok: true }): string =>
  submission.rank === null ? `${submission.score} is too low for the list.` : formatList(submission.table);
