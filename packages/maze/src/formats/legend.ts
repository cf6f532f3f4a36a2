// What the legends of text layouts and of Tiled maps have in common.
import { describe, isContainer } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { ANY_MARK, MARKS } from './marks';

/** A legend's entries. A `Map` has none of its own, and must not pass for an empty legend. */
export function entriesOf(legend: unknown): [string, unknown][] {
  if (!isContainer(legend)) {
    fail('invalid-argument', 'legend', `expected an object, got ${describe(legend)}`);
  }
  if (Symbol.toStringTag in legend) fail('invalid-argument', 'legend', 'expected a plain object, not a Map or its kin');
  return Object.entries(legend);
}

export function failEntry(key: string, problem: string): never {
  const path = /^\w{1,40}$/.test(key) ? `legend.${key}` : `legend[${describe(key)}]`;
  return fail('invalid-argument', path, problem);
}

/** Adds an entry to `marks` as `name`, which is its key in a standard spelling. */
export function addMark<Name>(marks: Map<Name, string>, name: Name, [key, mark]: [string, unknown]): void {
  if (typeof mark !== 'string' || mark.length !== 1 || !MARKS.includes(mark)) {
    failEntry(key, `expected ${ANY_MARK}, got ${describe(mark)}`);
  }
  const earlier = marks.get(name) ?? mark;
  if (earlier !== mark) failEntry(key, `another spelling of this key already means ${describe(earlier)}`);
  marks.set(name, mark);
}
