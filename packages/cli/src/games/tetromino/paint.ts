import type { TetrominoView } from '@stepcade/tetromino';
import { formatTime } from '../../terminal/output';
import { beside, type Colours } from '../../terminal/paint';
import { paintPiece, paintWell } from './blocks';

export function paint(view: TetrominoView, colours: Colours): string[] {
  const { rules, next, hold } = view;
  return beside(paintWell(view, colours), [
    `Score ${view.score}`,
    `Level ${view.level}  Lines ${view.lines}`,
    view.value === null ? '' : `Value ${view.value}  Bonus ${view.bonus}`,
    view.ticks === null ? '' : `Time ${formatTime(view.ticks)}${view.goalMet ? '  Goal met' : ''}`,
    ...(rules.previews > 0 ? [`Next ${next.join(' ')}`, ...paintPiece(view, next[0], colours)] : []),
    ...(rules.hold ? ['Hold', ...paintPiece(view, hold, colours)] : []),
  ]);
}
