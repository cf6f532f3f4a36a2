import { validate } from '@stepcade/core';
import {
  type Direction,
  EFFECTS,
  type FullWorld,
  OPPOSITE,
  titleCase,
  WAYS,
  type World,
  worldSchema,
} from '../model/world';

const FLAT = { north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0] } as const;

/** Areas that lie on one level, by their place on its grid. */
type Sheet = Map<string, { readonly area: number; readonly x: number; readonly y: number }>;

/**
 * Draws a world as an ASCII map, such as the one that a player buys.
 *
 * Each floor is a grid of area numbers, with arrows on one-way exits. A key then lists every area, with its device and
 * any exits that the grids do not show.
 *
 * @param world - A world, or the `map` of a view.
 * @returns Lines of text, for a fixed-width font.
 * @throws `invalid-argument`, if `world` does not have the shape of a {@link World}.
 *
 * @example
 * ```ts
 * import { drawMap, generateWorld } from 'stepcade/fantasy-land';
 *
 * console.log(drawMap(generateWorld('autumn', { name: 'Little Hollow', areas: 10 })));
 * // => Little Hollow
 * // =>
 * // =>           3----6
 * // =>           |
 * // =>           1
 * // =>           |
 * // => 10---7----2----5
 * // =>           |
 * // =>      8----4----9
 * // =>
 * // =>   1 In The Echoing Kitchen
 * // =>   2 On The Crooked Stair (telephone)
 * // =>   3 In The Mossy Meadow
 * // =>   4 In The Painted Orchard (reader)
 * // =>   5 In The Windy Meadow
 * // =>   6 At The Tangled Gate
 * // =>   7 By The Sleepy Pond
 * // =>   8 In The Mossy Orchard (teleporter)
 * // =>   9 At The Frosty Crossroads
 * // =>  10 Under The Painted Arch (terminal)
 * ```
 *
 * @category Worlds
 */
export function drawMap(world: World): string {
  return draw(validate(worldSchema, world, 'invalid-argument', 'world'));
}

function draw(world: FullWorld): string {
  const drawn = new Set<string>();
  const grids = sheetsOf(world).map((sheet) => drawSheet(world, sheet, drawn));
  const key = world.areas.map((area, index) => {
    const hidden = WAYS.filter((way) => area[way] > 0 && !drawn.has(`${index + 1} ${way}`));
    const notes = [EFFECTS[area.effect], ...hidden.map((way) => `${way} to ${area[way]}`)].filter(Boolean);
    return `${`${index + 1}`.padStart(3)} ${titleCase(area.name)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  });
  return [world.name, ...grids, key.join('\n')].join('\n\n');
}

function sheetsOf({ areas }: FullWorld): Sheet[] {
  const unplaced = new Set(areas.map((_, index) => index + 1));
  const sheets: Sheet[] = [];
  for (const first of unplaced) {
    const sheet: Sheet = new Map([['0,0', { area: first, x: 0, y: 0 }]]);
    unplaced.delete(first);
    for (const { area, x, y } of sheet.values()) {
      for (const [way, [dx, dy]] of Object.entries(FLAT)) {
        const next = areas[area - 1][way as Direction];
        const spot = `${x + dx},${y + dy}`;
        if (!sheet.has(spot) && unplaced.delete(next)) sheet.set(spot, { area: next, x: x + dx, y: y + dy });
      }
    }
    if (sheet.size > 1) sheets.push(sheet);
  }
  return sheets;
}

function drawSheet({ areas }: FullWorld, sheet: Sheet, drawn: Set<string>): string {
  /** 0 for no link from a spot to its neighbour that way, 1 for one that leads there, 2 for one that leads back, 3 for both. */
  const link = (x: number, y: number, way: 'east' | 'south') => {
    const [from, to] = [sheet.get(`${x},${y}`), sheet.get(`${x + FLAT[way][0]},${y + FLAT[way][1]}`)];
    if (!from || !to) return 0;
    const leads = (start: number, heading: Direction, end: number) =>
      areas[start - 1][heading] === end && drawn.add(`${start} ${heading}`);
    return (leads(from.area, way, to.area) ? 1 : 0) + (leads(to.area, OPPOSITE[way], from.area) ? 2 : 0);
  };
  const span = (axis: 'x' | 'y') => {
    const values = [...sheet.values()].map((spot) => spot[axis]);
    return Array.from({ length: Math.max(...values) - Math.min(...values) + 1 }, (_, at) => at + Math.min(...values));
  };
  const xs = span('x');
  const lines = span('y').flatMap((y) => [
    xs.map((x) => {
      const east = link(x, y, 'east');
      return `${sheet.get(`${x},${y}`)?.area ?? ''}`.padEnd(3, east ? '-' : ' ') + ['  ', '->', '<-', '--'][east];
    }),
    xs.map((x) => ' v^|'[link(x, y, 'south')].padEnd(5)),
  ]);
  return lines
    .map((cells) => cells.join('').trimEnd())
    .join('\n')
    .trimEnd();
}
