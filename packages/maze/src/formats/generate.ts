// The left half is a lattice of junctions joined by corridors, and the right half is its mirror image.
import { openStream, type Random, type Seed, seedKey, validate } from '@stepcade/core';
import { integer, object } from '@stepcade/core/internal';
import * as v from 'valibot';
import { type Layout, LONGEST_SIDE, MOST_MONSTERS, type Tile, trustedLayout } from '../model/layout';

const optionsSchema = v.optional(
  object({
    width: v.optional(integer(9, LONGEST_SIDE), 27),
    height: v.optional(integer(9, LONGEST_SIDE), 22),
    monsters: v.optional(integer(0, MOST_MONSTERS), 4),
  }),
  {},
);

/** A straight corridor between two junctions. One that ends in the middle column goes on to its mirror image. */
type Corridor = readonly [Tile, Tile];

/**
 * Generates an arcade-style maze from a seed: mirrored and fully connected, with no dead ends.
 *
 * It has a monster house, a tunnel, and a super-candy in each corner.
 *
 * @param seed - A safe integer or any text. The same seed and options give the same maze.
 * @param options - Its size, and how many monsters it has.
 * @returns A frozen layout, for {@link MazeOptions.layout} or for pathfinding.
 * @throws `invalid-seed`, if the seed is malformed; `invalid-argument`, if an option is.
 *
 * @example
 * ```ts
 * import { generateMaze } from 'stepcade/maze';
 *
 * console.log(generateMaze('garden', { width: 15, height: 9, monsters: 2 }).tiles.join('\n'));
 * // => ###############
 * // => #o...........o#
 * // => #.#.###-###.#.#
 * // =>  ...#     #...
 * // => #.#.#     #.#.#
 * // => #.#.#     #.#.#
 * // => #.#.#######.#.#
 * // => #o..... .....o#
 * // => ###############
 * ```
 *
 * @category Layouts
 */
export function generateMaze(
  seed: Seed,
  options?: {
    /**
     * Its columns, from 9 to 256.
     *
     * @defaultValue `27`
     */
    readonly width?: number;
    /**
     * Its rows, from 9 to 256.
     *
     * @defaultValue `22`
     */
    readonly height?: number;
    /**
     * How many monsters start in the house, from 0 to 64.
     *
     * @defaultValue `4`
     */
    readonly monsters?: number;
  },
): Layout {
  const { width, height, monsters } = validate(optionsSchema, options, 'invalid-argument');
  const plan = planOf(width, height);
  const { middle, house, eater, tunnelY } = plan;
  const half = Array.from({ length: height }, () => Array<string>(middle + 1).fill('#'));
  const fill = ([from, to]: Corridor, mark: string) => {
    for (let y = from.y; y <= to.y; y++) half[y].fill(mark, from.x, to.x + 1);
  };
  for (const corridor of chooseCorridors(plan, openStream(seedKey(seed), 'maze'))) fill(corridor, '.');
  fill(house, ' ');
  half[house[0].y - 1][middle] = '-';
  half[tunnelY][0] = half[eater.y][middle] = ' ';
  half[1][1] = half[height - 2][1] = 'o';

  const tiles = half.map(
    (row) =>
      row.join('') +
      row
        .slice(0, width - row.length)
        .reverse()
        .join(''),
  );
  const beds = width - 2 * house[0].x;
  const homes = Array.from({ length: monsters }, (_, index) => ({
    x: house[0].x + Math.floor(((index + 0.5) * beds) / monsters),
    y: house[0].y,
  }));
  return trustedLayout({ width, height, tiles, eater, monsters: homes });
}

function planOf(width: number, height: number) {
  const middle = (width - 1) >> 1;
  const xs = Array.from({ length: (width - 1) >> 2 }, (_, column) => 1 + 2 * column);
  const rows = (height >> 1) - 1;
  const above = (rows - 3) >> 1;
  // The house takes one more row than two blocks would, and the last block takes up an odd height.
  const ys = Array.from({ length: rows }, (_, row) =>
    row === rows - 1 ? height - 2 : 1 + 2 * row + (row > above + 1 ? 1 : 0),
  );
  const ring = { left: xs[xs.length - (xs.length >= 4 ? 3 : 2)], top: ys[above], bottom: ys[above + 2] };
  const house: Corridor = [
    { x: ring.left + 2, y: ring.top + 2 },
    { x: middle, y: ring.bottom - 2 },
  ];
  const eater = { x: middle, y: ys[Math.min(above + 4, rows - 1)] };
  return { middle, xs, ys, ring, house, eater, tunnelY: ys[above + 1] };
}

/** A ring round the house, then a random spanning tree, then one more corridor at each dead end. */
function chooseCorridors({ middle, xs, ys, ring, eater }: ReturnType<typeof planOf>, random: Random): Corridor[] {
  const isInHouse = ({ x, y }: Tile) => x > ring.left && y > ring.top && y < ring.bottom;
  const isByHouse = ({ x, y }: Tile) => x >= ring.left && y >= ring.top && y <= ring.bottom;
  const possible = ys
    .flatMap((y, row) =>
      xs.flatMap((x, column): Corridor[] => {
        const across: Corridor = [
          { x, y },
          { x: xs[column + 1] ?? middle, y },
        ];
        return row + 1 < ys.length
          ? [
              across,
              [
                { x, y },
                { x, y: ys[row + 1] },
              ],
            ]
          : [across];
      }),
    )
    .filter((corridor) => !corridor.some(isInHouse));

  const nameOf = ({ x, y }: Tile) => y * LONGEST_SIDE + x;
  const degrees = new Map<number, number>();
  const parents = new Map<number, number>();
  const rootOf = (junction: Tile) => {
    let root = nameOf(junction);
    while (parents.has(root)) root = parents.get(root) as number;
    if (root !== nameOf(junction)) parents.set(nameOf(junction), root);
    return root;
  };
  const chosen = new Set<Corridor>();
  const openWhere = (isWanted: (corridor: Corridor) => boolean) => {
    for (const corridor of random.shuffle(possible)) {
      if (chosen.has(corridor) || !isWanted(corridor)) continue;
      chosen.add(corridor);
      for (const end of corridor) degrees.set(nameOf(end), (degrees.get(nameOf(end)) ?? 0) + 1);
      const [from, to] = corridor.map(rootOf);
      if (from !== to) parents.set(from, to);
    }
  };
  openWhere((corridor) => corridor.every(isByHouse) || nameOf(corridor[1]) === nameOf(eater));
  openWhere(([from, to]) => (to.x === middle ? random.int(2) === 0 : rootOf(from) !== rootOf(to)));
  openWhere((corridor) => corridor.some((end) => end.x !== middle && degrees.get(nameOf(end)) === 1));
  return [...chosen];
}
