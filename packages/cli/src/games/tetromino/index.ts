import type { TetrominoOptions } from '@stepcade/tetromino';
import type { BuiltIn } from '../hosted';
import { scoreRules } from './score-rules';

const load = () => import('@stepcade/tetromino');

async function tbp(config: unknown) {
  const [{ tetromino: engine }, { tbpFor }] = await Promise.all([load(), import('./tbp/protocol')]);
  return tbpFor(engine.view(engine.init(0, config as TetrominoOptions)));
}

export const tetromino: BuiltIn = {
  id: 'tetromino',
  load,
  loadPainter: () => import('./paint'),
  scoreRules,
  protocols: { tbp },
};
