import type { Header } from '@stepcade/core/kit';
import type { Config } from '../model/options';
import { stacksFromRows } from '../model/stacks';
import type { State } from '../model/state';
import { dealNext, enterNext } from './entry';

export function init({ config, key }: Header<Config>): State {
  const state: State = {
    engine: 'columns',
    format: 1,
    config,
    key,
    drawn: 0,
    queued: 0,
    stacks: stacksFromRows(config.board, config.width),
    piece: null,
    next: '',
    score: 0,
    removed: 0,
  };
  dealNext(state);
  enterNext(state, []);
  return state;
}
