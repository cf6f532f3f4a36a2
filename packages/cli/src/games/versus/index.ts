import { versus as engine, game, type VersusOptions } from '@stepcade/tetromino/versus';
import type { BuiltIn } from '../hosted';
import { tbpFor } from '../tetromino/tbp/protocol';
import { paint } from './paint';

const firstView = (config: unknown) => engine.view(engine.init(0, config as VersusOptions));

export const versus: BuiltIn = {
  game,
  paint,
  solo: 'tetromino',
  protocols: { tbp: (config) => tbpFor(firstView(config).sides[1].well) },
};
