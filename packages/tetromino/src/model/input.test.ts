import { deserialize } from '@stepcade/core';
import { cellsOf, pathTo, perft, placements, tetromino, weightedBot } from '@stepcade/tetromino';
import { expect, test } from 'vitest';
import { game } from '../play.fixture';

const shape = (rows, letter = 'X') => ({ rules: { shapes: [{ letter, rows }] } });
const noKicks = Array(4).fill([[0, 0]]);

test.each([
  [{ level: 11 }, 'level', /1 to 10, got 11/],
  [{ level: 0 }, 'level', /got 0/],
  [{ levl: 1 }, 'levl', /unknown name/],
  [{ preset: 'snes' }, 'preset', /egaint, guideline, nes, research/],
  [{ width: 31 }, 'width', /4 to 30/],
  [{ height: 61 }, 'height', /4 to 60/],
  [{ width: 4, shapes: 'easy' }, 'width', /shape f cannot enter/],
  [{ initialHeight: 13 }, 'initialHeight', /0 to 12/],
  [{ initialHeight: 7, height: 10 }, 'initialHeight', /at most 6/],
  [{ hidden: true }, 'hidden', /initialHeight/],
  [{ initialHeight: 1, board: ['#.........'] }, 'board', /not both/],
  [{ board: ['#........'] }, 'board[0]', /10 cells, got 9/],
  [{ board: ['#.........', '##########'] }, 'board[1]', /full/],
  [{ board: ['..a.......'] }, 'board[0]', /column 2, got "a"/],
  [{ board: ['a.........'] }, 'board[0]', /column 0/],
  [{ board: [7] }, 'board[0]', /a row as text/],
  [{ level: '2' }, 'level', /an integer/],
  [{ board: Array(25).fill('#.........') }, 'board', /at most 24 rows/],
  [{ queue: 'TX' }, 'queue', /got "X"/],
  [{ preset: 'guideline', shapes: 'hard' }, 'shapes', /only the classic/],
  [{ preset: 'research', showNext: true }, 'showNext', /no preview/],
  [{ preset: 'research', level: 2 }, 'level', /1 to 1/],
  [{ hold: 'T' }, 'hold', /no hold/],
  [{ preset: 'guideline', hold: 'X' }, 'hold', /got "X"/],
  [{ shapes: 'custom' }, 'shapes', /needs rules.shapes/],
  [{ shapes: 'easy', ...shape(['@']) }, 'shapes', /one or the other/],
  [shape(['@#', '#']), 'rules.shapes[0].rows', /differ in length/],
  [shape(['@@']), 'rules.shapes[0].rows', /more than one pivot/],
  [shape(['##']), 'rules.shapes[0].rows', /needs a pivot/],
  [shape(['.']), 'rules.shapes[0].rows', /no cell/],
  [shape(['@x']), 'rules.shapes[0].rows[0]', /characters/],
  [shape(['x@']), 'rules.shapes[0].rows[0]', /characters/],
  [shape(['@'], 'XY'), 'rules.shapes[0].letter', /one letter/],
  [{ width: 4, ...shape(['@###']) }, 'width', /cannot enter/],
  [{ rules: { kicks: [{ shapes: 'S, Z', cw: noKicks }] } }, 'rules.kicks[0].shapes', /letters/],
  [shape(['@'], '#'), 'rules.shapes[0].letter', /one letter/],
  [{ rules: { shapes: Array(2).fill({ letter: 'X', rows: ['@'] }) } }, 'rules.shapes[1].letter', /twice/],
  [{ rules: { kicks: [{ cw: noKicks.slice(1) }] } }, 'rules.kicks[0].cw', /list of 4/],
  [{ rules: { kicks: [{ cw: noKicks.with(2, [[0, 0, 0]]) }] } }, 'rules.kicks[0].cw[2][0]', /list of 2/],
  [{ rules: { kicks: [{ cw: noKicks }, { cw: noKicks }] } }, 'rules.kicks[1]', /already a table for the other shapes/],
  [{ rules: { extraRows: 0, entry: { y: -1, fall: false } } }, 'rules.entry', /cannot enter/],
  [{ rules: { gravity: { unit: 'ticksPerRow', levels: [0] } } }, 'rules.gravity.levels[0]', /from 1/],
  [{ rules: { scoring: { tetris: 1 } } }, 'rules.scoring.tetris', /unknown name/],
  [null, '', /expected an object/],
])('the options %j are refused', (options, path, message) => {
  expect(() => tetromino.init(0, options)).toRefuse('invalid-option', path, message);
});

test.each([
  [null, ''],
  ['hardDrop', ''],
  [{}, 'type'],
  [{ type: 'move', direction: 'up' }, 'direction'],
  [{ type: 'rotate' }, 'direction'],
  [{ type: 'toggle', aid: 'hold' }, 'aid'],
  [{ type: 'tick', n: 0 }, 'n'],
  [{ type: 'tick', n: 1.5 }, 'n'],
  [{ type: 'tick', n: 216_001 }, 'n'],
  [{ type: 'tick', count: 60 }, 'count'],
  [{ type: 'tick', n: 1, ticks: 9 }, 'ticks'],
  [{ type: 'softDrop', n: 5 }, 'n'],
  [{ type: 'place', x: 1, y: 1, rotation: 0, hodl: true }, 'hodl'],
  [{ type: 'place', x: 1.5, y: 1, rotation: 0 }, 'x'],
  [{ type: 'place', x: 1, rotation: 0 }, 'y'],
  [{ type: 'place', x: 1, y: 1, rotation: 4 }, 'rotation'],
  [{ type: 'place', x: 1, y: 1, rotation: 0, spin: true }, 'spin'],
  [{ type: 'place', x: 1, y: 1, rotation: 0, hold: 1 }, 'hold'],
  [{ type: 'garbage', rows: 1, hole: 10 }, 'hole'],
])('the action %j throws', (action, path) => {
  expect(() => tetromino.step(tetromino.init(0), action)).toRefuse('invalid-action', path);
});

