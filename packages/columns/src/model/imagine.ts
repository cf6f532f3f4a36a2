import type { Random } from '@stepcade/core';
import { requireView } from '@stepcade/core/internal';
import { drawPiece } from '../rules/pieces';
import type { Config } from './options';
import { stacksFromRows } from './stacks';
import type { ColumnsView } from './view';

/** A game with this view. Only the pieces after the next are hidden, and those follow from the new key. */
export function imagine(view: ColumnsView, random: Random) {
  requireView(view, 'board');
  const { config, piece, score, removed } = view;
  const stacks = stacksFromRows([...view.above, ...view.board], view.width);
  const next = view.next ?? drawPiece(random, config as Config);
  return { config, drawn: 0, queued: 0, stacks, piece, next, score, removed };
}
