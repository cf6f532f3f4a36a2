import type { Layout, Pose, Tile } from 'stepcade/maze';
import type { Build } from '../builds';
import type { Dice } from '../dice';
import { BRAINS, DIRECTIONS, temper } from '../games/maze';
import { DRAWN_MAZES, generatedMaze, mazeSize } from '../games/maze-layouts';
import { probe } from './probe';
import { tiledMap } from './tiled-map';

const anyLayout = (dice: Dice, release: Build): Layout =>
  dice.oneIn(4) ? release.maze.parseMaze(dice.pick(DRAWN_MAZES)) : generatedMaze(dice, release);

const anyTile = (dice: Dice, { width, height }: Layout): Tile => ({ x: dice.int(width), y: dice.int(height) });

function openTile(dice: Dice, { tiles }: Layout): Tile {
  const open = tiles.flatMap((row, y) => Array.from(row.matchAll(/[.o ]/g), ({ index }) => ({ x: index, y })));
  return dice.pick(open);
}

const pose = (dice: Dice, layout: Layout): Pose => ({
  ...openTile(dice, layout),
  direction: dice.pick([...DIRECTIONS, null]),
});

function mazeText(dice: Dice): string {
  const indent = ' '.repeat(dice.int(3));
  const row = () => indent + dice.list(dice.between(1, 12), () => dice.pick([...'###%...o G2-_'])).join('');
  const rows = [...dice.list(dice.between(1, 8), row), `${indent}#P.`];
  return dice.shuffle(rows).join(dice.pick(['\n', '\r\n']));
}

export const mazeProbes = [
  probe({
    name: 'generateMaze',
    runs: 100,
    input: (dice) => ({ seed: dice.int(9999), size: dice.someOf(mazeSize(dice)) }),
    call: ({ maze }, { seed, size }) => maze.generateMaze(seed, size),
  }),
  probe({
    name: 'parseMaze',
    runs: 100,
    input: mazeText,
    call: ({ maze }, text) => maze.parseMaze(text),
  }),
  probe({
    name: 'fromTiled',
    runs: 100,
    input: tiledMap,
    call: ({ maze }, { map, legend }) => maze.fromTiled(map, legend),
  }),
  probe({
    name: 'shortestPath and distanceField',
    runs: 150,
    input(dice, release) {
      const layout = anyLayout(dice, release);
      const to = dice.oneIn(5) ? anyTile(dice, layout) : openTile(dice, layout);
      return { layout, from: openTile(dice, layout), to, doors: dice.oneIn(2) };
    },
    call: ({ maze }, { layout, from, to, doors }) => ({
      shortestPath: maze.shortestPath(layout, from, to),
      fromOne: maze.distanceField(layout, from),
      fromBoth: maze.distanceField(layout, [from, to], { doors }),
    }),
  }),
  probe({
    name: 'look and the brains',
    runs: 300,
    input(dice, release) {
      const layout = anyLayout(dice, release);
      const monsters = dice.list(dice.between(1, 5), () => pose(dice, layout));
      const scene = { layout, monsters, eater: pose(dice, layout), arcadeQuirk: dice.oneIn(2), temper: temper(dice) };
      return { scene, index: dice.int(monsters.length), seed: dice.int(999) };
    },
    call({ core, maze }, { scene, index, seed }) {
      const sight = maze.look(scene, index);
      const random = core.openStream(core.seedKey(seed), 'brains');
      const thoughts = BRAINS.map((name) => [name, maze[name](sight, null, random)]);
      return { look: sight, ...Object.fromEntries(thoughts) };
    },
  }),
];
