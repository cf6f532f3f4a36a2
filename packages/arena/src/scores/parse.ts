import { type AnyEngine, type Schedule, type ScheduleOf, StepcadeError, validate } from '@stepcade/core';
import {
  describe,
  flag,
  newestConfig,
  object,
  parseJson,
  replaySchema,
  requireEngine,
  scheduleSchema,
} from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { judge, type Result, scheduleFor } from './judge';
import { compareEntries } from './rules';
import { entrySchema, tableSchema } from './schemas';
import type { ScoreEntry, ScoreTable } from './table';
import { requireGame } from './table';

const optionsSchema = object({
  verify: v.optional(flag(), true),
  onDamaged: v.optional(v.function('a function')),
  schedule: v.optional(scheduleSchema),
});

/**
 * Loads a stored leaderboard, and verifies every entry's replay by the rules of its version. Entries were held to the
 * limits when they were submitted, and are not again, so pass only tables that you stored.
 *
 * @param engine - The table's game.
 * @param input - The table, as JSON text or parsed.
 * @param options - Whether to verify, and what to do about a damaged entry.
 * @returns The table, ready for {@link submitScore}.
 * @throws {@link core.StepcadeError} `invalid-json`, `invalid-file` or `invalid-option` for a damaged table,
 *   `too-large` for text past the default limits, `unsupported` for another game's table, and `invalid-argument` for a
 *   bad option.
 *
 * @example
 * ```ts
 * import { createScoreTable, parseScoreTable } from 'stepcade/arena';
 * import { serialize } from 'stepcade/core';
 * import { maze } from 'stepcade/maze';
 *
 * const stored = serialize(createScoreTable(maze, { name: 'Club', seed: null }));
 * console.log(parseScoreTable(maze, stored).name); // => Club
 *
 * const damaged = stored.replace('"entries":[]', '"entries":["junk"]');
 * parseScoreTable(maze, damaged, {
 *   onDamaged: (error) => console.log('Dropped', error.path), // => Dropped entries[0]
 * });
 * ```
 *
 * @category Leaderboards
 */
export function parseScoreTable<E extends AnyEngine>(
  engine: E,
  input: unknown,
  options: {
    /**
     * Whether to play every replay again. Turn it off to load quickly from storage that you trust: each entry then need
     * only agree with what its replay claims.
     * @defaultValue `true`
     */
    readonly verify?: boolean;
    /**
     * Gets the error and the stored index of each damaged entry, which is then left out. Without it, the first one
     * throws.
     */
    readonly onDamaged?: (error: StepcadeError, index: number) => void;
    /** The schedule that the table was made with, if any. Only verifying needs it. */
    readonly schedule?: ScheduleOf<E>;
  } = {},
): ScoreTable {
  requireEngine(engine);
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

/** An entry may have come in under raised limits. The size of its table still bounds it. */
const NO_LIMITS = { actions: Number.MAX_SAFE_INTEGER, ticks: Number.MAX_SAFE_INTEGER, work: Infinity };

function verifyEntry(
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
function readEntry(table: ScoreTable, saved: unknown, path: string): ScoreEntry {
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
