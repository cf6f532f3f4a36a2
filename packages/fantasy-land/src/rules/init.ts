import type { Header } from '@stepcade/core/kit';
import { folded } from '../model/names';
import { type Config, requireDistinctRobots } from '../model/options';
import type { State } from '../model/state';
import { deal } from './floors';

export function init({ config, key }: Header<Config>): State {
  requireDistinctRobots(config.robots, folded);
  const none = Object.freeze([]);
  const counts = { placed: 0, worded: 0, date: null, day: 0, itemCount: 0, mailBytes: 0 };
  const lists = { floors: none, roster: none, characters: [], history: none, winners: none };
  const state: State = { engine: 'fantasy-land', format: 1, config, key, ...counts, ...lists };
  deal(state);
  return state;
}
