import type { StandardSchemaV1 } from '@standard-schema/spec';
import { describe, fail, isFault, orFault, StepcadeError } from '../error';
import { keySchema } from '../schema';
import { validate } from '../validate';
import { requireSame } from './lossless';

type Saved = Record<string, unknown>;

interface SaveFormat {
  readonly id: string;
  readonly rulesVersion: number;
  readonly migrations: readonly ((saved: Saved) => Saved)[];
  /** For the game's own fields. */
  readonly schema: StandardSchemaV1<unknown, object>;
  parseConfig(input: unknown): unknown;
}

/** Brings a save up to date, checks its shape, and returns its parts. */
export function readSave(input: unknown, { id, rulesVersion, migrations, schema, parseConfig }: SaveFormat) {
  invariant(typeof input === 'object' && input !== null, '', `expected a saved game, got ${describe(input)}`);
  const format = checkOrigin(input as Saved, id, rulesVersion, migrations.length + 1);
  const saved = migrations.slice(format - 1).reduce((older, migrate) => migrate(older), input as Saved);
  const key = validate(keySchema, saved.key, 'invalid-state', 'key');
  const own = validate(schema, ownFields(saved), 'invalid-state');
  requireSame(ownFields(saved), own, 'state');
  return { key, own, config: readConfig(parseConfig, saved.config) };
}

/** A state or a save without the kit's own fields. */
export function ownFields(state: object): object {
  const {
    engine: _engine,
    format: _format,
    rulesVersion: _version,
    config: _config,
    key: _key,
    ...own
  } = state as Saved;
  return own;
}

/** Checks that a save is one that this engine can read, and returns its format. */
function checkOrigin(saved: Saved, id: string, rulesVersion: number, latestFormat: number): number {
  const { engine, format } = saved;
  invariant(typeof engine === 'string', 'engine', `expected "${id}", got ${describe(engine)}`);
  if (engine !== id) {
    throw new StepcadeError('unsupported', `This is a save of ${describe(engine)}, not of "${id}"`, 'engine');
  }
  if (saved.rulesVersion !== undefined && saved.rulesVersion !== rulesVersion) {
    const message = `This save has rules version ${describe(saved.rulesVersion)}, but the engine has ${rulesVersion}`;
    throw new StepcadeError('unsupported', message, 'rulesVersion');
  }
  const isVersion = typeof format === 'number' && Number.isInteger(format) && format >= 1;
  invariant(isVersion, 'format', `expected a format version, got ${describe(format)}`);
  if (format > latestFormat) {
    throw new StepcadeError('unsupported', `This save has format ${format}, which needs a later Stepcade`, 'format');
  }
  return format;
}

function readConfig(parseConfig: SaveFormat['parseConfig'], config: unknown): unknown {
  const read = orFault(() => parseConfig(config ?? null));
  return isFault(read) ? fail('invalid-state', read.path ? `config.${read.path}` : 'config', read.message) : read;
}

/**
 * Asserts something that is true in every real game, to reject a damaged save. Call it in {@link Definition.check}.
 *
 * @param holds - The condition.
 * @param path - The path of the field to blame.
 * @param problem - What is wrong with that field if the condition is false.
 * @throws {@link core.StepcadeError} `invalid-state`, unless `holds`.
 *
 * @example
 * ```ts
 * import { invariant } from 'stepcade/kit';
 *
 * const save = { health: 12, maxHealth: 10 };
 * try {
 *   invariant(save.health <= save.maxHealth, 'health', 'it is above maxHealth');
 * } catch (error) {
 *   console.log(`${error}`); // => StepcadeError: Invalid state at health: it is above maxHealth
 * }
 * ```
 *
 * @category Validation
 */
export function invariant(holds: boolean, path: string, problem: string): asserts holds {
  if (!holds) fail('invalid-state', path, problem);
}
