import type { MazeView } from '@stepcade/maze';
import { beside, type Colours, put } from '../../terminal/paint';

export function paint(view: MazeView, colours: Colours): string[] {
  const { layout, eater } = view;
  const wall = colours.isColorSupported ? colours.bgGreen('  ') : '##';
  const grid = layout.tiles.map((row) =>
    [...row].map((mark): string => (mark === '#' ? wall : mark === '-' ? '--' : '  ')),
  );
  for (const candy of view.candies) put(grid, candy.x, candy.y, candy.super ? colours.bold('()') : ' .');
  if (view.bonus) put(grid, view.bonus.x, view.bonus.y, colours.bold(colours.magenta('$$')));
  const looks = {
    dangerous: colours.bold(colours.red('><')),
    edible: colours.cyan('~~'),
    eaten: colours.dim('""'),
    waiting: colours.dim('""'),
  };
  for (const { x, y, mode } of view.monsters) {
    put(grid, x, y, mode === 'blinking' ? (view.edibleTicks % 20 < 10 ? '!!' : looks.edible) : looks[mode]);
  }
  if (eater) put(grid, eater.x, eater.y, colours.bold(colours.yellow('@@')));
  const figures = [
    `Score ${view.score}`,
    `Level ${view.level}`,
    `Lives ${view.lives}`,
    view.openingTicks > 0 ? 'Get ready' : '',
  ];
  return beside(
    grid.map((row) => row.join('')),
    figures,
  );
}
