import type { Tick } from '@stepcade/core';
import type { TetrominoAction } from '../model/actions';
import type { Playing, Result } from '../model/state';
import { wellOf } from '../model/well';
import { toggle } from './aids';
import { addGarbage } from './garbage';
import { hardDrop } from './hard-drop';
import { hold } from './hold';
import { place } from './place';
import { move, rotate, softDrop } from './steering';

export function step(state: Playing, action: Exclude<TetrominoAction, Tick>): Result {
  const well = wellOf(state.config);
  switch (action.type) {
    case 'move':
      return move(well, state, action.direction);
    case 'rotate':
      return rotate(well, state, action.direction);
    case 'softDrop':
      return softDrop(well, state);
    case 'hardDrop':
      return hardDrop(well, state);
    case 'place':
      return place(well, state, action);
    case 'hold':
      return hold(well, state);
    case 'toggle':
      return toggle(well, state, action.aid);
    case 'garbage':
      return addGarbage(well, state, action.rows, action.hole);
  }
}
