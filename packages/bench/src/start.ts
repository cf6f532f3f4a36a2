// `npm run bench [-- NAME...]` prints the tables of docs/performance.md, or the tables and lines that are named.
import { cpus } from 'node:os';
import { bundleBenchmark } from './bundle';
import { heading, row } from './markdown';
import { type Program, race } from './measure/race';
import { installPeers } from './peers/install';
import { select, TABLES } from './tables';
import type { Line, Table } from './tables/table';

const NAMES = TABLES.flatMap((table) => [table, ...table.lines]).map(({ name }) => name);
const LIST = TABLES.map(({ name, lines }) => `${name}: ${lines.map((line) => line.name).join(' ')}`).join('\n');

function programsOf(line: Line, benchmark: string): Record<string, Program> {
  return Object.fromEntries(Object.keys(line.sides).map((name) => [name, [benchmark, '--side', line.name, name]]));
}

async function printTables(tables: readonly Table[]): Promise<void> {
  if (tables.some(({ needsPeers }) => needsPeers)) installPeers();
  const benchmark = bundleBenchmark();
  // All that must be built is built now, so that its messages do not land in a table.
  const programs = tables.map(({ lines }) => lines.map((line) => programsOf(line, benchmark)));
  console.log(`Measured with Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0]?.model.trim()}.`);
  for (const [at, { columns, lines, plan }] of tables.entries()) {
    console.log(heading(columns));
    for (const [index, line] of lines.entries()) console.log(row(line.cells(await race(programs[at][index], plan))));
  }
}

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !NAMES.includes(name));
if (unknown === undefined) {
  await printTables(select(wanted));
} else if (unknown === 'list') {
  console.log(LIST);
} else {
  console.error(`There is no table or line "${unknown}". These are the tables, each with its lines:\n${LIST}`);
  process.exitCode = 1;
}
