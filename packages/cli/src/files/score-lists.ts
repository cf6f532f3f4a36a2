// High-score lists on disk: FOLDER/GAME/LIST.json, each a score table.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createScoreTable, parseScoreTable, type ScoreTable, type Submission, submitScore } from '@stepcade/arena';
import { type AnyEngine, hashState, type Replay, serialize } from '@stepcade/core';
import { printable } from '@stepcade/core/internal';
import { attempt } from '../failure';
import { gameOf } from '../games';
import { formatTable } from '../terminal/output';
import { withFile } from './locks';
import { fileNamePart } from './names';
import { homeFolder, readJson } from './read';

export const scoresFolder = (): string => join(homeFolder(), 'scores');

export const listPath = (engine: AnyEngine, list: string): string =>
  join(scoresFolder(), engine.id, `${fileNamePart(list)}.json`);

/** Scores are comparable only under the same options, so each set of them has a list of its own. */
export function usualList(engine: AnyEngine, config: unknown): string {
  const hash = hashState(config);
  return hash === hashState(engine.parseConfig({})) ? 'standard' : `custom-${hash.slice(0, 8)}`;
}

export function readList(path: string): ScoreTable {
  const document = readJson(path);
  return attempt(`The score list ${path} is damaged, and was left as it is`, () =>
    parseScoreTable(gameOf(document).engine, document),
  );
}

/** The list, or the empty one that a first score with this seed and these options would start. */
export function listFor(
  engine: AnyEngine,
  name: string,
  { seed, config }: Pick<Replay, 'seed' | 'config'>,
  oneGame = false,
): ScoreTable {
  const path = listPath(engine, name);
  return existsSync(path) ? readList(path) : createScoreTable(engine, { name, config, seed: oneGame ? seed : null });
}

export function addScore(
  engine: AnyEngine,
  list: string,
  name: string,
  replay: Replay,
  oneGame = false,
): Promise<Submission> {
  return withFile(listPath(engine, list), (write) => {
    const submission = submitScore(engine, listFor(engine, list, replay, oneGame), { name, replay });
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
