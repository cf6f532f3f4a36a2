import { hashState } from '@stepcade/core';
import { checkWorld, drawMap, generateWorld, lanternIsles, thistledown } from '@stepcade/fantasy-land';
import { expect, test } from 'vitest';

test('the built-in worlds and those of a seed never change, since programs name them and do not store them', () => {
  const worlds = [thistledown, lanternIsles, generateWorld(1), generateWorld(2, { areas: 200 })];
  expect(worlds.map((world) => hashState(world).slice(0, 12))).toMatchInlineSnapshot(`
    [
      "f788dd25d3a4",
      "79db4d7173cf",
      "dc4cf5c25b04",
      "1c2593bb80d9",
    ]
  `);
});

test('a generated world has two floors, loops, and each effect once in 40 areas', () => {
  const { areas } = generateWorld(1, { areas: 120 });
  const exits = areas.flatMap(({ name: _name, effect: _effect, ...ways }) => Object.keys(ways));
  expect(new Set(exits)).toEqual(new Set(['north', 'south', 'east', 'west', 'up', 'down']));
  expect([exits.length > 2 * areas.length, areas.some(({ up, down }) => up && down)]).toEqual([true, false]);
  expect(areas.filter(({ effect }) => effect === 1)).toHaveLength(3);
});

test('a map draws what lies north and west of the first area, and lists lone areas only in its key', () => {
  const areas = [
    { north: 2 },
    { west: 3, south: 1 },
    { north: 4 },
    { east: 5 },
    { up: 6, west: 4, effect: 4 },
    ...[7, 8, 9, 10, 1].map((up) => ({ up })),
  ].map((area) => ({ name: 'here', ...area }));
  expect(drawMap({ name: 'Tower', areas })).toMatchInlineSnapshot(`
    "Tower

    4----5
    ^
    3--<-2
         |
         1

      1 Here
      2 Here
      3 Here
      4 Here
      5 Here (teleporter, up to 6)
      6 Here (up to 7)
      7 Here (up to 8)
      8 Here (up to 9)
      9 Here (up to 10)
     10 Here (up to 1)"
  `);
  expect(checkWorld({ name: 'Tower', areas: areas.with(8, { name: 'here', up: 1 }) })).toMatchObject([
    { path: 'areas[9]' },
  ]);
  expect(() => drawMap({ areas })).toRefuse('invalid-argument', 'world.name');
});
