import type { ScoreRules } from '@stepcade/arena';
import type { TetrominoOptions } from '@stepcade/tetromino';

/** A sprint is a race. Every other game is played for points. */
export const scoreRules = ({ goal }: TetrominoOptions): ScoreRules =>
  goal && 'lines' in goal ? { rankBy: 'time', goal: { goalMet: true } } : {};
