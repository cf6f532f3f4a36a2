import type { Bot } from '@stepcade/core';
import type { TetrominoAction } from '../actions';
import type { TetrominoView } from '../view';

/** Puts each piece in any of its placements. */
export const random: Bot<TetrominoView, TetrominoAction> = () => (_view, legal, stream) =>
  stream.pick(legal.filter((action) => action.type === 'place'));
