import { drawWell, requireView } from '@stepcade/core/internal';
import type { TetrominoView } from './view';

/** The well with the piece as `@` and its shadow as `:`, and the figures beside it. */
export function render(view: TetrominoView): string {
  requireView(view, 'board');
  const { piece, shadow, score, level, lines, value, next, hold, over } = view;
  const marks = [
    ...(shadow ?? []).map((cell) => ({ ...cell, text: ':' })),
    ...(piece?.cells ?? []).map((cell) => ({ ...cell, text: '@' })),
  ];
  return drawWell(view, marks, [
    `Score ${score}`,
    `Level ${level}`,
    `Lines ${lines}`,
    value !== null && `Value ${value}`,
    next.length > 0 && `Next  ${next.join(' ')}`,
    hold !== null && `Hold  ${hold}`,
    over && 'Game over',
  ]);
}
