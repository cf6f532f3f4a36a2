import { requireView } from '@stepcade/core/internal';
import type { TetrominoView } from './view';

/** The well with the piece as `@` and its shadow as `:`, and the figures beside it. Rows above it have no walls. */
export function render(view: TetrominoView): string {
  requireView(view, 'board');
  const cells = view.piece?.cells ?? [];
  const rowsAbove = Math.max(view.above.length, ...cells.map(({ y }) => -y));
  const sky = Array.from({ length: rowsAbove - view.above.length }, () => '.'.repeat(view.width));
  const grid = [...sky, ...view.above, ...view.board].map((row) => [...row]);
  for (const { x, y } of view.shadow ?? []) grid[y + rowsAbove][x] = ':';
  for (const { x, y } of cells) grid[y + rowsAbove][x] = '@';

  const lines = grid.map((row, at) => (at < rowsAbove ? ` ${row.join('').replaceAll('.', ' ')}` : `|${row.join('')}|`));
  lines.push(`+${'-'.repeat(view.width)}+`);
  captions(view).forEach((caption, at) => {
    lines[rowsAbove + at] = `${(lines[rowsAbove + at] ?? '').padEnd(view.width + 2)} ${caption}`;
  });
  return lines.map((line) => line.trimEnd()).join('\n');
}

function captions({ score, level, lines, value, next, hold, over }: TetrominoView): string[] {
  return [
    `Score ${score}`,
    `Level ${level}`,
    `Lines ${lines}`,
    value !== null && `Value ${value}`,
    next.length > 0 && `Next  ${next.join(' ')}`,
    hold !== null && `Hold  ${hold}`,
    over && 'Game over',
  ].filter((caption) => caption !== false);
}
