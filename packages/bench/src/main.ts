// `npm run bench [-- NAME...]` prints the tables of docs/performance.md. Each line is measured in a process of its own.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { heading } from './markdown';
import { installPeers } from './peers';
import { type Line, TABLES, type Table } from './tables';

const LINES = TABLES.flatMap(({ lines }) => lines);

/** `past` stands for `past-0`, `past-1` and so on. */
const groupOf = ({ name }: Line) => name.replace(/-\d+$/, '');

function printLine(name: string): void {
  const line = LINES.find((each) => each.name === name);
  assert(line, `There is no line "${name}"`);
  console.log(line.measure());
}

function printTable({ columns, nodeFlags = [] }: Table, lines: readonly Line[]): void {
  console.log(heading(columns));
  for (const { name } of lines) {
    execFileSync(process.execPath, ['--expose-gc', ...nodeFlags, process.argv[1], '--line', name], {
      stdio: 'inherit',
      env: { ...process.env, NODE_ENV: 'production' },
    });
  }
}

function printTables(wanted: readonly string[]): void {
  const groups = new Set(LINES.map(groupOf));
  for (const name of wanted) assert(groups.has(name), `"${name}" is not one of ${[...groups].join(', ')}`);
  installPeers();
  console.log(`Node ${process.version} on ${cpus()[0].model}`);
  for (const table of TABLES) {
    const lines = table.lines.filter((line) => wanted.length === 0 || wanted.includes(groupOf(line)));
    if (lines.length > 0) printTable(table, lines);
  }
}

const args = process.argv.slice(2);
if (args[0] === '--line') printLine(args[1]);
else printTables(args);
