// Makes, adds to and removes from the high-score lists on disk, each under its file's lock.
import { existsSync } from 'node:fs';
import { createScoreTable, type ScoreTable, type Submission, submitScore } from '@stepcade/arena';
import { type AnyEngine, type Json, type Limits, type Replay, serialize } from '@stepcade/core';
import { attempt, failCommand } from '../failure';
import { withFile } from '../files/locks';
import { readBytes, readJson } from '../files/read';
import { setAside } from '../files/replace';
import type { HostedGame } from '../games/hosted';
import { counted } from '../terminal/output';
import { type AnySchedule, isMisnamed, listPath, requireSchedule } from './lists';
import { readList } from './survey';

type ListedGame = Pick<HostedGame, 'engine' | 'scoreRules'>;

function requireTrueName(engine: AnyEngine, { name, config }: ScoreTable): void {
  if (!isMisnamed(engine, name, config)) return;
  failCommand(`The name ${name} stands for other options than this game's. Leave --list out, or give another name`);
}

/** The list, or the empty one that a first score with this seed and these options would start. */
export function listFor(
  { engine, scoreRules }: ListedGame,
  name: string,
  { seed, config }: Pick<Replay, 'seed' | 'config'>,
  { oneGame, schedule }: Pick<Entering, 'oneGame' | 'schedule'> = {},
): ScoreTable {
  const path = listPath(engine, name);
  if (existsSync(path)) {
    const stored = readList(engine, path);
    requireSchedule(stored, schedule);
    return stored;
  }
  const table = createScoreTable(engine, {
    ...scoreRules?.(config),
    name,
    config,
    seed: oneGame ? seed : null,
    schedule,
  });
  requireTrueName(engine, table);
  return table;
}

export async function createList(engine: AnyEngine, table: ScoreTable): Promise<void> {
  requireTrueName(engine, table);
  const path = listPath(engine, table.name);
  await withFile(path, (write) => {
    if (existsSync(path)) failCommand(`There is a list ${table.name} already`);
    write(serialize(table));
  });
}

interface Entering {
  readonly oneGame?: boolean;
  readonly data?: Json;
  readonly limits?: Partial<Limits>;
  readonly schedule?: AnySchedule;
}

export async function addScore(
  game: ListedGame,
  list: string,
  name: string,
  replay: Replay,
  { oneGame, ...terms }: Entering,
): Promise<Submission> {
  const { engine } = game;
  const path = listPath(engine, list);
  const contents = () => (existsSync(path) ? readBytes(path) : Buffer.alloc(0));
  const submit = () =>
    submitScore(engine, listFor(game, list, replay, { oneGame, ...terms }), { name, replay, ...terms });
  // A costly replay must not keep others waiting, so it is played under the lock only if the list changes meanwhile.
  const before = contents();
  const trial = submit();
  if (!trial.ok || trial.rank === null) return trial;
  return withFile(path, (write) => {
    const submission = contents().equals(before) ? trial : submit();
    if (submission.ok && submission.rank !== null) write(serialize(submission.table));
    return submission;
  });
}

function existingPath(engine: AnyEngine, list: string): string {
  const path = listPath(engine, list);
  return existsSync(path) ? path : failCommand(`There is no list ${list} for ${engine.id}`);
}

/** Takes an entry out and returns it. No entry is checked, so this mends a list that is damaged or full. */
export function removeScore(engine: AnyEngine, list: string, rank: number): Promise<unknown> {
  const path = existingPath(engine, list);
  return withFile(path, (write) => {
    const table = attempt('Only --all can remove from this list', () => readEntries(path));
    const entries = [...table.entries];
    if (rank > entries.length) failCommand(`The list has only ${counted(entries.length, 'score')}`);
    const [removed] = entries.splice(rank - 1, 1);
    // Release 0.1.0 let a first entry bring its own options to any list. They go with the last one.
    if (entries.length === 0 && isMisnamed(engine, list, table.config)) setAside(path, 'removed');
    else write(serialize({ ...table, entries }));
    return removed;
  });
}

function readEntries(path: string): { readonly config?: unknown; readonly entries: readonly unknown[] } {
  const table = Object(readJson(path));
  return Array.isArray(table.entries) ? table : failCommand(`${path} holds no entries`);
}

/** Takes a whole list away, and returns where its file now is. */
export function removeList(engine: AnyEngine, list: string): Promise<string> {
  const path = existingPath(engine, list);
  return withFile(path, () => setAside(path, 'removed'));
}
