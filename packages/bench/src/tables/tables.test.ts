import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../../dev/src/workspace.mjs';
import { heading } from '../markdown';
import { select, TABLES } from '.';

const page = readFileSync(join(root, 'docs', 'performance.md'), 'utf8');

const linesOf = (names) => select(names).flatMap(({ lines }) => lines.map(({ name }) => name));

/** Of these the manual gives only the worst figure. */
const SUMMED_UP = ['past', 'within'];

test.each(TABLES.filter(({ name }) => !SUMMED_UP.includes(name)))(
  'the manual has the rows of the table $name, in order',
  ({ columns, lines }) => {
    const [, after = ''] = page.split(`${heading(columns)}\n`);
    const rows = after.split('\n\n')[0].split('\n');
    const result = { figures: new Proxy({}, { get: () => 1 }), answer: 1, ratioOf: () => 1 };
    const titles = lines.map((line) => line.cells(result)[0]);
    expect(rows.map((row) => row.slice('| '.length).split(' | ')[0])).toEqual(titles);
  },
);

test('a name picks one line, or a whole table', () => {
  expect(linesOf(['perft', 'programs'])).toEqual(['perft', 'exec']);
});

test('no two tables or lines have one name', () => {
  const names = [...TABLES.map(({ name }) => name), ...linesOf([])];
  expect(new Set(names).size).toBe(names.length);
});
