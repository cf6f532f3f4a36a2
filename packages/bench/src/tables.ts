import assert from 'node:assert/strict';
import { figure, ratio, row } from './markdown';
import { type Runner, type Runners, race } from './measure';
import { cascades } from './races/columns';
import { type EverydayGame, everyday } from './races/everyday';
import { commands } from './races/fantasy-land';
import { growth, heapAtEnd } from './races/growth';
import { paths, ticks } from './races/maze';
import { pastLimits, type Reading } from './races/past-limits';
import { rollbacks } from './races/rollback';
import { inputs, nodes, pieces } from './races/tetromino';
import { withinLimits } from './races/within-limits';

export interface Line {
  readonly name: string;
  /** Returns its rows of the table. */
  measure(): string;
}

export interface Table {
  readonly columns: readonly string[];
  readonly nodeFlags?: readonly string[];
  readonly lines: readonly Line[];
}

/** How the names of our own runners begin. The rest of a name says what is special about it. */
const OURS = 'stepcade';

/** A row for each of our runners against each of the others. */
function against(work: string, runners: Runners): string {
  const rates = Object.entries(race(runners));
  const ours = rates.filter(([name]) => name.startsWith(OURS));
  const peers = rates.filter(([name]) => !name.startsWith(OURS));
  const rows: string[] = [];
  for (const [name, rate] of ours) {
    const title = work + name.slice(OURS.length);
    for (const [peer, theirs] of peers) rows.push(row(title, figure(rate), peer, figure(theirs), ratio(rate / theirs)));
  }
  return rows.join('\n');
}

function everydayRow({ name, prepare }: EverydayGame): string {
  const { runners, bytes } = prepare();
  const { decisions, verified, saved, loaded } = race(runners);
  const figures = [decisions, verified, 1e6 / saved, 1e6 / loaded, bytes].map(figure);
  return row(name, ...figures);
}

function growthRow(work: string, atScale: (scale: number) => Runner): string {
  const { small, large } = race({ small: atScale(1), large: atScale(10) });
  return row(work, ratio(small / large));
}

function memoryRow(): string {
  const small = heapAtEnd(10_000);
  const large = heapAtEnd(100_000);
  return row('Game length, 10,000 pieces, in heap', ratio(large / small));
}

function rollbackRow(depth: number): string {
  const { frames } = race({ frames: rollbacks(depth) });
  return row(depth, figure(1000 / frames));
}

function pastLimitRow(input: string, prepare: () => Reading): string {
  const read = prepare();
  const start = performance.now();
  const refusal = read();
  assert(refusal, `${input} was not refused`);
  return row(input, `\`${refusal}\``, Math.ceil(performance.now() - start));
}

function withinLimitsRow(input: string, prepare: () => Runner): string {
  const { longest } = race({ longest: prepare() });
  return row(input, figure(1 / longest));
}

/** A line for each case, named `GROUP-0` and so on. */
function numbered<Case>(
  group: string,
  cases: Record<string, Case>,
  rowOf: (title: string, one: Case) => string,
): Line[] {
  return Object.entries(cases).map(([title, one], index) => ({
    name: `${group}-${index}`,
    measure: () => rowOf(title, one),
  }));
}

export const TABLES: readonly Table[] = [
  {
    columns: ['Work', 'Stepcade, a second', 'Against', 'Its rate', 'Ratio'],
    lines: [
      { name: 'inputs', measure: () => against('Tetromino inputs', inputs()) },
      { name: 'pieces', measure: () => against('Tetromino pieces', pieces()) },
      { name: 'perft', measure: () => against('Perft nodes', nodes()) },
      { name: 'cascades', measure: () => against('Cascades', cascades()) },
      { name: 'ticks', measure: () => against('Maze ticks', ticks()) },
      { name: 'paths', measure: () => against('Shortest paths', paths()) },
      { name: 'commands', measure: () => against('Fantasy Land commands', commands()) },
    ],
  },
  {
    columns: ['Game', 'Bot decisions a second', 'Replays verified a second', 'Save, µs', 'Load, µs', 'Bytes a save'],
    lines: everyday.map((game) => ({ name: game.name, measure: () => everydayRow(game) })),
  },
  {
    columns: ['Ticks rolled back', 'Milliseconds a frame'],
    lines: [{ name: 'rollback', measure: () => rollbackRow(8) }],
  },
  {
    columns: ['At ten times the', 'The cost is'],
    lines: [...numbered('growth', growth, growthRow), { name: 'memory', measure: memoryRow }],
  },
  {
    columns: ['Past a limit', 'Refused as', 'Milliseconds'],
    nodeFlags: ['--max-old-space-size=256'],
    lines: numbered('past', pastLimits, pastLimitRow),
  },
  {
    columns: ['Within the limits', 'Seconds to verify'],
    lines: numbered('within', withinLimits, withinLimitsRow),
  },
];
