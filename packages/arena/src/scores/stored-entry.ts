// Checks one entry of a stored table, with or without playing it.
import { type AnyEngine, type Schedule, validate } from '@stepcade/core';
import { replaySchema } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { judge, type Result } from './judge';
import { entrySchema } from './schemas';
import type { ScoreEntry, ScoreTable } from './table';

/** An entry may have come in under raised limits. The size of its table still bounds it. */
const NO_LIMITS = { actions: Number.MAX_SAFE_INTEGER, ticks: Number.MAX_SAFE_INTEGER, work: Infinity };

export function verifyEntry(
  engine: AnyEngine,
  table: ScoreTable,
  saved: unknown,
  path: string,
  schedule: Schedule<unknown, unknown>,
): ScoreEntry {
  const entry = validate(entrySchema, saved, 'invalid-file', path);
  const judgement = judge(engine, table, entry.replay, { schedule, limits: NO_LIMITS });
  if (!judgement.ok) fail('invalid-file', path, judgement.message);
  return borneOut(entry, judgement.result, path);
}

/** Takes the replay's word for its result. */
export function readEntry(table: ScoreTable, saved: unknown, path: string): ScoreEntry {
  const entry = validate(entrySchema, saved, 'invalid-file', path);
  const replay = validate(replaySchema, entry.replay, 'invalid-file', `${path}.replay`);
  if ((table.rankBy === 'time') !== (entry.ticks !== undefined)) {
    fail('invalid-file', path, 'an entry has ticks just when its table ranks by time');
  }
  const { rulesVersion, result } = replay;
  return borneOut(
    entry,
    { score: result.score, ticks: entry.ticks, unfinished: entry.unfinished, rulesVersion, replay },
    path,
  );
}

function borneOut(entry: Omit<ScoreEntry, 'replay'>, result: Result, path: string): ScoreEntry {
  const failEntry = (problem: string) => fail('invalid-file', path, problem);
  if (entry.score !== result.score) failEntry(`it claims ${entry.score}, but its replay scores ${result.score}`);
  if (entry.ticks !== result.ticks) failEntry("its ticks are not its replay's");
  if (entry.unfinished !== result.unfinished) failEntry('its replay does not bear out whether it is finished');
  if (entry.rulesVersion !== result.rulesVersion) failEntry('its replay has another rules version');
  return { ...entry, replay: result.replay };
}
