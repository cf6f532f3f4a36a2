import { requireView } from '@stepcade/core/internal';
import type { MazeView } from './view';

const MONSTER_MARKS = { dangerous: 'G', edible: 'e', blinking: 'b', eaten: '"', waiting: '"' };

/** The maze in the text format's characters, with an edible monster as `e`, a blinking one `b` and an eaten one `"`. */
export function render(view: MazeView): string {
  requireView(view, 'layout');
  const { layout, candies, eater, monsters, score, lives, level, over } = view;
  const grid = layout.tiles.map((row) => [...row.replace(/[.o]/g, ' ')]);
  for (const candy of candies) grid[candy.y][candy.x] = candy.super ? 'o' : '.';
  for (const { x, y, mode } of monsters) grid[y][x] = MONSTER_MARKS[mode];
  if (eater) grid[eater.y][eater.x] = 'P';
  const figures = `Score ${score}  Lives ${lives}  Level ${level}${over ? '  Game over' : ''}`;
  return [...grid.map((row) => row.join('').trimEnd()), figures].join('\n');
}
