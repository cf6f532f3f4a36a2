import type { Json } from '@stepcade/core';
import type { Grid, GridDirection, Pose, Tile } from '@stepcade/maze';
import { ambusher, bumbler, chaser, createGrid, findPath, flanker, flowField, hunter, look, shy } from '@stepcade/maze';
import { diceFor, times } from './dice';

const WIDTH = 13;
const HEIGHT = 9;

/** Few costs, so that many ways tie. Level ground and weighted ground are searched by different methods. */
const GROUNDS = { level: [0, 1, 1, 1, 1, 1], weighted: [0, 1, 1, 1, 2, 2, 3, 7] };

const KINDS = (['level', 'weighted'] as const).flatMap((ground) =>
  [false, true].flatMap((diagonal) => [false, true].map((wrap) => ({ ground, diagonal, wrap }))),
);

function openGround({ ground, diagonal, wrap }: (typeof KINDS)[number]) {
  const dice = diceFor(ground);
  const grid = createGrid({ width: WIDTH, height: HEIGHT, diagonal, wrap, cost: () => dice.pick(GROUNDS[ground]) });
  const open = times(WIDTH * HEIGHT, tileAt).filter(({ x, y }) => grid.costAt(x, y) > 0);
  return { grid, anyTile: () => dice.pick(open) };
}

const tileAt = (index: number): Tile => ({ x: index % WIDTH, y: Math.floor(index / WIDTH) });

const written = (tiles: readonly (Tile | null)[]) =>
  tiles.map((tile) => (tile ? `${tile.x},${tile.y}` : '-')).join(' ');

function pathOn(grid: Grid, from: Tile, to: Tile) {
  const path = findPath(grid, from, to);
  return path && { way: written(path.tiles), cost: path.cost };
}

/** Which of the cheapest ways is taken, and its cost to the last bit, before and after a wall goes up. */
export const paths = () =>
  KINDS.flatMap((kind) => {
    const { grid, anyTile } = openGround(kind);
    const before = times(4, () => pathOn(grid, anyTile(), anyTile()));
    for (let y = 1; y < HEIGHT - 1; y++) grid.setCost(6, y, 0);
    const after = times(4, () => pathOn(grid, anyTile(), anyTile()));
    const field = flowField(grid, [anyTile(), anyTile()]);
    const tiles = times(WIDTH * HEIGHT, tileAt);
    return [kind, ...before, ...after, written(tiles.map(field.next)), tiles.map(field.costFrom)];
  });

/** The way that each brain walks in twelve steps. */
export const guards = () =>
  KINDS.flatMap((kind) => {
    const { grid, anyTile } = openGround(kind);
    const eater = { ...anyTile(), direction: 'up' } as const;
    const partner = { ...anyTile(), direction: null };
    const ways = Object.entries({ ambusher, bumbler, chaser, flanker, hunter, shy }).map(([name, brain]) => {
      const dice = diceFor(name);
      let guard: Pose<GridDirection> = { ...anyTile(), direction: null };
      let memory: Json = null;
      const way = times(12, () => {
        const sight = look({ grid, eater, monsters: [partner, guard] }, 1);
        if (sight.exits.length === 0) return guard;
        const choice = brain(sight, memory, dice);
        memory = choice.memory;
        guard = sight.exits.find(({ direction }) => direction === choice.direction) ?? guard;
        return guard;
      });
      return `${name}: ${written(way)}`;
    });
    return [kind, ...ways];
  });
