import type { AnyEngine } from './contract';
import { describe, isFault, orFault, StepcadeError } from './error';
import { parseJson } from './json';
import { requireEngine } from './require';

/** An engine and all its earlier ones, newest first. */
export function versionsOf<E extends AnyEngine>(engine: E): E[] {
  const all = [engine, ...((engine.earlier ?? []) as E[]).flatMap(versionsOf)];
  return [...new Set(all)].sort((a, b) => b.rulesVersion - a.rulesVersion);
}

/**
 * Finds the engine for the rules version of a save or a replay. Loading, verifying and seeking do this by themselves;
 * you need it to draw an old game whose view has since changed.
 *
 * @param engine - The newest engine, with the others in its {@link Engine.earlier | earlier}.
 * @param document - A state, a save or a replay, as JSON text or parsed. One that names no `rulesVersion` is of the
 *   oldest.
 * @returns `engine`, or one of its earlier ones.
 * @throws {@link StepcadeError} `unsupported` if none has that version, and `invalid-json` or `too-large` for
 *   unreadable text.
 *
 * @example
 * ```ts
 * import { columns } from 'stepcade/columns';
 * import { engineFor, recordReplay } from 'stepcade/core';
 *
 * const replay = recordReplay(columns, { seed: 1, actions: [] });
 * const newer = { ...columns, rulesVersion: 2, earlier: [columns] };
 * console.log(engineFor(newer, replay).rulesVersion); // => 1
 * ```
 *
 * @category Saves
 */
export function engineFor<E extends AnyEngine>(engine: E, document: unknown): E {
  requireEngine(engine);
  return versionFor(engine, typeof document === 'string' ? parseJson(document) : document);
}

/** The same for a parsed document only, which keeps the JSON reader out of an engine's bundle. */
export function versionFor<E extends AnyEngine>(engine: E, document: unknown): E {
  const wanted = (document as { rulesVersion?: unknown } | null)?.rulesVersion;
  if (wanted === engine.rulesVersion) return engine;
  const versions = versionsOf(engine);
  if (wanted === undefined) return versions[versions.length - 1];
  const found = versions.find(({ rulesVersion }) => rulesVersion === wanted);
  if (found) return found;
  const known = versions.map(({ rulesVersion }) => rulesVersion).join(', ');
  const message = `It has rules version ${describe(wanted)}, but the engine has ${known}`;
  throw new StepcadeError('unsupported', message, 'rulesVersion');
}

/** Options with their defaults filled in, where none need be given. */
export const configOf = (engine: AnyEngine, options: unknown = {}): unknown => engine.parseConfig(options);

/** Options as one rules version reads them, or nothing if that version does not know them. */
export function configIn(engine: AnyEngine, options: unknown): unknown {
  const config = orFault(() => engine.parseConfig(options));
  return isFault(config) ? undefined : config;
}

/** Options as the newest version that knows them reads them. If none does, the engine says what is wrong. */
export function newestConfig(engine: AnyEngine, options: unknown): unknown {
  for (const version of versionsOf(engine)) {
    const config = configIn(version, options);
    if (config !== undefined) return config;
  }
  return engine.parseConfig(options);
}

/** The members whose first argument is a state or a save. */
const BY_STATE = [
  'step',
  'legalActions',
  'status',
  'view',
  'fingerprint',
  'parseState',
  'seats',
  'toMove',
  'winners',
] as const;

type Member = (state: unknown, more: unknown) => unknown;

/** An engine that hands each state of an earlier rules version to the engine of that version. */
export function playingEarlier(engine: AnyEngine): AnyEngine {
  const members: Record<string, Member> = {};
  for (const name of BY_STATE) {
    if (!engine[name]) continue;
    members[name] = (state, more) => {
      const rules = versionFor(engine, state);
      // An earlier version may have had no seats.
      return rules[name] ? (rules[name] as Member)(state, more) : [];
    };
  }
  return { ...engine, ...members };
}
