import {
  type Engine,
  hashState,
  type Limits,
  type Refusal,
  type Replay,
  type Seed,
  StepcadeError,
  serialize,
  validate,
  verifyReplay,
} from '@stepcade/core';
import {
  describe,
  integer,
  list,
  newestConfig,
  object,
  parseJson,
  printable,
  safeInteger,
  scheduleOf,
  seedSchema,
  text,
} from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';

/** One score, with the replay that proves it. */
export interface ScoreEntry {
  readonly name: string;
  readonly score: number;
  /** The version of the rules that it was played under. */
  readonly rulesVersion: number;
  readonly replay: Replay;
}

/** A named high-score list for one game and one set of options, as plain JSON. Store it with `serialize`. */
export interface ScoreTable {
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
  /** Best first. Of equal scores, the earlier stays ahead. */
  readonly entries: readonly ScoreEntry[];
}

/** What came of a submission. `rank` counts from 1, and is null for a true score that is too low for the table. */
export type Submission =
  | { readonly ok: true; readonly table: ScoreTable; readonly score: number; readonly rank: number | null }
  | Refusal
  | { readonly ok: false; readonly reason: 'duplicate'; readonly message: string };

const nameSchema = v.pipe(
  text(1, 64),
  v.check(
    (name) => printable(name) === name && name.trim() !== '',
    'a name that is not blank and has no control characters',
  ),
);
const LARGEST = 1000;
const sizeSchema = integer(1, LARGEST);

const optionsSchema = object({
  name: nameSchema,
  seed: v.nullable(seedSchema),
  config: v.optional(v.unknown(), {}),
  size: v.optional(sizeSchema, 10),
});

const entrySchema = object({
  name: nameSchema,
  score: v.number('a number'),
  rulesVersion: safeInteger(),
  replay: v.unknown(),
});

const tableSchema = object({
  format: v.literal(1),
  name: nameSchema,
  engine: v.string('text'),
  config: v.unknown(),
  seed: v.nullable(seedSchema),
  size: sizeSchema,
  entries: list(entrySchema, 0, LARGEST),
});

/**
 * Makes an empty table that keeps `size` scores: 10 by default, and at most 1,000.
 * `seed` is the game that entrants must play. With null, each may pick one that suits them.
 */
export function createScoreTable<Config>(
  engine: { readonly id: string; parseConfig(input: unknown): Config },
  options: {
    readonly name: string;
    readonly seed: Seed | null;
    readonly config?: NoInfer<Config>;
    readonly size?: number;
  },
): ScoreTable {
  const { name, seed, config, size } = validate(optionsSchema, options, 'invalid-argument');
  return { format: 1, name, engine: engine.id, config: engine.parseConfig(config), seed, size, entries: [] };
}

function requireGame(table: ScoreTable, id: string): void {
  if (table?.engine === id) return;
  throw new StepcadeError('unsupported', `This is a table for ${describe(table?.engine)}, not for "${id}"`, 'engine');
}

function verifyFor<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  table: ScoreTable,
  replay: unknown,
  limits?: Partial<Limits>,
) {
  const demands = {
    seed: table.seed ?? undefined,
    config: table.config as Config,
    schedule: scheduleOf(engine),
    limits,
  };
  return verifyReplay(engine, replay, demands);
}

/**
 * Verifies a replay (text or parsed) against a table's seed and options, and returns a new table with its score.
 * It never throws on a bad replay, only on a bad name. `limits` are the verifier's.
 */
export function submitScore<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  table: ScoreTable,
  entry: { readonly name: string; readonly replay: unknown; readonly limits?: Partial<Limits> },
): Submission {
  const name = validate(nameSchema, entry?.name, 'invalid-argument', 'name');
  requireGame(table, engine.id);
  const verdict = verifyFor(engine, table, entry.replay, entry.limits);
  if (!verdict.ok) return verdict;
  const { score, replay } = verdict;

  const play = ({ seed, actions }: Replay) => hashState([`${seed}`, actions]);
  const twin = table.entries.find((other) => other.score === score && play(other.replay) === play(replay));
  if (twin) return { ok: false, reason: 'duplicate', message: `${describe(twin.name)} has entered this very game` };

  const ahead = table.entries.filter((other) => other.score >= score).length;
  if (ahead >= table.size) return { ok: true, table, score, rank: null };
  const entries = [...table.entries];
  entries.splice(ahead, 0, { name, score, rulesVersion: replay.rulesVersion, replay });
  const next = { ...table, entries: entries.slice(0, table.size) };
  try {
    parseJson(serialize(next));
  } catch (error) {
    if (!(error instanceof StepcadeError)) throw error;
    return { ok: false, reason: 'too-large', message: 'With this replay the table would be too large to load again' };
  }
  return { ok: true, table: next, score, rank: ahead + 1 };
}

/**
 * Loads a table from text or a parsed value, and verifies every entry's replay by the rules of its version. Entries
 * were held to a limit of work as they came in, and are not again: give this only tables that you stored.
 */
export function parseScoreTable<Config, State, Action, Event, View>(
  engine: Engine<Config, State, Action, Event, View>,
  input: unknown,
): ScoreTable {
  const document = typeof input === 'string' ? parseJson(input) : input;
  const saved = validate(tableSchema, document, 'invalid-file') as ScoreTable;
  requireGame(saved, engine.id);
  const table = { ...saved, config: newestConfig(engine, saved.config ?? null) };
  if (table.entries.length > table.size) fail('invalid-file', 'entries', `there are more than ${table.size}`);
  const entries = table.entries.map((entry, index) => {
    const failEntry = (problem: string) => fail('invalid-file', `entries[${index}]`, problem);
    const verdict = verifyFor(engine, table, entry.replay, { work: Infinity });
    if (!verdict.ok) return failEntry(verdict.message);
    if (verdict.score !== entry.score) failEntry(`it claims ${entry.score}, but its replay scores ${verdict.score}`);
    if (verdict.replay.rulesVersion !== entry.rulesVersion) failEntry('its replay has another rules version');
    if (index > 0 && entry.score > table.entries[index - 1].score) failEntry('it is out of order');
    return { ...entry, replay: verdict.replay };
  });
  return { ...table, entries };
}
