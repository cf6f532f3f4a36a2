// A layout as tables for the mutable maze. A tile is `y * width + x`, and a heading is an index into DIRECTIONS.
import assert from 'node:assert/strict';
import { distanceField, type Layout, type Tile } from 'stepcade/maze';
import { times } from '../times';

export const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;

/** The heading of an actor that has not moved. */
export const NONE = 4;

/** By heading. */
export const OPPOSITE = [2, 3, 0, 1, -1];

const STEP_X = [0, -1, 0, 1];
const STEP_Y = [-1, 0, 1, 0];

export type MazeMap = ReturnType<typeof mapOf>;

export function mapOf(layout: Layout) {
  const { width, height, eater } = layout;
  assert(eater, 'The maze has no eater');
  const marks = [...layout.tiles.join('')];
  const points = marks.map((_, tile) => ({ x: tile % width, y: Math.floor(tile / width) }));
  const tileAt = ({ x, y }: Tile) => ((y + height) % height) * width + ((x + width) % width);
  const next = points.map(({ x, y }) => times(4, (way) => tileAt({ x: x + STEP_X[way], y: y + STEP_Y[way] })));
  const exits = next.map((tiles) => [0, 1, 2, 3].filter((way) => !'#_-'.includes(marks[tiles[way]])));
  const movesTo = (target: Tile, doors = true) =>
    distanceField(layout, target, { doors })
      .flat()
      .map((moves) => moves ?? -1);
  return {
    points,
    /** By tile and heading. */
    next,
    exits,
    /** By tile and heading, the exits that do not turn back, unless there is no other. */
    onward: exits.map((all) =>
      OPPOSITE.map((back) => (all.length > 1 ? all.filter((heading) => heading !== back) : all)),
    ),
    /** By tile: 1 for a candy, and 2 for a super-candy. */
    candies: Uint8Array.from(marks, (mark) => '.o'.indexOf(mark) + 1),
    candyCount: marks.filter((mark) => '.o'.includes(mark)).length,
    start: tileAt(eater),
    toStart: movesTo(eater),
    isPastDoors: movesTo(eater, false).map((moves) => moves >= 0),
    homes: layout.monsters.map((home) => ({ tile: tileAt(home), moves: movesTo(home) })),
  };
}
