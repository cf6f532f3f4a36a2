// `npm run bench [-- NAME...]` prints the tables of docs/performance.md. Each line is measured in a process of its own.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { race } from './measure.mjs';
import { installPeers } from './peers.mjs';
import { cascades } from './races/columns.mjs';
import { everyday } from './races/everyday.mjs';
import { commands } from './races/fantasy-land.mjs';
import { growth, heapAtEnd } from './races/growth.mjs';
import { pastLimits, withinLimits } from './races/limits.mjs';
import { paths, ticks } from './races/maze.mjs';
import { inputs, nodes, pieces } from './races/tetromino.mjs';

const figure = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: value < 10 ? 2 : 3 });
const row = (...cells) => `| ${cells.join(' | ')} |`;
const heading = (...cells) => `\n${row(...cells)}\n${row(...cells.map(() => '---'))}`;

const against = (work, prepare) => () => {
  const rates = Object.entries(race(prepare()));
  const [ours, peers] = [true, false].map((isOurs) => rates.filter(([name]) => name.startsWith('stepcade') === isOurs));
  return ours
    .flatMap(([name, rate]) =>
      peers.map(([peer, theirs]) =>
        row(work + name.slice('stepcade'.length), figure(rate), peer, figure(theirs), `${figure(rate / theirs)}×`),
      ),
    )
    .join('\n');
};

/** A line for each case, named `NAME-0` and so on. */
const numbered = (name, cases, line) =>
  Object.fromEntries(Object.entries(cases).map((entry, index) => [`${name}-${index}`, () => line(...entry)]));

const TABLES = [
  {
    heading: heading('Work', 'Stepcade, a second', 'Against', 'Its rate', 'Ratio'),
    lines: {
      inputs: against('Tetromino inputs', inputs),
      pieces: against('Tetromino pieces', pieces),
      perft: against('Perft nodes', nodes),
      cascades: against('Cascades', cascades),
      ticks: against('Maze ticks', ticks),
      paths: against('Shortest paths', paths),
      commands: against('Fantasy Land commands', commands),
    },
  },
  {
    heading: heading(
      'Game',
      'Bot decisions a second',
      'Replays verified a second',
      'Save, µs',
      'Load, µs',
      'Bytes a save',
    ),
    lines: Object.fromEntries(
      everyday.map(({ name, prepare }) => [
        name,
        () => {
          const { runners, bytes } = prepare();
          const { decisions, verified, saved, loaded } = race(runners);
          return row(name, ...[decisions, verified, 1e6 / saved, 1e6 / loaded, bytes].map(figure));
        },
      ]),
    ),
  },
  {
    heading: heading('At ten times the', 'The cost is'),
    lines: {
      ...numbered('growth', growth, (work, at) => {
        const { small, large } = race({ small: at(1), large: at(10) });
        return row(work, `${figure(small / large)}×`);
      }),
      memory: () =>
        row('Game length, 10,000 pieces, in heap', `${figure(1 / (heapAtEnd(10_000) / heapAtEnd(100_000)))}×`),
    },
  },
  {
    heading: heading('Past a limit', 'Refused as', 'Milliseconds'),
    flags: ['--max-old-space-size=256'],
    lines: numbered('past', pastLimits, (input, prepare) => {
      const read = prepare();
      const start = performance.now();
      const refusal = read();
      assert(refusal, `${input} was not refused`);
      return row(input, `\`${refusal}\``, Math.ceil(performance.now() - start));
    }),
  },
  {
    heading: heading('Within the limits', 'Seconds to verify'),
    lines: numbered('within', withinLimits, (input, prepare) =>
      row(input, figure(1 / race({ longest: prepare() }).longest)),
    ),
  },
];

const names = process.argv.slice(2);
if (names[0] === '--line') {
  console.log(TABLES.find(({ lines }) => names[1] in lines).lines[names[1]]());
} else {
  installPeers();
  console.log(`Node ${process.version} on ${cpus()[0].model}`);
  for (const table of TABLES) {
    const wanted = Object.keys(table.lines).filter(
      (name) => names.length === 0 || names.includes(name.replace(/-\d+$/, '')),
    );
    if (wanted.length > 0) console.log(table.heading);
    const options = { stdio: 'inherit', env: { ...process.env, NODE_ENV: 'production' } };
    for (const name of wanted)
      execFileSync(process.execPath, ['--expose-gc', ...(table.flags ?? []), process.argv[1], '--line', name], options);
  }
}
