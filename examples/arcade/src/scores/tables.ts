import { parseScoreTable, type ScoreTable } from 'stepcade/arena';
import { namesFrom } from '../page/local';
import { messageOf } from '../page/notices';
import { openSlot, parseRecord, type Slot } from '../page/storage';
import type { Cabinet } from '../stage/cabinet';

/** What could be read of a stored table. */
export interface Contents {
  /** With every score verified. Null if none of it can be read. */
  readonly table: ScoreTable | null;
  /** The entries that are left out, as they were stored. */
  readonly damaged: readonly unknown[];
  readonly problems: readonly string[];
}

/** A table, and where it is. */
export interface StoredTable extends Contents {
  readonly id: string;
  readonly slot: Slot<Contents>;
}

const startOf = ({ engine }: Cabinet) => `scores.${engine.id}.`;

/** The slot of one table. Its id says nothing of what it holds. */
export function tableSlot(cabinet: Cabinet, id: string): Slot<Contents> {
  const label = `a table of ${cabinet.title} high scores`;
  return openSlot(startOf(cabinet) + id, label, (text) => salvage(cabinet, text));
}

/** A game's stored tables. */
export function tablesOf(cabinet: Cabinet): StoredTable[] {
  return namesFrom(startOf(cabinet)).flatMap((name) => {
    const id = name.slice(startOf(cabinet).length);
    const slot = tableSlot(cabinet, id);
    const contents = slot.read();
    return contents ? [{ ...contents, id, slot }] : [];
  });
}

function salvage({ engine }: Cabinet, text: string): Contents {
  const problems = new Map<number, string>();
  try {
    const table = parseScoreTable(engine, text, { onDamaged: (error, index) => problems.set(index, error.message) });
    const stored = problems.size > 0 ? (parseRecord(text).entries as readonly unknown[]) : [];
    return { table, damaged: stored.filter((_, index) => problems.has(index)), problems: [...problems.values()] };
  } catch (error) {
    return { table: null, damaged: [], problems: [messageOf(error)] };
  }
}
