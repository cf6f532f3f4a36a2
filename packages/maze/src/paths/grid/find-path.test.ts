import { runs } from '@stepcade/harness';
import { createGrid, findPath } from '@stepcade/maze';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { copyOf, costOfWalk, dijkstra, drawn, gridOf, KINDS, plans, tilesOf } from './grids.fixture';

/** Finds the way from A to B, and draws it over the picture with stars. */
function solve(picture, options) {
  const { grid, at } = drawn(picture, options);
  const path = findPath(grid, at('A'), at('B'));
  if (!path) return null;
  const rows = picture.split(' ').map((row) => [...row]);
  for (const { x, y } of path.tiles.slice(1, -1)) rows[y][x] = '*';
  return { picture: rows.map((row) => row.join('')).join(' '), cost: path.cost };
}

test.each([
  ['a move costs the tile entered', 'A34B', {}, 'A**B', 8],
  ['dear ground is gone round', 'A9B ...', {}, 'A9B ***', 4],
  ['dear ground is crossed when that is cheaper', 'A2B ...', {}, 'A*B ...', 3],
  ['a diagonal costs √2 times the tile entered', 'A99 929 99B', { diagonal: true }, 'A99 9*9 99B', 3 * Math.SQRT2],
  ['no diagonal cuts the corner of a wall', 'A# .B', { diagonal: true }, 'A# *B', 2],
  ['edges do not wrap by default', 'A...B', {}, 'A***B', 4],
  ['a wrapped edge leads to the opposite one', 'A.#B.', { wrap: true }, 'A.#B*', 2],
  ['a diagonal wraps both ways at once', 'A.. ... ..B', { wrap: true, diagonal: true }, 'A.. ... ..B', Math.SQRT2],
])('%s', (_name, before, options, picture, cost) => {
  expect(solve(before, options)).toEqual({ picture, cost });
});

test.each([
  ['is walled off', 'A.N#B', 'B'],
  ['is a wall', 'A.N#.', '#'],
])('nearest stops short of a goal that %s', (_name, picture, goal) => {
  const { grid, at } = drawn(picture);
  expect(findPath(grid, at('A'), at(goal), { nearest: true }).tiles.at(-1)).toEqual(at('N'));
  expect(() => findPath(grid, at('A'), at(goal), { closest: true })).toRefuse('invalid-argument', 'closest');
});

test('two walls that touch at a corner let nothing through', () => {
  expect(solve('A# #B', { diagonal: true })).toBeNull();
});

test('the way from a tile to itself is that tile, at no cost', () => {
  const actor = { x: 0, y: 0, name: 'guard' };
  expect(findPath(drawn('9').grid, actor, actor)).toEqual({ tiles: [{ x: 0, y: 0 }], cost: 0 });
});

test('there is no way from a wall or to one', () => {
  const { grid, at } = drawn('A#');
  expect(findPath(grid, at('A'), at('#'))).toBeNull();
  expect(findPath(grid, at('#'), at('A'))).toBeNull();
  expect(findPath(grid, at('#'), at('#'))).toBeNull();
});

test('a search is still right when the stamps have run out and begun again', () => {
  const { grid, at } = drawn('AB2.C');
  findPath(grid, at('A'), at('C'));
  for (let count = 0; count < 32_766; count++) findPath(grid, at('A'), at('A'));
  grid.setCost(2, 0, 5);
  expect(findPath(grid, at('A'), at('C')).cost).toBe(8);
});

test('the longest jump fits the longest grid', () => {
  const { tiles, cost } = findPath(createGrid({ width: 2048, height: 1 }), { x: 0, y: 0 }, { x: 2047, y: 0 });
  expect(tiles).toHaveLength(2048);
  expect(cost).toBe(2047);
});

test.each([
  [false, 90 + 40],
  [true, 50 + 40 * Math.SQRT2],
])('a way across an open plain is as short as can be: diagonal %s', (diagonal, cost) => {
  const plain = createGrid({ width: 50, height: 100, diagonal });
  expect(findPath(plain, { x: 3, y: 95 }, { x: 43, y: 5 }).cost).toBe(cost);
});

describe.each(KINDS)('weighted $weighted, diagonal $diagonal, wrap $wrap', (kind) => {
  test('paths are walkable and as cheap as a plain Dijkstra finds, as the grid changes', () => {
    const property = fc.property(plans(kind), (plan) => {
      const grid = gridOf(plan);
      for (const { from, to, change } of plan.trips) {
        const path = findPath(grid, from, to);
        const least = dijkstra(grid, from, to);
        expect(path === null).toBe(least === null);
        if (path) {
          expect([path.tiles[0], path.tiles.at(-1)]).toEqual([from, to]);
          expect(path.cost).toBeCloseTo(least, 8);
          expect(costOfWalk(grid, path.tiles)).toBeCloseTo(least, 8);
        }
        grid.setCost(...change);
      }
    });
    fc.assert(property, { numRuns: runs(20, 80) });
  });

  test('with nearest, a path ends as near as any can, and then as cheaply', () => {
    const property = fc.property(plans(kind), (plan) => {
      const grid = gridOf(plan);
      const [{ from, to }] = plan.trips;
      const gap = (a, b, size) => Math.min(Math.abs(a - b), kind.wrap ? size - Math.abs(a - b) : Infinity);
      const distance = ({ x, y }) => gap(x, to.x, grid.width) ** 2 + gap(y, to.y, grid.height) ** 2;
      const reachable = tilesOf(grid).flatMap((tile) => findPath(grid, from, tile) ?? []);
      const rank = ({ tiles, cost }) => [distance(tiles.at(-1)), cost];
      const [best] = reachable.map(rank).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
      const path = findPath(grid, from, to, { nearest: true });
      expect(path ? rank(path) : undefined).toEqual(best);
    });
    fc.assert(property, { numRuns: runs(20, 80) });
  });

  test('a path does not depend on earlier searches or changes', () => {
    const property = fc.property(plans(kind), (plan) => {
      const grid = gridOf(plan);
      for (const { from, to, change } of plan.trips) {
        expect(findPath(grid, from, to)).toEqual(findPath(copyOf(grid), from, to));
        const before = grid.costAt(to.x, to.y);
        grid.setCost(to.x, to.y, 2);
        findPath(grid, to, from);
        grid.setCost(...change);
        grid.setCost(to.x, to.y, before);
      }
    });
    fc.assert(property, { numRuns: runs(20, 80) });
  });
});
