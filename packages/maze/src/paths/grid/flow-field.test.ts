import { findPath, flowField } from '@stepcade/maze';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { costOfWalk, drawn, gridOf, KINDS, plans } from './grids.fixture';

test('a tile leads to the target that is cheapest, not nearest', () => {
  const { grid, at } = drawn('A9Cn.B');
  const field = flowField(grid, [at('A'), at('B')]);
  expect(field.next(at('C'))).toEqual(at('n'));
  expect(field.costFrom(at('C'))).toBe(3);
});

test('a target costs nothing and leads nowhere', () => {
  const { grid, at } = drawn('AB');
  const field = flowField(grid, at('A'));
  expect(field.costFrom(at('A'))).toBe(0);
  expect(field.next(at('A'))).toBeNull();
});

test.each([
  ['a wall has no way', ['A'], '#'],
  ['a tile that is cut off has no way', ['A'], 'B'],
  ['a wall is no target', ['#'], 'A'],
  ['with no targets there is no way', [], 'A'],
])('%s', (_name, targets, from) => {
  const { grid, at } = drawn('A#B');
  const field = flowField(grid, targets.map(at));
  expect(field.costFrom(at(from))).toBeNull();
  expect(field.next(at(from))).toBeNull();
});

test('a field is not changed by later costs or searches', () => {
  const { grid, at } = drawn('AnB');
  const field = flowField(grid, at('B'));
  grid.setCost(1, 0, 0);
  flowField(grid, at('A'));
  expect(field.costFrom(at('A'))).toBe(2);
  expect(field.next(at('A'))).toEqual(at('n'));
});

test.each(KINDS)('costs are exactly those of findPath: weighted $weighted, diagonal $diagonal, wrap $wrap', (kind) => {
  const property = fc.property(plans(kind), fc.integer({ min: 1, max: 3 }), (plan, count) => {
    const grid = gridOf(plan);
    grid.setCost(...plan.trips[0].change);
    const targets = plan.trips.slice(0, count).map(({ to }) => to);
    const field = flowField(grid, targets);
    for (const { from } of plan.trips) {
      const costs = targets.flatMap((target) => findPath(grid, from, target)?.cost ?? []);
      expect(field.costFrom(from)).toBe(costs.length > 0 ? Math.min(...costs) : null);
      if (costs.length === 0) continue;
      const walk = [];
      for (let tile = from; tile; tile = field.next(tile)) walk.push(tile);
      expect(targets).toContainEqual(walk.at(-1));
      expect(costOfWalk(grid, walk)).toBeCloseTo(field.costFrom(from), 8);
    }
  });
  fc.assert(property, { numRuns: 60 });
});