const saved = JSON.parse(JSON.stringify(game({ queue: 'TT' }).play('!').state));
const table = (edit) => ({ table: { ...saved.table, ...edit } });
const piece = (edit) => ({ piece: { ...saved.piece, ...edit } });
const rules = (edit) => ({ config: { ...saved.config, rules: { ...saved.config.rules, ...edit } } });
const load = (edit) => deserialize(tetromino, JSON.stringify({ ...saved, ...edit }));

/** Between two pieces, under rules whose longest delay is 15 ticks. */
const inDelay = (ticks, edit) => ({
  ...rules({ entryDelay: 5, clearDelay: 10 }),
  ...table({ delay: { ticks, turn: null }, ...edit }),
  piece: null,
});

test.each([
  [table({ score: -1 }), 'table.score', /from 0/],
  [{ key: 'abc' }, 'key', /hex/],
  [table({ queue: 'T?' }), 'table.queue', /no shape/],
  [table({ lines: 2 ** 53 }), 'table.lines', /integer/],
  [table({ rows: Array(45).fill(1), paint: Array(45).fill([1, 0]).flat() }), 'table.rows', /past the ceiling/],
  [{ config: { ...rules({ previews: 0 }).config, showNext: false } }, 'table.showNext', /no preview/],
  [table({ queue: '' }), 'table.queue', /shorter than the preview/],
  [table({ hold: 'T' }), 'table.hold', /cannot be held/],
  [table({ combo: 1 }), 'table.lines', /no game has this count/],
  [table({ rows: [1, 1] }), 'table.rows', /not the cells that are painted/],
  [table({ paint: [] }), 'table.paint', /not as tall/],
  [table({ paint: [63, 0, 0, 0] }), 'table.paint', /no shape/],
  [table({ paint: [2, 0, 2, 0], rows: [1, 1] }), 'table.paint', /no shape/],
  [table({ paint: [0x1041041, 0x1041041], rows: [1023] }), 'table.rows', /a full row/],
  [table({ ticks: 0 }), 'table.ticks', /does not fit the goal/],
  [{ config: { ...saved.config, goal: { ticks: 9 } }, ...table({ ticks: 9 }) }, 'table', /would have ended/],
  [inDelay(16), 'table.delay', /would have entered/],
  [inDelay(1, { swapped: true }), 'table.swapped', /no hold/],
  [{ config: { ...saved.config, level: 11 } }, 'config.level', /1 to 10/],
  [piece({ shape: 'X' }), 'piece', /no such shape/],
  [piece({ x: 0 }), 'piece', /inside a wall/],
  [piece({ y: 22, lowest: 22 }), 'piece', /or the stack/],
  [piece({ lowest: -1 }), 'piece.lowest', /above the piece/],
  [piece({ fall: 23 }), 'piece.fall', /more than a row/],
  [piece({ rest: 1 }), 'piece.rest', /would have locked/],
  [piece({ restarts: 1 }), 'piece.restarts', /past the limit/],
])('edited save %# is refused', (edit, path, message) => {
  expect(() => load(edit)).toRefuse('invalid-state', path, message);
});

test.each([
  ['the longest delay', inDelay(15)],
  ['a piece that was kicked far', piece({ lastMove: 'kick' })],
  ['a stack up to the ceiling', table({ rows: Array(44).fill(1), paint: Array(44).fill([1, 0]).flat() })],
])('a save with %s loads', (_, edit) => {
  expect(load(edit)).toEqual({ ...saved, ...edit });
});

test('a state where a view belongs, or the reverse, is named', () => {
  const { state, view } = game();
  for (const use of [placements, tetromino.render, cellsOf, pathTo])
    expect(() => use(state)).toRefuse('invalid-argument', 'view');
  for (const use of [tetromino.view, tetromino.status, tetromino.legalActions, tetromino.step]) {
    expect(() => use(view)).toRefuse('invalid-state', '');
  }
});

test('the helpers name their bad arguments', () => {
  const { view } = game();
  expect(() => pathTo(view, { type: 'hardDrop' })).toRefuse('invalid-action', 'type', /expected place, got "hardDrop"/);
  expect(() => cellsOf(view, { type: 'place', x: 1.5, y: 1, rotation: 0 })).toRefuse('invalid-action', 'x');
  expect(() => cellsOf(game().play(216_000).view, placements(view)[0])).toRefuse(
    'invalid-argument',
    'place',
    /no piece/,
  );
  expect(() => cellsOf(game({ showNext: false }).view, { ...placements(view)[0], hold: true })).toRefuse(
    'invalid-argument',
    'place',
  );
  expect(() => weightedBot({ hole: 1 })).toRefuse('invalid-argument', 'hole');
  expect(() => weightedBot({ holes: Infinity })).toRefuse('invalid-argument', 'holes');
  expect(() => perft('I'.repeat(13))).toRefuse('invalid-argument', 'queue');
});
