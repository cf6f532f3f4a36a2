// The bundle that measures today's ES modules. `--side LINE SIDE` serves one side of a race. `--line LINE` prints a
// row from one reading of each side in this process, which suits a test or a profiler but gives no figure to quote.
import assert from 'node:assert/strict';
import { row } from './markdown';
import type { Probe } from './measure/probes';
import { serve } from './measure/serve';
import { TABLES } from './tables';
import type { Line } from './tables/table';

function probeOf(line: Line, name: string): Probe {
  const side = line.sides[name];
  assert(typeof side === 'function', `"${line.name}" has no side "${name}" in this bundle`);
  return side();
}

function printOnce(line: Line): void {
  const figures: Record<string, number> = {};
  let answer: unknown;
  for (const name of Object.keys(line.sides)) {
    const probe = probeOf(line, name);
    figures[name] = probe.read();
    answer ??= probe.answer;
  }
  const ratioOf = (side: string, other: string) => figures[side] / figures[other];
  console.log(row(line.cells({ figures, answer, ratioOf })));
}

const [mode, lineName, sideName] = process.argv.slice(2);
const line = TABLES.flatMap(({ lines }) => lines).find(({ name }) => name === lineName);
assert(line, `There is no line "${lineName}"`);
if (mode === '--side') serve(probeOf(line, sideName));
else printOnce(line);
