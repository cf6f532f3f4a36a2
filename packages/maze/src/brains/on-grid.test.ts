import { openStream, seedKey } from '@stepcade/core';
import { runs } from '@stepcade/harness';
import { ambusher, bumbler, chaser, findPath, flanker, hunter, look, parseMaze, shy, wanderer } from '@stepcade/maze';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dijkstra, drawn, gridOf, KINDS, movesFrom, plans } from '../paths/grid/grids.fixture';

const random = openStream(seedKey(0), 'test');
const pose = (tile, direction = null) => ({ ...tile, direction });
const directionsOf = ({ exits }) => exits.map(({ direction }) => direction);

/** What the monster G sees of the eater P. */
function see(picture, { facing, eaterFacing, diagonal, wrap, canReverse } = {}) {
  const { grid, at } = drawn(picture, { diagonal, wrap });
  return look({ grid, eater: pose(at('P'), eaterFacing), monsters: [pose(at('G'), facing)], canReverse }, 0);
}

test.each([
  ['there are four exits', 'P.. .G. ...', {}, 'up left down right'],
  ['diagonals come after', 'P.. .G. ...', { diagonal: true }, 'up left down right upLeft downLeft downRight upRight'],
  ['no exit cuts a corner', 'P#. .G. ...', { diagonal: true }, 'left down right downLeft downRight'],
  ['an edge is no exit', 'G.P', {}, 'right'],
  ['a wrapped edge is one', 'G.P', { wrap: true }, 'left right'],
  ['a monster does not turn back', '.GP', { facing: 'left' }, 'left'],
  ['nor back along a diagonal', 'P. .G', { diagonal: true, facing: 'downRight' }, 'up left'],
  ['it does in a dead end', '#GP', { facing: 'left' }, 'right'],
  ['and anywhere with canReverse', '.GP', { facing: 'left', canReverse: true }, 'left right'],
])('%s', (_name, picture, options, directions) => {
  expect(directionsOf(see(picture, options)).join(' ')).toBe(directions);
});

test('hunter goes round dear ground that chaser wades through', () => {
  const sight = see('G9P ...');
  expect(chaser(sight, null, random).direction).toBe('right');
  expect(hunter(sight, null, random).direction).toBe('down');
});

test('hunter comes as near as it can to a target that is walled off, and waits there', () => {
  const { grid, at } = drawn('....#. .G..#. ...N#P ....#.');
  let guard = pose(at('G'));
  for (let turn = 0; turn < 9; turn++) {
    const { to, direction } = hunter(look({ grid, eater: pose(at('P')), monsters: [guard] }, 0), null, random);
    guard = pose(to, direction);
  }
  expect(guard).toMatchObject(at('N'));
});

test('ambusher aims ahead of an eater that faces diagonally', () => {
  const sight = see('..... ..... .GP.. .....', { diagonal: true, eaterFacing: 'upLeft' });
  expect(ambusher(sight, null, random).direction).toBe('upLeft');
});

describe.each(Object.entries({ bumbler, hunter, wanderer, chaser, ambusher, flanker, shy }))('%s', (_name, brain) => {
  test('gives the tile that its exit leads to', () => {
    const sight = see('G.. ... ..P', { diagonal: true, wrap: true });
    const { direction, to, memory } = brain(sight, 'kept', random);
    expect(sight.exits).toContainEqual({ ...to, direction });
    expect(memory).toBe('kept');
  });

  test('stands still when it is walled in, on a grid or a layout', () => {
    const still = { direction: 'left', memory: null, to: { x: 1, y: 0 } };
    expect(brain(see('#G#P', { facing: 'left' }), null, random)).toEqual(still);
    const layout = parseMaze('#G#P');
    const sight = look({ layout, eater: pose(layout.eater), monsters: [pose(still.to, 'left')] }, 0);
    expect(brain(sight, null, random)).toEqual(still);
  });

  test('rejects what is no sight', () => {
    expect(() => brain({ grid: drawn('.').grid }, null, random)).toRefuse('invalid-argument', 'sight');
    expect(() => brain(null, null, random)).toRefuse('invalid-argument', 'sight');
  });
});

test.each(KINDS)('hunter takes the first cheapest exit: weighted $weighted, diagonal $diagonal, wrap $wrap', (kind) => {
  const property = fc.property(plans(kind), (plan) => {
    const grid = gridOf(plan);
    const [{ from, to, change }] = plan.trips;
    grid.setCost(...change);
    const [self, eater] = [pose(from), pose(to)];
    const moves = movesFrom(grid, self);
    const goal = findPath(grid, self, eater, { nearest: true })?.tiles.at(-1);
    const totals = moves.map((move) => move.cost + dijkstra(grid, move, goal));
    const isStuck = dijkstra(grid, self, eater) === null && goal?.x === self.x && goal?.y === self.y;
    const best = isStuck ? undefined : moves.find((_, at) => totals[at] <= Math.min(...totals) + 1e-8);
    const sight = look({ grid, eater, monsters: [self] }, 0);
    expect(directionsOf(sight)).toEqual(moves.map(({ direction }) => direction));
    expect(hunter(sight, null, random).direction).toBe(best?.direction ?? 'up');
  });
  fc.assert(property, { numRuns: runs(15, 60) });
});

test.each([
  ['scene.grid', { grid: {} }],
  ['scene.eater', { eater: pose({ x: 2, y: 0 }) }],
  ['scene.eater.direction', { eater: pose({ x: 0, y: 0 }, 'north') }],
  ['scene.monsters', { monsters: [] }],
  ['scene.monsters[1]', { monsters: [pose({ x: 0, y: 0 }), pose({ x: 0, y: 0.5 })] }],
  ['scene.canReverse', { canReverse: 'yes' }],
  ['scene.turnAround', { turnAround: true }],
])('a fault at %s is named', (path, fault) => {
  const { grid, at } = drawn('GP');
  const scene = { grid, eater: pose(at('P')), monsters: [pose(at('G'))] };
  expect(() => look({ ...scene, ...fault }, 0)).toRefuse('invalid-argument', path);
});
