import { createGrid, findPath, flowField, parseMaze } from '@stepcade/maze';
import { expect, test, vi } from 'vitest';

const size = { width: 3, height: 2 };
const corner = { x: 0, y: 0 };

test('by default every tile costs 1, and there are no diagonals and no wrapping', () => {
  const grid = createGrid(size);
  expect(grid).toMatchObject({ width: 3, height: 2, diagonal: false, wrap: false });
  expect(grid.costAt(2, 1)).toBe(1);
});

test('setCost changes one tile', () => {
  const grid = createGrid({ ...size, cost: (x, y) => 10 * x + y });
  grid.setCost(1, 0, 255);
  expect(grid.costAt(1, 0)).toBe(255);
  expect(grid.costAt(1, 1)).toBe(11);
});

test('a grid is plain data under a registered symbol, so that another build can use it', () => {
  const key = Symbol.for('stepcade.grid.1');
  const grid = createGrid(size);
  findPath(grid, corner, corner);
  const foreign = { [key]: structuredClone(grid[key]) };
  expect(findPath(foreign, corner, { x: 2, y: 1 }).cost).toBe(3);
});

test.each([1.5, Number.NaN, -1, 256, '1', true, null, undefined, 1n])(
  'a cost of %s is rejected by its place',
  (bad) => {
    const cost = (x, y) => (x === 2 && y === 1 ? bad : 1);
    expect(() => createGrid({ ...size, cost })).toRefuse('invalid-argument', 'cost', /at x 2, y 1, got/);
    const grid = createGrid(size);
    expect(() => grid.setCost(2, 1, bad)).toRefuse('invalid-argument', 'cost', /at x 2, y 1, got/);
    expect(grid.costAt(2, 1)).toBe(1);
  },
);

test.each([
  ['width', 0],
  ['height', 1.5],
  ['height', undefined],
  ['cost', 1],
  ['diagonal', 'yes'],
  ['wrap', 1],
  ['diagonals', true],
])('the option %s of %s is rejected by name', (name, value) => {
  expect(() => createGrid({ ...size, [name]: value })).toRefuse('invalid-argument', name);
});

test('a grid needs options', () => {
  expect(() => createGrid()).toRefuse('invalid-argument', '');
});

test.each(['width', 'height'])('a %s past 2,048 is too large, before any cost is asked for', (side) => {
  const cost = vi.fn();
  expect(() => createGrid({ ...size, cost, [side]: 2049 })).toRefuse('too-large', side);
  expect(cost).not.toHaveBeenCalled();
});

test.each([{ x: 3, y: 0 }, { x: 0, y: -1 }, { x: 0.5, y: 0 }, { x: '0', y: 0 }, null])('%j is no tile', (bad) => {
  const grid = createGrid({ ...size, wrap: true });
  expect(() => findPath(grid, bad, corner)).toRefuse('invalid-argument', 'from', /3 by 2 grid/);
  expect(() => findPath(grid, corner, bad)).toRefuse('invalid-argument', 'to');
  expect(() => flowField(grid, bad)).toRefuse('invalid-argument', 'targets');
  expect(() => flowField(grid, [corner, bad])).toRefuse('invalid-argument', 'targets[1]');
  expect(() => flowField(grid, corner).next(bad)).toRefuse('invalid-argument', 'tile');
  expect(() => flowField(grid, corner).costFrom(bad)).toRefuse('invalid-argument', 'tile');
});

test('a coordinate off the grid is named', () => {
  expect(() => createGrid(size).costAt(3, 0)).toRefuse('invalid-argument', 'x');
  expect(() => createGrid(size).setCost(0, 2, 1)).toRefuse('invalid-argument', 'y');
});

test.each([
  ['null', null],
  ['a layout', parseMaze('..')],
  ['a copy of a grid', { ...createGrid(size) }],
])('%s is no grid', (_name, bad) => {
  expect(() => findPath(bad, corner, corner)).toRefuse('invalid-argument', 'grid', /createGrid/);
  expect(() => flowField(bad, corner)).toRefuse('invalid-argument', 'grid');
});
