// A game's options as the few `--set` flags that give them.
import type { AnyEngine } from '@stepcade/core';
import { isFault, isRecord, orFault } from '@stepcade/core/internal';

type Change = readonly [name: string, value: unknown];

function changesFrom(usual: unknown, value: unknown, path: readonly string[] = []): Change[] {
  if (JSON.stringify(usual) === JSON.stringify(value)) return [];
  if (!isRecord(usual) || !isRecord(value)) return [[path.join('.'), value]];
  return Object.entries(value).flatMap(([key, inner]) => changesFrom(usual[key], inner, [...path, key]));
}

/** What differs from the defaults. Where one option brings others with it, as a preset does, those are left out. */
export function changedOptions(engine: AnyEngine, config: unknown): Change[] {
  const changes = changesFrom(engine.parseConfig({}), config);
  const rest = ([name, value]: Change) => {
    const alone = orFault(() => engine.parseConfig({ [name]: value }));
    return isFault(alone) ? changes : changesFrom(alone, config);
  };
  return changes
    .map((change) => [change, ...rest(change)])
    .reduce((shortest, other) => (other.length < shortest.length ? other : shortest), changes);
}

/** A seed or a maze may be of any length. `--json` gives them whole. */
const LONGEST_VALUE = 64;

export function brief(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

export const formatOptions = (changes: readonly Change[]): string =>
  changes.map(([name, value]) => `${name}=${brief(value)}`).join(' ');
