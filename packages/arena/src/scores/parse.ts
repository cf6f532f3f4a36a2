import { type Engine, type Schedule, StepcadeError, validate } from '@stepcade/core';
import { describe, flag, newestConfig, object, parseJson, scheduleSchema } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { scheduleFor } from './judge';
import { compareEntries } from './rules';
import { tableSchema } from './schemas';
import { readEntry, verifyEntry } from './stored-entry';
import { requireGame, type ScoreEntry, type ScoreTable } from './table';

const optionsSchema = object({
  verify: v.optional(flag(), true),
  onDamaged: v.optional(v.function('a function')),
  schedule: v.optional(scheduleSchema),
});

/**
 * Loads a table, and verifies every entry's replay by the rules of its version. Entries were held to limits as they
 * came in, and are not again: give this only tables that you stored.
 *
 * @param engine - The table's game.
 * @param input - Text or a parsed value.
 * @param options - How thorough to be, and what to do about damage.
 * @throws `invalid-json` or `invalid-file` for a damaged table, and `unsupported` for another game's.
 *
 * @example
 * ```ts
 * import { createScoreTable, parseScoreTable } from 'stepcade/arena';
 * import { maze } from 'stepcade/maze';
 *
 * const stored = JSON.stringify({ ...createScoreTable(maze, { name: 'Club', seed: null }), entries: ['junk'] });
 * const table = parseScoreTable(maze, stored, { onDamaged: (error) => console.log(error.path) }); // entries[0]
 * console.log(table.entries.length); // 0
 * ```
 */
export function parseScoreTable<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  input: unknown,
  options: {
    /** True by default. With false nothing is played, and each entry need only agree with what its replay claims. */
    readonly verify?: boolean;
    /** With this, a damaged entry is left out and reported here, with its index among the stored entries. */
    readonly onDamaged?: (error: StepcadeError, index: number) => void;
    /** The one that the table was made with, if any. Only verifying needs it. */
    readonly schedule?: NoInfer<Schedule<State, Action>>;
  } = {},
): ScoreTable {
  const { verify, onDamaged } = validate(optionsSchema, options, 'invalid-argument');
  const document = typeof input === 'string' ? parseJson(input) : input;
  const { entries: stored, ...header } = validate(tableSchema, document, 'invalid-file');
  requireGame(header, engine.id);
  const table = { ...header, config: newestConfig(engine, header.config ?? null), entries: [] };
  if (!onDamaged && stored.length > table.size) fail('invalid-file', 'entries', `there are more than ${table.size}`);
  const schedule = verify ? scheduleFor(engine, table, options.schedule) : null;

  const entries: ScoreEntry[] = [];
  for (const [index, saved] of stored.entries()) {
    const path = `entries[${index}]`;
    try {
      const entry = schedule ? verifyEntry(engine, table, saved, path, schedule) : readEntry(table, saved, path);
      const fault = faultAmong(table, entries, entry) ?? (onDamaged ? null : orderFault(table, entries, entry));
      if (fault) fail('invalid-file', path, fault);
      entries.push(entry);
    } catch (error) {
      if (!onDamaged || !(error instanceof StepcadeError)) throw error;
      onDamaged(error, index);
    }
  }
  // When damage is tolerated, an entry that is merely out of place is put back rather than lost.
  return { ...table, entries: entries.sort((a, b) => compareEntries(table, a, b)) };
}

function faultAmong(table: ScoreTable, earlier: readonly ScoreEntry[], { name }: ScoreEntry): string | null {
  if (earlier.length === table.size) return `the table keeps only ${table.size}`;
  const isRepeated = table.onePerName && earlier.some((other) => other.name === name);
  return isRepeated ? `${describe(name)} has an entry already` : null;
}

function orderFault(table: ScoreTable, earlier: readonly ScoreEntry[], entry: ScoreEntry): string | null {
  const previous = earlier.at(-1);
  return previous && compareEntries(table, previous, entry) > 0 ? 'it is out of order' : null;
}
