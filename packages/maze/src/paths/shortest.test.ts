import { openStream, seedKey } from '@stepcade/core';
import { distanceField, generateMaze, hunter, look, parseMaze, shortestPath } from '@stepcade/maze';
import { describe, expect, test } from 'vitest';
import { networkOf } from './network';

const STEPS = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
];

/** The plain twin: a whole breadth-first search for every question. */
function twinOf({ width, height, tiles }, solid) {
  const isOpen = ({ x, y }) => !solid.includes(tiles[y][x]);
  const around = ({ x, y }) =>
    STEPS.map(([across, down]) => ({ x: (x + across + width) % width, y: (y + down + height) % height }));
  function movesTo(target) {
    const moves = tiles.map(() => Array(width).fill(Number.POSITIVE_INFINITY));
    moves[target.y][target.x] = 0;
    const queue = [target];
    for (const tile of queue) {
      for (const next of around(tile)) {
        if (!isOpen(next) || Number.isFinite(moves[next.y][next.x])) continue;
        moves[next.y][next.x] = moves[tile.y][tile.x] + 1;
        queue.push(next);
      }
    }
    return ({ x, y }) => moves[y][x];
  }
  function path(from, to) {
    const moves = movesTo(to);
    if (!isOpen(to) || !Number.isFinite(moves(from))) return null;
    const way = [from];
    while (moves(way.at(-1)) > 0) way.push(around(way.at(-1)).find((next) => moves(next) < moves(way.at(-1))));
    return way;
  }
  return { movesTo, path };
}

const random = openStream(seedKey(1), 'test');
const anyTile = ({ width, height }) => ({ x: random.int(width), y: random.int(height) });

function scattered(width, height, marks) {
  const row = () => Array.from({ length: width }, () => random.pick([...marks])).join('');
  return parseMaze(Array.from({ length: height }, row).join('\n'));
}

test('doors are open by default, and walls with doors: false', () => {
  const layout = parseMaze('#####\n#.-.#\n#...#\n#####');
  const [from, door, to] = [1, 2, 3].map((x) => ({ x, y: 1 }));
  expect(shortestPath(layout, from, to)).toEqual([from, door, to]);
  expect(shortestPath(layout, from, to, { doors: false })).toHaveLength(5);
  expect(shortestPath(layout, door, to, { doors: false })).toBeNull();
  expect(shortestPath(layout, from, door, { doors: false })).toBeNull();
});

test('an option that is unknown or no flag is named', () => {
  const [layout, tile] = [parseMaze('..'), { x: 0, y: 0 }];
  expect(() => shortestPath(layout, tile, tile, { door: false })).toRefuse('invalid-argument', 'door');
  expect(() => shortestPath(layout, tile, tile, { doors: 0 })).toRefuse('invalid-argument', 'doors');
});

test('a source that is listed many times counts once', () => {
  expect(distanceField(parseMaze('#..#'), Array(9).fill({ x: 1, y: 0 }))).toEqual([[null, 0, 1, null]]);
});

test('fields overflow on a large maze, and paths stay the same', () => {
  const layout = generateMaze(1, { width: 101, height: 101 });
  const pairs = Array.from({ length: 2500 }, () => [anyTile(layout), anyTile(layout)]);
  const paths = pairs.map(([from, to]) => shortestPath(layout, from, to));
  expect(networkOf(layout).throughDoors.hasOverflowed).toBe(true);
  const twin = twinOf(layout, '#_');
  for (let at = 0; at < pairs.length; at += 100) expect(paths[at]).toEqual(twin.path(...pairs[at]));
});

describe.each([
  ['a generated maze', generateMaze(2, { width: 31, height: 25 })],
  ['an open floor that wraps an odd way round', scattered(21, 15, '.........#-')],
  ['a maze in many pieces', scattered(24, 20, '......####-')],
  ['a strip', scattered(60, 2, '...........#-')],
])('in %s', (_name, layout) => {
  test.each([
    { doors: true, overflowed: false },
    { doors: false, overflowed: false },
    { doors: true, overflowed: true },
    { doors: false, overflowed: true },
  ])('paths are those of the plain twin: doors $doors, overflowed $overflowed', ({ doors, overflowed }) => {
    const ways = doors ? networkOf(layout).throughDoors : networkOf(layout).open;
    ways.fields.clear();
    ways.hasOverflowed = overflowed;
    const twin = twinOf(layout, doors ? '#_' : '#_-');
    for (let count = 0; count < 150; count++) {
      const [from, to] = [anyTile(layout), anyTile(layout)];
      expect(shortestPath(layout, from, to, { doors })).toEqual(twin.path(from, to));
    }
  });

  test('a hunter takes the exit that the plain twin does', () => {
    const twin = twinOf(layout, '#_-');
    for (let count = 0; count < 40; count++) {
      const eater = { ...anyTile(layout), direction: null };
      if (layout.tiles[eater.y][eater.x] === '#') continue;
      const moves = twin.movesTo(eater);
      const monsters = ['up', 'left', 'down', 'right', null].map((direction) => ({ ...anyTile(layout), direction }));
      for (const index of monsters.keys()) {
        const sight = look({ layout, eater, monsters }, index);
        const least = Math.min(...sight.exits.map(moves));
        const { x, y } = sight.exits.find((exit) => moves(exit) === least) ?? sight.self;
        expect(hunter(sight, null, random).to).toEqual({ x, y });
      }
    }
  });
});
