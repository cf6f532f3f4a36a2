import { type Engine, type Json, type Limits, type Refusal, type Schedule, validate } from '@stepcade/core';
import { describe } from '@stepcade/core/internal';
import { findOriginal } from './duplicates';
import { judge, scheduleFor } from './judge';
import { makeRoom } from './room';
import { compareEntries } from './rules';
import { dataSchema, nameSchema } from './schemas';
import { requireGame, type ScoreEntry, type ScoreTable } from './table';

/**
 * What came of a submission. `rank` counts from 1. It is null for a true result that is too low for the table, or,
 * under `onePerName`, no better than that name's entry.
 */
export type Submission =
  | {
      readonly ok: true;
      readonly table: ScoreTable;
      readonly score: number;
      readonly rank: number | null;
      /** How long the game took, if the table ranks by time. */
      readonly ticks?: number;
    }
  | Refusal
  | { readonly ok: false; readonly reason: 'duplicate' | 'goal-missed'; readonly message: string };

/**
 * Verifies a replay against all that a table demands, and returns a new table with its result. That table always loads
 * again. A bad replay never throws: it is refused with a reason.
 *
 * @param engine - The table's game.
 * @param table - It is not changed.
 * @param entry - Who played what.
 * @throws `invalid-argument` for a bad `name`, `data`, `limits` or `schedule`, and `unsupported` for another game's table.
 *
 * @example
 * ```ts
 * import { createScoreTable, submitScore } from 'stepcade/arena';
 * import { recordReplay } from 'stepcade/core';
 * import { tetromino } from 'stepcade/tetromino';
 *
 * const table = createScoreTable(tetromino, { name: 'Game 42', seed: 42 });
 * const replay = recordReplay(tetromino, { seed: 42, actions: [{ type: 'hardDrop' }] });
 * const submission = submitScore(tetromino, table, { name: 'ANN', replay, data: { user: 7 } });
 * console.log(submission.ok ? submission.rank : submission.message); // 1
 * ```
 */
export function submitScore<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  table: ScoreTable,
  entry: {
    /** 1 to 64 characters, not blank, and with no control characters. */
    readonly name: string;
    /** Text or a parsed value. */
    readonly replay: unknown;
    /** The host's own, which the entry keeps: plain JSON of at most 1,024 bytes. */
    readonly data?: Json;
    /** Other limits than the verifier's defaults. */
    readonly limits?: Partial<Limits>;
    /** The one that the table was made with, if any. */
    readonly schedule?: NoInfer<Schedule<State, Action>>;
  },
): Submission {
  const name = validate(nameSchema, entry?.name, 'invalid-argument', 'name');
  const own = entry.data !== undefined && { data: validate(dataSchema, entry.data, 'invalid-argument', 'data') };
  requireGame(table, engine.id);
  const schedule = scheduleFor(engine, table, entry.schedule);
  const judgement = judge(engine, table, entry.replay, { schedule, limits: entry.limits });
  if (!judgement.ok) return judgement;

  const entered = { name, ...own, ...judgement.result };
  const original = findOriginal(engine, table.entries, entered);
  if (original) {
    return { ok: false, reason: 'duplicate', message: `${describe(original.name)} has entered this very game` };
  }

  const { rulesVersion: _version, replay: _replay, ...result } = judgement.result;
  const ranked = rankedWith(table, entered);
  if (!ranked.includes(entered)) return { ok: true, table, ...result, rank: null };
  const entries = makeRoom({ ...table, entries: ranked }, entered);
  if (typeof entries === 'string') return { ok: false, reason: 'too-large', message: entries };
  return { ok: true, table: { ...table, entries }, ...result, rank: entries.indexOf(entered) + 1 };
}

/** The entries that the table keeps, once it is offered one more. */
function rankedWith(table: ScoreTable, entry: ScoreEntry): readonly ScoreEntry[] {
  const isRival = (other: ScoreEntry) => table.onePerName === true && other.name === entry.name;
  const ahead = table.entries.filter((other) => compareEntries(table, other, entry) <= 0);
  if (ahead.some(isRival)) return table.entries;
  const behind = table.entries.filter((other) => compareEntries(table, other, entry) > 0 && !isRival(other));
  return [...ahead, entry, ...behind].slice(0, table.size);
}
