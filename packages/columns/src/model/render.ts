import { drawWell, requireView } from '@stepcade/core/internal';
import type { ColumnsView } from './view';

/** The board with the piece in it, and the figures beside it. */
export function render(view: ColumnsView): string {
  requireView(view, 'board');
  const { piece, next, score, level, removed, over } = view;
  const marks = piece
    ? [...piece.blocks].reverse().map((text, above) => ({ x: piece.x, y: piece.y - above, text }))
    : [];
  const captions = [
    `Score   ${score}`,
    `Level   ${level}`,
    `Removed ${removed}`,
    over ? 'Game over' : `Next    ${next}`,
  ];
  return drawWell(view, marks, captions);
}
