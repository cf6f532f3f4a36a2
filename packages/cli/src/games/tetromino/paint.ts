import { clockText } from '@stepcade/core/internal';
import type { TetrominoView } from '@stepcade/tetromino';
import { beside, type Colours, HUES, put, walled } from '../../terminal/paint';

export function paint(view: TetrominoView, colours: Colours): string[] {
  const { rules, next, hold } = view;
  return beside(paintWell(view, colours), [
    `Score ${view.score}`,
    `Level ${view.level}  Lines ${view.lines}`,
    view.value === null ? '' : `Value ${view.value}  Bonus ${view.bonus}`,
    view.ticks === null ? '' : `Time ${clockText(view.ticks)}${view.goalMet ? '  Goal met' : ''}`,
    ...(view.digLeft === undefined ? [] : [`Dig ${view.digLeft} left`]),
    ...(rules.previews > 0 ? [`Next ${next.join(' ')}`, ...paintPiece(view, next[0], colours)] : []),
    ...(rules.hold ? ['Hold', ...paintPiece(view, hold, colours)] : []),
  ]);
}

// A well and its pieces in colour, for the solo game and for versus.

function blockOf({ rules }: TetrominoView, letter: string, colours: Colours): string {
  if (letter === '.' || letter === '#') return colours.dim(letter === '.' ? ' .' : '##');
  return colours.black(colours[HUES[rules.shapes.findIndex((shape) => shape.letter === letter) % 7]]('[]'));
}

export function paintWell(view: TetrominoView, colours: Colours): string[] {
  const { rules, piece } = view;
  const block = (letter: string) => blockOf(view, letter, colours);
  // Where pieces enter wholly above the well, the rows that they are in must show too.
  const sky = rules.entry.y < 0 ? 1 - rules.entry.y : 0;
  const above = Array.from({ length: sky }, (_, row) => view.above.at(row - sky) ?? '.'.repeat(view.width));
  const grid = [
    ...above.map((row) => [...row].map((mark) => (mark === '.' ? '  ' : block(mark)))),
    ...view.board.map((row) => [...row].map(block)),
  ];
  for (const { x, y } of view.shadow ?? []) put(grid, x, y + sky, colours.dim('::'));
  for (const { x, y } of piece?.cells ?? []) put(grid, x, y + sky, block(piece?.shape ?? '#'));
  return walled(grid, colours);
}

/** A piece as it enters, in at least three lines, so that what follows it stays where it is. */
export function paintPiece(view: TetrominoView, letter: string | null, colours: Colours): string[] {
  const shape = view.rules.shapes.find((each) => each.letter === letter);
  const lines = (shape?.rows ?? [])
    .filter((row) => /[#@]/.test(row))
    .map((row) => row.replace(/./g, (mark) => (mark === '.' ? '  ' : blockOf(view, `${letter}`, colours))));
  return [...lines, '', '', ''].slice(0, Math.max(3, lines.length));
}
