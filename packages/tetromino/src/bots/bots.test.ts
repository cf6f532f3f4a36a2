import { runs } from '@stepcade/harness';
import { bcts, cellsOf, dellacherie, dt10, placements, random, tetromino, weightedBot } from '@stepcade/tetromino';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shapeOf, wellOf } from '../model/well';
import { game } from '../play.fixture';
import { diversityAfter, featuresAfter } from './features';
import { survey, surveyedAfter } from './survey';

/** The naive twin: each feature cell by cell, as the manual words it. */
function featuresByCells(board, cells) {
  const [width, height] = [board[0].length, board.length];
  const stamped = board.map((row, y) =>
    [...row].map((mark, x) => mark !== '.' || cells.some((cell) => cell.x === x && cell.y === y)),
  );
  const isFull = (row) => row.every(Boolean);
  const cleared = stamped.filter(isFull).length;
  const grid = [...Array(cleared).fill(Array(width).fill(false)), ...stamped.filter((row) => !isFull(row))];
  const filled = (x, y) => x < 0 || x >= width || y >= height || (y >= 0 && grid[y][x]);
  const run = (x, y, dy, kind) => (filled(x, y + dy) === kind ? 1 + run(x, y + dy, dy, kind) : 0);
  const all = (columns, rows) =>
    Array.from({ length: columns * rows }, (_, at) => [at % columns, Math.floor(at / columns)]);
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  const holes = all(width, height).filter(([x, y]) => !filled(x, y) && grid.slice(0, y).some((row) => row[x]));
  const wells = all(width, height).filter(([x, y]) => !filled(x, y) && filled(x - 1, y) && filled(x + 1, y));
  const tops = all(width, 1).map(([x]) => run(x, -1, 1, false));
  const steps = tops.slice(1).map((top, x) => top - tops[x]);
  return {
    diversity: new Set(steps.filter((step) => Math.abs(step) <= 2)).size,
    landingHeight: height - 1 - (cells[0].y + cells.at(-1).y) / 2,
    erodedCells: cleared * cells.filter(({ y }) => isFull(stamped[y])).length,
    rowTransitions: all(width + 1, height).filter(([x, y]) => filled(x, y) !== filled(x - 1, y)).length,
    columnTransitions: all(width, height + 1).filter(([x, y]) => filled(x, y) !== filled(x, y - 1)).length,
    holes: holes.length,
    wells: sum(wells.map(([x, y]) => 1 + run(x, y, 1, false))),
    holeDepth: sum(holes.map(([x, y]) => run(x, y, -1, true))),
    rowsWithHoles: new Set(holes.map(([, y]) => y)).size,
  };
}

test('the features are those that a count cell by cell gives', () => {
  const boards = fc.constantFrom(5, 30).chain((width) =>
    fc.tuple(
      fc.constant(width),
      fc.array(
        fc.stringMatching(new RegExp(`^(#|#|\\.){${width}}$`)).filter((row) => row.includes('.')),
        { maxLength: 6 },
      ),
    ),
  );
  fc.assert(
    fc.property(boards, fc.nat(), ([width, board], seed) => {
      const { state, view } = game({ width, height: 12, board, shapes: 'hard' }, seed);
      const well = wellOf(state.config);
      for (const place of placements(view).slice(-12)) {
        const piece = shapeOf(well, view.piece.shape).orientations[place.rotation];
        const { diversity, ...features } = featuresByCells(view.board, cellsOf(view, place));
        expect(featuresAfter(well, state.table.rows, piece, place.x, place.y)).toMatchObject(features);
        expect(diversityAfter(well, state.table.rows, piece, place.x, place.y)).toBe(diversity);
      }
    }),
    { numRuns: runs(25, 60) },
  );
});

test('a survey gives the same features, in wells of any size and for stacks of any height', () => {
  const wells = fc.tuple(fc.constantFrom(4, 10, 30), fc.constantFrom(8, 28, 34, 60)).chain(([width, height]) => {
    const row = fc.stringMatching(new RegExp(`^(#|#|#|\\.){${width}}$`)).filter((cells) => cells.includes('.'));
    const board = fc.array(row, { maxLength: Math.min(height - 4, 32), size: 'max' });
    return fc.record({ width: fc.constant(width), height: fc.constant(height), board });
  });
  fc.assert(
    fc.property(wells, fc.nat(), (options, seed) => {
      const { state, view } = game({ ...options, preset: 'guideline' }, seed);
      const well = wellOf(state.config);
      const { rows } = state.table;
      survey(well, rows);
      for (const { x, y, rotation } of placements(view).filter(({ hold }) => !hold)) {
        const piece = shapeOf(well, view.piece.shape).orientations[rotation];
        expect(surveyedAfter(well, rows, piece, x, y)).toEqual(featuresAfter(well, rows, piece, x, y));
      }
    }),
    { numRuns: 150 },
  );
});

test.each([
  {},
  { shapes: 'medium' },
  { preset: 'guideline' },
  { preset: 'research' },
  { preset: 'research', shapes: 'hard' },
])('with %j the weighted bots outlast random', (options) => {
  const lines = (bot) => game(options).hand(bot, 150).at(-1).lines;
  for (const bot of [bcts, dellacherie, dt10]) expect(lines(bot)).toBeGreaterThan(2 * lines(random) + 5);
});

test('a weight for diversity counts', () => {
  const played = game({ preset: 'research', queue: 'O' });
  played.hand(weightedBot({ diversity: 1 }), 1);
  expect(played.stack[0]).toMatch(/^\.+OO\.+$/); // against a wall it would make a step in only one direction
});

test('a bot follows the weights that it is given, but not to its death', () => {
  const climber = weightedBot({ landingHeight: 1 });
  const played = game({ preset: 'research', height: 4, queue: 'II', board: ['####......', '####......'] });
  played.hand(climber, 1);
  expect([played.stack[0], tetromino.status(played.state).over]).toEqual(['IIII......', false]);
});
