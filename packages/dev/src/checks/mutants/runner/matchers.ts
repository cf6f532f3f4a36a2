import { expect } from 'vitest';

const printed = (value: string | string[]): string =>
  typeof value === 'string' ? `"${value}"` : `[\n${value.map((line) => `  "${line}",\n`).join('')}]`;

/** Vitest's own matcher needs a worker too. Our inline snapshots are all of a text or a list of them. */
function toMatchInlineSnapshot(value: string | string[], snapshot: string) {
  const indent = /^\n( *)/.exec(snapshot)?.[1] ?? '';
  const expected = snapshot.replaceAll(`\n${indent}`, '\n').trim();
  return { pass: printed(value) === expected, message: () => `expected ${expected}, got ${printed(value)}` };
}

/** Lets Vitest's `expect` work outside a worker. */
export function prepareExpect(): void {
  expect.setState({ testPath: '' }); // custom matchers are told it, and Vitest would ask its worker
  expect.extend({ toMatchInlineSnapshot });
}
