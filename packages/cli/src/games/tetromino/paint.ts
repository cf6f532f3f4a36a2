import type { TetrominoView } from '@stepcade/tetromino';
import { beside, type Colours, HUES, put, walled } from '../../terminal/paint';

export function paint(view: TetrominoView, colours: Colours): string[] {
  const { rules, piece, next, hold } = view;
  const block = (letter: string) => {
    if (letter === '.' || letter === '#') return colours.dim(letter === '.' ? ' .' : '##');
    return colours.black(colours[HUES[rules.shapes.findIndex((shape) => shape.letter === letter) % 7]]('[]'));
  };
  // Where pieces enter wholly above the well, the rows that they are in must show too.
  const sky = rules.entry.y < 0 ? 1 - rules.entry.y : 0;
  const grid = [
    ...Array(sky)
      .fill(null)
      .map((_, row) =>
        [...(view.above.at(row - sky) ?? '.'.repeat(view.width))].map((mark) => (mark === '.' ? '  ' : block(mark))),
      ),
    ...view.board.map((row) => [...row].map(block)),
  ];
  for (const { x, y } of view.shadow ?? []) put(grid, x, y + sky, colours.dim('::'));
  for (const { x, y } of piece?.cells ?? []) put(grid, x, y + sky, block(piece?.shape ?? '#'));

  const drawing = (letter: string) =>
    (rules.shapes.find((shape) => shape.letter === letter)?.rows ?? [])
      .filter((row) => /[#@]/.test(row))
      .map((row) => row.replace(/./g, (mark) => (mark === '.' ? '  ' : block(letter))));
  const fixed = (lines: string[]) => [...lines, '', '', ''].slice(0, Math.max(3, lines.length));
  return beside(walled(grid, colours), [
    `Score ${view.score}`,
    `Level ${view.level}  Lines ${view.lines}`,
    view.value === null ? '' : `Value ${view.value}  Bonus ${view.bonus}`,
    '',
    ...(rules.previews > 0 ? [`Next ${next.join(' ')}`, ...fixed(drawing(next[0]))] : []),
    ...(rules.hold ? ['Hold', ...fixed(drawing(hold ?? ''))] : []),
  ]);
}
