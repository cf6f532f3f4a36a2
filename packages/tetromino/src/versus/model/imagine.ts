import type { Random } from '@stepcade/core';
import { requireView } from '@stepcade/core/internal';
import { imagine as imagineWell } from '../../model/imagine';
import { copyPiece } from '../../model/state';
import { imagineQueues } from './imagine-queues';
import { bySeat } from './seats';
import type { Side } from './state';
import type { VersusView } from './view';

/** A match with this view. The coming pieces, which are still the same for both seats, and the holes are drawn afresh. */
export function imagine(view: VersusView, random: Random) {
  requireView(view, 'sides');
  const { config, ticks } = view;
  const queues = imagineQueues(view.sides, random);
  const sides = bySeat((seat): Side => {
    const { well, waiting, sending, sent, pieces } = view.sides[seat];
    const { table, piece } = imagineWell(well, random);
    return {
      table: { ...table, ...queues?.[seat] },
      piece: piece && copyPiece(piece),
      waiting: waiting.map((garbage) => ({ rows: garbage.rows, due: ticks + garbage.ticks, hole: null })),
      sending: [...sending],
      sent,
      pieces,
      holesDrawn: 0,
    };
  });
  return { config, ticks, sides, winners: view.over ? [...view.winners] : null };
}
