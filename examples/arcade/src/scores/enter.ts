import { createScoreTable, type ScoreTable, submitScore } from 'stepcade/arena';
import type { Replay } from 'stepcade/core';
import type { Cabinet, TableRules } from '../stage/cabinet';
import { isSameConfig } from '../stage/config';
import { type StoredTable, tableSlot, tablesOf } from './tables';

/** What came of entering a game. Once it is settled, there is no need to keep the game for another try. */
export interface Outcome {
  readonly message: string;
  readonly isSettled: boolean;
}

/**
 * Enters a game in the table for its options, as that stands now. The table is found by the options that it holds,
 * and not by a name made from them, which a new option would change.
 */
export function enterScore(cabinet: Cabinet, rules: TableRules, name: string, replay: Replay): Outcome {
  const { engine } = cabinet;
  const tables = tablesOf(cabinet);
  const takes = ({ config, rulesVersion = replay.rulesVersion }: ScoreTable) =>
    rulesVersion === replay.rulesVersion && isSameConfig(engine, config, replay.config);
  const found = tables.find(({ table }) => table && takes(table));
  const before = found?.table ?? createScoreTable(engine, { ...rules, seed: null, config: replay.config });
  const submission = submitScore(engine, before, { name, replay });
  if (!submission.ok) return { message: submission.message, isSettled: submission.reason === 'duplicate' };

  const { table, rank } = submission;
  if (rank === null) return { message: `Not in the top ${table.size} this time.`, isSettled: true };
  const slot = found?.slot ?? tableSlot(cabinet, freeId(tables));
  // Damaged entries stay until their owner removes them.
  const isStored = slot.write({ ...table, entries: [...table.entries, ...(found?.damaged ?? [])] });
  if (isStored) return { message: `${name} is number ${rank}.`, isSettled: true };
  slot.revert();
  return { message: 'The score could not be stored. Make room and try again, or save the replay.', isSettled: false };
}

function freeId(tables: readonly StoredTable[]): string {
  const taken = new Set(tables.map(({ id }) => id));
  let number = 1;
  while (taken.has(String(number))) number++;
  return String(number);
}
