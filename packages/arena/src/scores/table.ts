import { type Json, type Replay, type Schedule, type Seed, StepcadeError, validate } from '@stepcade/core';
import { describe, scheduleOf } from '@stepcade/core/internal';
import { checkRules, type ScoreRules } from './rules';
import { optionsSchema } from './schemas';

/** One score, with the replay that proves it. */
export interface ScoreEntry {
  readonly name: string;
  readonly score: number;
  /** How long the game took, at 60 ticks a second. Only a table that ranks by time has it. */
  readonly ticks?: number;
  /** Whatever the host entered with it, such as a user id or a date. */
  readonly data?: Json;
  /** The version of the rules that it was played under. */
  readonly rulesVersion: number;
  readonly replay: Replay;
}

/** A leaderboard: a named high-score list for one game and one set of options, as plain JSON. Store it with `serialize`. */
export interface ScoreTable extends ScoreRules {
  /** The version of this document's layout. */
  readonly format: number;
  readonly name: string;
  /** The game's id. */
  readonly engine: string;
  /** The options that every entry was played with. */
  readonly config: unknown;
  /** The game that every entry played, or null if each may choose its own. */
  readonly seed: Seed | null;
  /** How many entries it keeps. */
  readonly size: number;
  /** Whether it was made with a `schedule` other than the engine's. */
  readonly ownSchedule?: boolean;
  /** Best first. Of equal results, the earlier stays ahead. */
  readonly entries: readonly ScoreEntry[];
}

/**
 * Makes an empty leaderboard, with any of the {@link ScoreRules}.
 *
 * @param engine - The game.
 * @param options - What the table is called, and what it takes.
 * @throws `invalid-option` for a bad `config`, and `invalid-argument` for anything else that is wrong.
 *
 * @example
 * ```ts
 * import { createScoreTable } from 'stepcade/arena';
 * import { columns } from 'stepcade/columns';
 *
 * const table = createScoreTable(columns, { name: 'Daily', seed: '2030-01-31', finishedOnly: true, onePerName: true });
 * console.log(table.size, table.entries.length); // 10 0
 * ```
 */
export function createScoreTable<Config, State = unknown, Action = unknown>(
  engine: {
    readonly id: string;
    readonly schedule?: Schedule<State, Action>;
    parseConfig(input: unknown): Config;
    parseAction?(input: unknown): Action;
  },
  options: ScoreRules & {
    /** 1 to 64 characters. */
    readonly name: string;
    /** The game that entrants must play. With null, each may pick one that suits them. */
    readonly seed: Seed | null;
    /** The options that entrants must play with. The game's defaults by default. */
    readonly config?: NoInfer<Config>;
    /** How many entries it keeps, from 1 to 1,000. 10 by default. */
    readonly size?: number;
    /**
     * What the host does in every game; the engine's own schedule by default. A function cannot be stored, so give it
     * again to {@link submitScore} and {@link parseScoreTable}.
     */
    readonly schedule?: NoInfer<Schedule<State, Action>>;
  },
): ScoreTable {
  const { name, seed, config, size, schedule, ...given } = validate(optionsSchema, options, 'invalid-argument');
  const ownSchedule = schedule !== undefined && options.schedule !== scheduleOf(engine);
  return {
    format: 1,
    name,
    engine: engine.id,
    config: engine.parseConfig(config),
    seed,
    size,
    ...checkRules(engine, given),
    ...(ownSchedule && { ownSchedule }),
    entries: [],
  };
}

export function requireGame(table: Pick<ScoreTable, 'engine'>, id: string): void {
  if (table?.engine === id) return;
  throw new StepcadeError('unsupported', `This is a table for ${describe(table?.engine)}, not for "${id}"`, 'engine');
}
