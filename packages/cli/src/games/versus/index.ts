import type { VersusOptions } from '@stepcade/tetromino/versus';
import type { BuiltIn } from '../hosted';

const load = () => import('@stepcade/tetromino/versus');

async function tbp(config: unknown) {
  const [{ versus: engine }, { tbpFor }] = await Promise.all([load(), import('../tetromino/tbp/protocol')]);
  return tbpFor(engine.view(engine.init(0, config as VersusOptions)).sides[1].well);
}

export const versus: BuiltIn = {
  id: 'versus',
  load,
  loadPainter: () => import('./paint'),
  solo: 'tetromino',
  protocols: { tbp },
};
