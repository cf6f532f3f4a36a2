import type { Bot } from '@stepcade/core';
import type { TetrominoAction } from '../model/actions';
import type { TetrominoView } from '../model/view';

/** Puts each piece in any of its placements. */
export const random: Bot<TetrominoView, TetrominoAction> = () => (view, legal, stream) =>
  view?.delay ? { type: 'tick', n: view.delay.ticks } : stream.pick(legal.filter((action) => action.type === 'place'));
