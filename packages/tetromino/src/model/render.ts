import { clockText, drawWell, requireView } from '@stepcade/core/internal';
import type { TetrominoView } from './view';

/** The well with the piece as `@` and its shadow as `:`, and the figures beside it. */
export function render(view: TetrominoView): string {
  requireView(view, 'board');
  const { score, level, lines, value, ticks, goalMet, over } = view;
  return drawWell(view, pieceMarks(view), [
    `Score ${score}`,
    `Level ${level}`,
    `Lines ${lines}`,
    ticks !== null && `Time  ${clockText(ticks)}`,
    value !== null && `Value ${value}`,
    ...queueCaptions(view),
    over && (goalMet ? 'Goal met' : 'Game over'),
  ]);
}

export const pieceMarks = ({ piece, shadow }: TetrominoView) => [
  ...(shadow ?? []).map((cell) => ({ ...cell, text: ':' })),
  ...(piece?.cells ?? []).map((cell) => ({ ...cell, text: '@' })),
];

export const queueCaptions = ({ next, hold, digLeft }: TetrominoView): (string | false)[] => [
  digLeft !== undefined && `Dig   ${digLeft}`,
  next.length > 0 && `Next  ${next.join(' ')}`,
  hold !== null && `Hold  ${hold}`,
];
