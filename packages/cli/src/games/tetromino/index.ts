import type { ScoreRules } from '@stepcade/arena';
import type { TetrominoOptions } from '@stepcade/tetromino';
import type { BuiltIn } from '../hosted';

const load = () => import('@stepcade/tetromino');

async function tbp(config: unknown) {
  const [{ tetromino: engine }, { tbpFor }] = await Promise.all([load(), import('./tbp/protocol')]);
  return tbpFor(engine.view(engine.init(0, config as TetrominoOptions)));
}

/** Every goal but a length of time is a race. Every other game is played for points. */
export const scoreRules = ({ goal, dig }: TetrominoOptions): ScoreRules =>
  dig || (goal && !goal.ticks) ? { rankBy: 'time', goal: { goalMet: true } } : {};

export const tetromino: BuiltIn = {
  id: 'tetromino',
  load,
  loadPainter: () => import('./paint'),
  scoreRules,
  protocols: { tbp },
};
