import { type AnyEngine, type Json, type Limits, type Refusal, type ScheduleOf, validate } from '@stepcade/core';
import { describe, requireEngine, visibleText } from '@stepcade/core/internal';
import { continues, findOriginal } from './duplicates';
import { judge, scheduleFor, timeless } from './judge';
import { makeRoom } from './room';
import { compareEntries } from './rules';
import { submissionSchema } from './schemas';
import { requireGame, type ScoreEntry, type ScoreTable } from './table';

/**
 * What {@link submitScore} returns: the new table if `ok`, or else why the entry was rejected.
 *
 * @category Leaderboards
 */
export type Submission =
  | {
      /** The replay is valid, whether or not it got onto the table. */
      readonly ok: true;
      /** The table to store. It is the one that was passed in if nothing has changed. */
      readonly table: ScoreTable;
      /** The verified score. */
      readonly score: number;
      /**
       * The entry's place, from 1. Null if it is too low for the table or, under `onePerName`, no better than that
       * name's entry.
       */
      readonly rank: number | null;
      /** How long the game took, in ticks. Only a table that ranks by time gives it. */
      readonly ticks?: number;
    }
  | Refusal
  | {
      /** The replay is valid, but the table does not take it. */
      readonly ok: false;
      /** `duplicate` if it copies an entry's game, or `goal-missed` if it falls short of the table's `goal`. */
      readonly reason: 'duplicate' | 'goal-missed';
      /** The fault in a sentence, to show to the player. */
      readonly message: string;
    };

/**
 * Submits a high score to a leaderboard. It verifies the replay against the table's seed, options and rules, and enters
 * the score that the replay really reaches. A bad replay never throws: it is rejected with a reason.
 *
 * A player has one entry for a game, however often it is sent: its latest stopping point, or in a table of times its
 * quickest. So it is safe to submit on every autosave, and to retry.
 *
 * @param engine - The table's game.
 * @param table - The leaderboard. It is not changed.
 * @param entry - The player's name and replay.
 * @returns The new table and the entry's rank, or why it was rejected. A replay that would leave the table too large to
 *   load is rejected as `too-large`.
 * @throws {@link core.StepcadeError} `invalid-argument` for a bad or unknown field of `entry` but the replay, and
 *   `unsupported` for another game's table. Catch it if names come from players.
 * @see [Checking scores](../../../../docs/guides/checking-scores.md)
 *
 * @example
 * ```ts
 * import { createScoreTable, submitScore } from 'stepcade/arena';
 * import { recordReplay } from 'stepcade/core';
 * import { tetromino } from 'stepcade/tetromino';
 *
 * let table = createScoreTable(tetromino, { name: 'Game 42', seed: 42 });
 * const replay = recordReplay(tetromino, { seed: 42, actions: [{ type: 'hardDrop' }] });
 *
 * const first = submitScore(tetromino, table, { name: 'ANN', replay, data: { user: 7 } });
 * if (first.ok) table = first.table;
 * console.log(table.entries.map(({ name, score }) => `${name} ${score}`)); // => [ 'ANN 127' ]
 *
 * const copy = submitScore(tetromino, table, { name: 'BO', replay });
 * if (!copy.ok) console.log(copy.reason); // => duplicate
 * ```
 *
 * @category Leaderboards
 */
export function submitScore<E extends AnyEngine>(
  engine: E,
  table: ScoreTable,
  entry: {
    /** The player's name: 1 to 64 characters, not blank, and with no control characters. */
    readonly name: string;
    /** The untrusted replay, as JSON text or parsed. */
    readonly replay: unknown;
    /** Anything to keep with the entry, such as a user id: plain JSON of at most 1,024 bytes. */
    readonly data?: Json;
    /**
     * Caps on the replay's size and work. A public server should lower them.
     * @defaultValue {@link core.limits | limits}
     */
    readonly limits?: Partial<Limits>;
    /** The schedule that the table was made with, if any. */
    readonly schedule?: ScheduleOf<E>;
  },
): Submission {
  requireEngine(engine);
  const { name, data } = validate(submissionSchema, entry, 'invalid-argument');
  requireGame(table, engine.id);
  const schedule = scheduleFor(engine, table, entry.schedule);
  const judgement = judge(engine, table, entry.replay, { schedule, limits: entry.limits });
  if (!judgement.ok) return judgement;
  const refusal = table.rankBy === 'time' && timeless(engine, judgement.result);
  if (refusal) return refusal;

  const { score, ticks } = judgement.result;
  const accepted = (after: ScoreTable, kept: ScoreEntry): Submission => {
    const rank = after.entries.indexOf(kept) + 1 || null;
    return { ok: true, table: after, score, ...(ticks !== undefined && { ticks }), rank };
  };
  const entered = { name, ...(data !== undefined && { data }), ...judgement.result };
  const stops = table.entries.filter((other) => isSameName(other, entered) && isSameGame(other, entered));
  const standing = stops.find((other) => supersedes(table, other, entered));
  if (standing) return accepted(table, standing);

  const others = table.entries.filter((other) => !stops.includes(other));
  const original = findOriginal(engine, others, entered);
  if (original) {
    return { ok: false, reason: 'duplicate', message: `${describe(original.name)} has entered this very game` };
  }
  const ranked = rankedWith({ ...table, entries: others }, entered);
  if (!ranked.includes(entered)) return accepted(table, entered);
  const entries = makeRoom({ ...table, entries: ranked }, entered);
  if (typeof entries === 'string') return { ok: false, reason: 'too-large', message: entries };
  return accepted({ ...table, entries }, entered);
}

const isSameName = (a: ScoreEntry, b: ScoreEntry) => visibleText(a.name) === visibleText(b.name);

const isSameGame = (a: ScoreEntry, b: ScoreEntry) => continues(a.replay, b.replay) || continues(b.replay, a.replay);

/** Which of two stopping points of one game to keep. To play on past a race's goal does not undo the time. */
function supersedes(table: ScoreTable, stored: ScoreEntry, entry: ScoreEntry): boolean {
  if (table.rankBy === 'time') return compareEntries(table, stored, entry) <= 0;
  return stored.replay.result.over || continues(stored.replay, entry.replay);
}

/** The entries that the table keeps, once it is offered one more. */
function rankedWith(table: ScoreTable, entry: ScoreEntry): readonly ScoreEntry[] {
  const isRival = (other: ScoreEntry) => table.onePerName === true && isSameName(other, entry);
  const ahead = table.entries.filter((other) => compareEntries(table, other, entry) <= 0);
  if (ahead.some(isRival)) return table.entries;
  const behind = table.entries.filter((other) => compareEntries(table, other, entry) > 0 && !isRival(other));
  return [...ahead, entry, ...behind].slice(0, table.size);
}
