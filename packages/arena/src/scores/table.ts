import {
  type AnyEngine,
  type ConfigOf,
  type Json,
  type Replay,
  type ScheduleOf,
  type Seed,
  StepcadeError,
  validate,
} from '@stepcade/core';
import { describe, requireEngine, scheduleOf } from '@stepcade/core/internal';
import { checkRules, requireFields, type ScoreRules } from './rules';
import { optionsSchema } from './schemas';

/**
 * One high score, with the replay that proves it.
 *
 * @category Leaderboards
 */
export interface ScoreEntry {
  /** The player's name. */
  readonly name: string;
  /** The verified score. */
  readonly score: number;
  /** How long the game took, at 60 ticks a second. Only a table that ranks by time has it. */
  readonly ticks?: number;
  /** True if the game stops before its end, in a table that ranks finished games first. */
  readonly unfinished?: true;
  /** Whatever you submitted with it, such as a user id or a date. */
  readonly data?: Json;
  /** The version of the rules that it was played under. */
  readonly rulesVersion: number;
  /** The game itself, to watch or to verify again. */
  readonly replay: Replay;
}

/**
 * A leaderboard: the high scores of one game under one set of options, as plain JSON. Make it with
 * {@link createScoreTable}, add to it with {@link submitScore}, store it with {@link core.serialize | serialize}, and
 * load it with {@link parseScoreTable}. To remove an entry, filter `entries`.
 *
 * @category Leaderboards
 */
export interface ScoreTable extends ScoreRules {
  /** The version of this document's layout: 1. */
  readonly format: number;
  /** The leaderboard's title. */
  readonly name: string;
  /** The game's id. */
  readonly engine: string;
  /** The version of the rules that it was made under, and that every entry must have. A table without one takes any. */
  readonly rulesVersion?: number;
  /** The options that every entry was played with, defaults filled in. */
  readonly config: unknown;
  /** The seed that every entry played, or null if each may choose its own. */
  readonly seed: Seed | null;
  /** The most entries that it keeps. */
  readonly size: number;
  /** True if it was made with a `schedule` other than the engine's, which must then be passed again. */
  readonly ownSchedule?: boolean;
  /** True if unfinished games rank below all finished ones, as they do unless the engine has `scoreNeverFalls`. */
  readonly finishedFirst?: boolean;
  /** The high scores, best first. Of equal results, the earlier stays ahead. */
  readonly entries: readonly ScoreEntry[];
}

/**
 * Makes an empty leaderboard (high-score table). For a daily challenge, make one a day with a seed of its own.
 *
 * @param engine - The game.
 * @param options - The table's name and size, the game that players must play, and any {@link ScoreRules}.
 * @returns A table with no entries, for {@link submitScore}.
 * @throws {@link core.StepcadeError} `invalid-option` for a bad `config`, and `invalid-argument` for any other bad
 *   option, such as a `goal` that names no field of a new game's view.
 * @see [Leaderboards](../../../../docs/leaderboards.md)
 *
 * @example A daily leaderboard
 * ```ts
 * import { createScoreTable } from 'stepcade/arena';
 * import { columns } from 'stepcade/columns';
 *
 * const daily = createScoreTable(columns, { name: 'Daily', seed: '2030-01-31', finishedOnly: true, onePerName: true });
 * console.log(daily.size, daily.entries); // => 10 []
 * ```
 *
 * @example A 40-line sprint, ranked by time
 * ```ts
 * import { createScoreTable } from 'stepcade/arena';
 * import { tetromino } from 'stepcade/tetromino';
 *
 * const sprint = createScoreTable(tetromino, {
 *   name: 'Sprint',
 *   seed: null,
 *   config: { preset: 'guideline', goal: { lines: 40 } },
 *   goal: { goalMet: true },
 *   rankBy: 'time',
 * });
 * console.log(sprint.rankBy); // => time
 * ```
 *
 * @category Leaderboards
 */
export function createScoreTable<E extends AnyEngine>(
  engine: E,
  options: ScoreRules & {
    /** The leaderboard's title: 1 to 64 characters, not blank, and with no control characters. */
    readonly name: string;
    /** The seed that players must play. With null, each may pick one that suits them. */
    readonly seed: Seed | null;
    /** The options that players must play with. Those left out must be at their defaults. */
    readonly config?: ConfigOf<E>;
    /**
     * The most entries that it keeps: 1 to 1,000.
     * @defaultValue `10`
     */
    readonly size?: number;
    /**
     * What the host does in every game. A function cannot be stored, so pass it again to {@link submitScore} and
     * {@link parseScoreTable}.
     * @defaultValue The engine's own {@link core.Engine.schedule | schedule}
     */
    readonly schedule?: ScheduleOf<E>;
  },
): ScoreTable {
  requireEngine(engine);
  const { name, seed, config, size, schedule, ...given } = validate(optionsSchema, options, 'invalid-argument');
  const ownSchedule = schedule !== undefined && options.schedule !== scheduleOf(engine);
  const parsed = engine.parseConfig(config);
  const rules = checkRules(engine, given);
  if (rules.goal)
    requireFields(rules.goal, engine.view(engine.init(seed ?? 0, parsed), engine.schedule?.player), 'goal');
  const finishedFirst = !engine.scoreNeverFalls && rules.rankBy !== 'time';
  return {
    format: 1,
    name,
    engine: engine.id,
    rulesVersion: engine.rulesVersion,
    config: parsed,
    seed,
    size,
    ...rules,
    ...(ownSchedule && { ownSchedule }),
    ...(finishedFirst && { finishedFirst }),
    entries: [],
  };
}

export function requireGame(table: Pick<ScoreTable, 'engine'>, id: string): void {
  if (table?.engine === id) return;
  const message =
    table?.engine === undefined
      ? `Expected a table from createScoreTable or parseScoreTable, got ${describe(table)}`
      : `This is a table for ${describe(table.engine)}, not for "${id}"`;
  throw new StepcadeError('unsupported', message, 'engine');
}
