import { game, type TetrominoOptions } from '@stepcade/tetromino';
import type { BuiltIn } from '../hosted';
import { paint } from './paint';
import { scoreRules } from './score-rules';
import { tbpFor } from './tbp/protocol';

const firstView = (config: unknown) => game.engine.view(game.engine.init(0, config as TetrominoOptions));

export const tetromino: BuiltIn = {
  game,
  paint,
  scoreRules,
  protocols: { tbp: (config) => tbpFor(firstView(config)) },
};
