import type { Header } from '@stepcade/core/kit';
import { init as initWell } from '../../rules/init';
import type { Config } from '../model/options';
import { bySeat } from '../model/seats';
import type { Side } from '../model/state';

export function init({ config, key }: Header<Config>) {
  const { table, piece } = initWell({ engine: 'tetromino', format: 1, config: config.well, key });
  const sides = bySeat((): Side => ({ table, piece, waiting: [], sending: [], sent: 0, pieces: 0, holesDrawn: 0 }));
  return { ticks: 0, sides, winners: null };
}
