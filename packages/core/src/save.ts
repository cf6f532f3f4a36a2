import type { AnyEngine } from './contract';
import { canonicalJson, parseJson } from './json';
import { requireEngine } from './require';
import { hashText } from './sha256';
import { engineFor } from './versions';

/**
 * Saves a state, a replay or a leaderboard as canonical JSON: keys are sorted and there are no spaces, so equal values
 * give equal text. Load a state with {@link deserialize}.
 *
 * @param value - Plain JSON. Fields that are `undefined` are left out.
 * @returns The JSON text.
 * @throws {@link StepcadeError} `invalid-argument` for what JSON cannot store, such as `NaN` or a `Map`, and
 *   `too-large` past 64 MiB or 32 levels, which could not be loaded again.
 *
 * @example
 * ```ts
 * import { serialize } from 'stepcade/core';
 * import { tetromino } from 'stepcade/tetromino';
 *
 * console.log(serialize({ score: 10, lives: 3 })); // => {"lives":3,"score":10}
 * console.log(serialize(tetromino.init(42))); // => {…"engine":"tetromino"…}
 * ```
 *
 * @category Saves
 */
export function serialize(value: unknown): string {
  return canonicalJson(value);
}

/**
 * Loads a saved game, validates it, and migrates it if it is of an older format. A save of an earlier rules version is
 * loaded by {@link engineFor | that version's engine}. It cannot detect an edited score: only {@link verifyReplay} can.
 *
 * @param engine - The game that the save is of.
 * @param text - What {@link serialize} or `JSON.stringify` made of a state.
 * @returns A state that is safe to step.
 * @throws {@link StepcadeError} `invalid-json` or `invalid-state` for a damaged save, `unsupported` for one of another
 *   game or an unknown version, `too-large` past the default {@link limits}, and `invalid-argument` if `engine` is not
 *   one.
 *
 * @example
 * ```ts
 * import { deserialize, serialize } from 'stepcade/core';
 * import { tetromino } from 'stepcade/tetromino';
 *
 * const save = serialize(tetromino.init(42, { level: 3 })); // for a file, a database or localStorage
 * const state = deserialize(tetromino, save);
 * console.log(tetromino.view(state).level); // => 3
 * ```
 *
 * @category Saves
 */
export function deserialize<State>(
  engine: {
    /** Validates the parsed save, as {@link Engine.parseState} does. */
    parseState(input: unknown): State;
  },
  text: string,
): State {
  requireEngine(engine, 'parseState');
  const saved = parseJson(text);
  const versioned = engine as AnyEngine;
  const loader = versioned.earlier?.length ? engineFor(versioned, saved) : versioned;
  return loader.parseState(saved) as State;
}

/**
 * Hashes a state, as a checksum to detect a desync or a key for a cache. Two machines that agree on it hold the same
 * game. It covers the state's layout, so compare only hashes from the same release.
 *
 * @param state - A state, or any plain JSON. The order of its keys does not matter.
 * @returns The SHA-256 of its canonical text, as 64 hex digits.
 * @throws {@link StepcadeError} `invalid-argument` or `too-large`, as {@link serialize} does.
 *
 * @example
 * ```ts
 * import { hashState } from 'stepcade/core';
 * import { tetromino } from 'stepcade/tetromino';
 *
 * const hashOf = (seed: number) => hashState(tetromino.init(seed));
 * console.log(hashOf(42) === hashOf(42), hashOf(42) === hashOf(43)); // => true false
 * ```
 *
 * @category Saves
 */
export function hashState(state: unknown): string {
  return hashText(canonicalJson(state));
}
