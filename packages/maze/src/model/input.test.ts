import { deserialize } from '@stepcade/core';
import { driver } from '@stepcade/harness';
import { chaser, fromTiled, maze, parseMaze, shortestPath } from '@stepcade/maze';
import { expect, test } from 'vitest';

const saved = driver(maze)({ level: 2 }).play({ type: 'steer', direction: 'left' }, 100).state;
const load = (edit) => deserialize(maze, JSON.stringify({ ...saved, ...edit }));
const eater = (edit) => ({ eater: { ...saved.eater, ...edit } });
const monster = (edit) => ({ monsters: saved.monsters.with(1, { ...saved.monsters[1], ...edit }) });
const home = { ...maze.init(0).monsters[1], errand: 'waiting' };

test.each([
  [eater({ tile: 0 }), 'eater', /inside a wall/],
  [eater({ tile: 1e6 }), 'eater', /inside a wall/],
  [eater({ heading: 0, progress: 9, tile: 29 }), 'eater', /inside a wall/],
  [eater({ progress: 500 }), 'eater.progress', /-500 to 499/],
  [{ monsters: [] }, 'monsters', /the layout has 4/],
  [monster({ tile: 0, progress: 0 }), 'monsters[1]', /cannot get to/],
  [monster({ heading: 0, progress: 9, tile: 29 }), 'monsters[1]', /cannot get to/],
  [monster({ errand: 'waiting', wait: 5 }), 'monsters[1].wait', /is doing/],
  [monster({ wait: 5 }), 'monsters[1].wait', /is doing/],
  [monster({ ...home, wait: 0 }), 'monsters[1].wait', /is doing/],
  [monster({ ...home, wait: 121 }), 'monsters[1].wait', /is doing/],
  [monster({ edible: true }), 'monsters[1].edible', /no super-candy/],
  [{ candies: saved.candies.map(() => 0) }, 'candies', /the layout's/],
  [{ candies: saved.candies.map(() => 0x3fffffff) }, 'candies', /the layout's/],
  [{ candies: saved.candies.slice(0, 1) }, 'candies', /the layout's/],
  [{ level: 1 }, 'level', /below the first/],
  [{ opening: 61 }, 'opening', /longer than an opening/],
  [{ edibleTicks: 341 }, 'edibleTicks', /longer than a super-candy/],
  [{ ...monster({ edible: true }), edibleTicks: 9, ladder: 4 }, 'ladder', /more monsters were eaten/],
  [{ phase: 1 }, 'phase', /end of the schedule/],
])('edited save %# is refused', (edit, path, message) => {
  expect(() => load(edit)).toRefuse('invalid-state', path, message);
});

test.each([monster({ ...home, wait: 120 }), { edibleTicks: 340 }])(
  'a save at the edge of a timer loads, %#',
  (edit) => {
    expect(load(edit)).toEqual({ ...saved, ...edit });
  },
);

test.each([{ x: -1 }, { y: -1 }, { x: 0.5 }, { y: 0.5 }, { y: 1 }])('a tile with %j is not in the maze', (edit) => {
  const corner = { x: 0, y: 0 };
  expect(() => shortestPath(parseMaze('..'), corner, { ...corner, ...edit })).toRefuse('invalid-argument', 'to');
});

const tiledMap = (layers) => ({ width: 2, height: 1, layers });

test.each([
  [() => parseMaze(['P.']), 'invalid-argument', 'text', /expected text, got a list/],
  [() => parseMaze(' '.repeat(1_000_001)), 'too-large', '', /limit of 1000000 characters/],
  [() => chaser(undefined), 'invalid-argument', 'sight', /what look returns/],
  [() => chaser({ exits: [] }), 'invalid-argument', 'sight', /what look returns/],
  [() => maze.init(0, { schedule: 'on' }), 'invalid-option', 'schedule', /true, false or a list/],
  [
    () => maze.init(0, { layout: { ...parseMaze('P-.'), eater: { x: 1, y: 0 } } }),
    'invalid-option',
    'layout.eater',
    /open/,
  ],
  [() => fromTiled(tiledMap([{ data: [12, 12] }]), { 12: 'P' }), 'invalid-file', 'x 1, y 0', /second eater/],
  [() => fromTiled(tiledMap([{ layers: Array(256).fill({}) }]), {}), 'invalid-file', 'layers', /limit of 256/],
  [() => fromTiled(tiledMap([{ layers: [7] }]), {}), 'invalid-file', 'layers[0].layers[0]', /a layer/],
  [() => fromTiled(tiledMap([{ data: 'A'.repeat(400_001) }]), {}), 'invalid-file', 'layers[0].data', /more tiles/],
])('slip %# is named', (slip, code, path, message) => {
  expect(slip).toRefuse(code, path, message);
});

test('a maze may be 256 long either way, and hold 64 monsters', () => {
  expect(parseMaze('G'.repeat(64).padEnd(256, '.'))).toMatchObject({ width: 256, monsters: { length: 64 } });
  expect(parseMaze('.\n'.repeat(256)).height).toBe(256);
});
