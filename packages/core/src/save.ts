import type { AnyEngine } from './contract';
import { describe, fail } from './error';
import { canonicalJson, parseJson } from './json';
import { hashText } from './sha256';
import { engineFor } from './versions';

/**
 * Writes a state, a replay or a score table as canonical JSON: sorted keys and no spaces.
 * It refuses to write what is too large to be read back.
 */
export function serialize(value: unknown): string {
  return canonicalJson(value);
}

/**
 * Loads a save, whether `serialize` or `JSON.stringify` wrote it, and checks its shape and its invariants.
 * One of an earlier rules version is loaded by the engine that {@link engineFor} gives for it.
 */
export function deserialize<State>(engine: { parseState(input: unknown): State }, text: string): State {
  if (typeof engine?.parseState !== 'function')
    fail('invalid-argument', 'engine', `expected an engine, got ${describe(engine)}`);
  const saved = parseJson(text);
  const versioned = engine as AnyEngine;
  const loader = versioned.earlier?.length ? engineFor(versioned, saved) : versioned;
  return loader.parseState(saved) as State;
}

/** The SHA-256 of a state's canonical text, as 64 hex digits. Two machines that agree on it hold the same game. */
export function hashState(state: unknown): string {
  return hashText(canonicalJson(state));
}
