import { type Engine, type Json, type Limits, type Refusal, type Schedule, validate } from '@stepcade/core';
import { describe, requireEngine } from '@stepcade/core/internal';
import { findOriginal } from './duplicates';
import { judge, scheduleFor } from './judge';
import { makeRoom } from './room';
import { compareEntries } from './rules';
import { dataSchema, nameSchema } from './schemas';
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
      /** The table to store. If `rank` is null, it is the one that was passed in. */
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
 * @param engine - The table's game.
 * @param table - The leaderboard. It is not changed.
 * @param entry - The player's name and replay.
 * @returns The new table and the entry's rank, or why it was rejected. A replay that would leave the table too large to
 *   load is rejected as `too-large`.
 * @throws {@link core.StepcadeError} `invalid-argument` for a bad `name`, `data`, `limits` or `schedule`, and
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
export function submitScore<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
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
    readonly schedule?: NoInfer<Schedule<State, Action>>;
  },
): Submission {
  requireEngine(engine);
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
