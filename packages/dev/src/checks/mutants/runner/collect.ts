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

const printed = (value: string | string[]): string =>
  typeof value === 'string' ? `"${value}"` : `[\n${value.map((line) => `  "${line}",\n`).join('')}]`;

/** Vitest's own matcher needs a worker too. Our inline snapshots are all of a text or a list of them. */
function toMatchInlineSnapshot(value: string | string[], snapshot: string) {
  const indent = /^\n( *)/.exec(snapshot)?.[1] ?? '';
  const expected = snapshot.replaceAll(`\n${indent}`, '\n').trim();
  return { pass: printed(value) === expected, message: () => `expected ${expected}, got ${printed(value)}` };
}

// Custom matchers are told the test's path, which Vitest would ask its worker for.
expect.setState({ testPath: '' });
expect.extend({ toMatchInlineSnapshot });
