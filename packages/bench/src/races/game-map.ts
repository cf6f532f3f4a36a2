// A map like a level of a role-playing game: halls and clearings cut out of rock, joined by passages, with pillars,
// low walls and thickets in the way.
import type { Random } from 'stepcade/core';
import { createGrid, flowField, type Tile } from 'stepcade/maze';
import { dice } from '../dice';
import { times } from '../times';

export interface GameMap {
  readonly width: number;
  readonly height: number;
  /** By row and column. */
  readonly isOpen: readonly (readonly boolean[])[];
  /** Pairs of tiles that a path joins. */
  readonly problems: readonly { readonly from: Tile; readonly to: Tile }[];
}

/** The map is a lattice of square plots, each with one place in it. */
const PLOT = 50;
const PROBLEMS = 40;

type Rows = boolean[][];

const between = (random: Random, least: number, most: number) => least + random.int(most - least + 1);

function fillBox(rows: Rows, one: Tile, other: Tile, isOpen: boolean): void {
  for (let y = Math.min(one.y, other.y); y <= Math.max(one.y, other.y); y++) {
    rows[y].fill(isOpen, Math.min(one.x, other.x), Math.max(one.x, other.x) + 1);
  }
}

function fillDisc(rows: Rows, centre: Tile, radius: number, isOpen: boolean): void {
  for (let dy = -radius; dy <= radius; dy++) {
    const reach = Math.floor(Math.sqrt(radius * radius - dy * dy));
    rows[centre.y + dy].fill(isOpen, centre.x - reach, centre.x + reach + 1);
  }
}

function cutHall(rows: Rows, { x, y }: Tile, random: Random): void {
  const across = between(random, 12, 23);
  const down = between(random, 12, 23);
  fillBox(rows, { x: x - across, y: y - down }, { x: x + across, y: y + down }, true);
  const spacing = between(random, 9, 16);
  for (let top = y - down + 5; top < y + down - 3; top += spacing) {
    for (let left = x - across + 5; left < x + across - 3; left += spacing) {
      fillBox(rows, { x: left, y: top }, { x: left + 1, y: top + 1 }, false);
    }
  }
  const wall = x + between(random, -8, 8);
  fillBox(rows, { x: wall, y: y - down }, { x: wall, y: y + between(random, -6, 6) }, false);
}

function cutClearing(rows: Rows, { x, y }: Tile, random: Random): void {
  const near = (reach: number) => ({ x: x + between(random, -reach, reach), y: y + between(random, -reach, reach) });
  for (let count = 0; count < 8; count++) fillDisc(rows, near(10), between(random, 10, 14), true);
  for (let count = 0; count < 8; count++) fillDisc(rows, near(18), between(random, 0, 3), false);
}

/** Joins two plots that are side by side, or one above the other. */
function cutPassage(rows: Rows, from: Tile, to: Tile, random: Random): void {
  const half = between(random, 1, 6);
  const offset = between(random, -5, 5);
  const x = from.x + offset;
  const y = from.y + offset;
  if (from.y === to.y) fillBox(rows, { x: from.x, y: y - half }, { x: to.x, y: y + half }, true);
  else fillBox(rows, { x: x - half, y: from.y }, { x: x + half, y: to.y }, true);
}

function cutMap(plotsAcross: number, plotsDown: number, random: Random): Rows {
  const rows = times(plotsDown * PLOT, () => times(plotsAcross * PLOT, () => false));
  const centres = times(plotsDown, (y) => times(plotsAcross, (x) => ({ x: (x + 0.5) * PLOT, y: (y + 0.5) * PLOT })));
  for (const [y, row] of centres.entries()) {
    for (const [x, centre] of row.entries()) {
      // Each plot is joined to the one on its left or the one above, and some to both, which makes loops.
      const earlier = [row[x - 1], centres[y - 1]?.[x]].filter((other) => other !== undefined);
      const joined = random.shuffle(earlier).slice(0, random.int(3) === 0 ? 2 : 1);
      for (const other of joined) cutPassage(rows, other, centre, random);
    }
  }
  for (const centre of centres.flat()) random.pick([cutHall, cutClearing])(rows, centre, random);
  return rows;
}

export function gameMap(): GameMap {
  const random = dice();
  const isOpen = cutMap(6, 4, random);
  const width = isOpen[0].length;
  const height = isOpen.length;
  const grid = createGrid({ width, height, cost: (x, y) => Number(isOpen[y][x]) });
  const open = isOpen.flatMap((row, y) => times(width, (x) => ({ x, y })).filter(({ x }) => row[x]));
  const field = flowField(grid, random.pick(open));
  const joined = open.filter((tile) => field.costFrom(tile) !== null);
  const problems = times(PROBLEMS, () => ({ from: random.pick(joined), to: random.pick(joined) }));
  return { width, height, isOpen, problems };
}
