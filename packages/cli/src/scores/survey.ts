// What can be shown of a list, however damaged its entries are.
import { parseScoreTable, type ScoreEntry, type ScoreTable } from '@stepcade/arena';
import type { AnyEngine } from '@stepcade/core';
import { attempt, failCommand } from '../failure';
import { readJson } from '../files/read';
import { type RankedEntry, ranked } from './format';
import { type AnySchedule, requireSchedule } from './lists';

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

/** Nothing is played unless `verify` asks for it, since the entries were verified as they came in. */
export function surveyList(engine: AnyEngine, path: string, { verify = false, schedule }: Checks = {}): Survey {
  const document = readJson(path);
  const note = `The score list ${path} is damaged, and was left as it is`;
  const damage = new Map<number, string>();
  const onDamaged = ({ message }: Error, index: number) => {
    damage.set(index + 1, `${note}: ${message}. That is number ${index + 1} for stepcade scores remove`);
  };
  const table = attempt(note, () => parseScoreTable(engine, document, { verify: false, onDamaged }));
  if (verify) {
    requireSchedule(table, schedule);
    parseScoreTable(engine, document, { onDamaged, schedule: table.ownSchedule ? schedule : undefined });
  }
  // Entries out of order pass a reading that tolerates damage, but their places would be false.
  if (damage.size === 0) attempt(note, () => parseScoreTable(engine, document, { verify: false }));
  const stored = (document as { entries: ScoreEntry[] }).entries;
  return { table, entries: ranked(stored).filter(({ rank }) => !damage.has(rank)), damage };
}

/** A list that may be written again, since nothing in it was left out. */
export function readList(engine: AnyEngine, path: string): ScoreTable {
  const { table, damage } = surveyList(engine, path);
  const [fault] = damage.values();
  return fault === undefined ? table : failCommand(fault);
}
