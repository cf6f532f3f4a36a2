// Checks for the options that fast-check would reject in its own words, or would take to mean that no game is tried.
import { describe } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';

/** Digits from an environment variable count too. */
export function requireCount(count: number | undefined, name: string): void {
  if (Number(count ?? 0) >= 0) return;
  fail('invalid-argument', name, `expected a number from 0 up, got ${describe(count)}`);
}

export function requireChoice(choice: Iterable<unknown> | { generate: unknown }, name: string): void {
  if ('generate' in choice || Array.from(choice).length > 0) return;
  fail('invalid-argument', name, `expected a list of at least one, or an arbitrary, got ${describe(choice)}`);
}
