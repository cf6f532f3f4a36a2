// Stands in for Vitest's `describe` and `test`, which work only inside its workers. `expect` and `vi` are Vitest's own.
import { expect, vi } from 'vitest';

export interface Test {
  /** Unique in its file. */
  readonly name: string;
  readonly run: () => unknown;
}

export const testId = (file: string, name: string): string => `${file}#${name}`;

type Body = (...row: unknown[]) => unknown;
type Declare = (name: string, body: Body) => void;

function withEach(declare: Declare) {
  const each = (rows: readonly unknown[]) => (name: string, body: Body) => {
    const isTable = rows.every(Array.isArray);
    for (const [index, row] of rows.entries()) {
      declare(`${name} [${index}]`, () => (isTable ? body(...(row as unknown[])) : body(row)));
    }
  };
  return Object.assign(declare, { each });
}

/** Calls `load` with what a test file imports from Vitest, and returns the tests that it declares. */
export function collect(load: (vitest: object) => void): Test[] {
  const tests = new Map<string, Test>();
  const groups: string[] = [];

  const describe = withEach((name, body) => {
    groups.push(name);
    body();
    groups.pop();
  });
  const test = withEach((ownName, run) => {
    let name = [...groups, ownName].join(' > ');
    while (tests.has(name)) name += ' again';
    tests.set(name, { name, run });
  });

  load({ describe, test, expect, vi });
  return [...tests.values()];
}
