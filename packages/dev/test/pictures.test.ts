// A picture of a result is drawn from what its page's own example gives. `-u` draws them again.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { drawStages } from '../src/pictures/boards';
import { drawRoute } from '../src/pictures/path';
import { capture } from '../src/run';
import { programsIn } from '../src/snippets/programs';
import { root } from '../src/workspace.mjs';

// Inside the root package, so that `stepcade/core` resolves as it does for a user.
const scratch = join(root, '.cache', 'pictures');
const pictureNamed = (name) => join(root, 'docs/pictures', `${name}.svg`);

/** Stands in for `resolveCascade`, to note the board before each wave. */
const TRACER = `
const traces = [];
function traced(board, options) {
  const trace = [];
  traces.push(trace);
  return resolveCascade(board, { onWave: ({ cleared }, board) => void trace.push({ board, marked: cleared }), ...options });
}`;

/** Runs a page's program, and returns the value that an expression has at its end. */
function valueAfter(page, expression) {
  const [{ code }] = programsIn([join(root, 'docs', page)]);
  const program = [
    TRACER,
    code.replaceAll('resolveCascade(', 'traced('),
    `console.log(JSON.stringify(${expression}));`,
  ];
  mkdirSync(scratch, { recursive: true });
  writeFileSync(join(scratch, 'page.mjs'), transformSync(program.join('\n'), { loader: 'ts' }).code);
  return JSON.parse(capture(scratch, process.execPath, 'page.mjs').trim().split('\n').at(-1));
}

const stagesOf = (trace, board) => [
  ...trace.map((stage, index) => ({ ...stage, caption: `Wave ${index + 1}` })),
  { caption: 'At rest', board, marked: [] },
];

test("the cascade is the one in its page's first example", async () => {
  const { trace, board } = valueAfter('cascades.md', '{ trace: traces[0], board }');
  await expect(drawStages('A cascade', stagesOf(trace, board))).toMatchFileSnapshot(pictureNamed('cascade'));
});

test("the match-three move is its guide's first", async () => {
  const { dealt, hint, trace, result } = valueAfter(
    'guides/match-three.md',
    '{ dealt, hint, trace: traces[0], result }',
  );
  const stages = [
    { caption: 'The swap', board: dealt, marked: [hint.from, hint.to] },
    ...stagesOf(trace, result.board),
  ];
  await expect(drawStages('A match-three move', stages)).toMatchFileSnapshot(pictureNamed('match-three'));
});

test("the path is the one in its page's first example", async () => {
  const route = valueAfter('pathfinding.md', '{ map, costs: COSTS, path }');
  await expect(drawRoute(route)).toMatchFileSnapshot(pictureNamed('path'));
});
