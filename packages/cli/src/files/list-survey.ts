// What can be shown of a list, however damaged its entries are.
import type { ScoreEntry, ScoreTable } from '@stepcade/arena';
import type { AnyEngine } from '@stepcade/core';
import { type RankedEntry, ranked } from '../terminal/scores';
import { readJson } from './read';
import { type AnySchedule, damageNote, requireSchedule, tableIn } from './score-lists';

export interface Survey {
  readonly table: ScoreTable;
  /** The intact ones, by their places in the file, which are those that `scores remove` takes. */
  readonly entries: readonly RankedEntry[];
  /** A message for each of the others, by its rank. */
  readonly damage: ReadonlyMap<number, string>;
}

interface Checks {
  readonly verify?: boolean;
  readonly schedule?: AnySchedule;
}

export function surveyList(engine: AnyEngine, path: string, { verify = false, schedule }: Checks = {}): Survey {
  const document = readJson(path);
  const damage = new Map<number, string>();
  const onDamaged = ({ message }: Error, index: number) => {
    damage.set(index + 1, `${damageNote(path)}: ${message}. That is number ${index + 1} for stepcade scores remove`);
  };
  const table = tableIn(engine, path, document, { onDamaged });
  if (verify) {
    requireSchedule(table, schedule);
    tableIn(engine, path, document, { onDamaged, verify, schedule: table.ownSchedule ? schedule : undefined });
  }
  const stored = (document as { entries: ScoreEntry[] }).entries;
  return { table, entries: ranked(stored).filter(({ rank }) => !damage.has(rank)), damage };
}
