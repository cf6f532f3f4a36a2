import type { Tick } from '@stepcade/core';
import { reject } from '@stepcade/core/kit';
import type { TetrominoAction } from '../model/actions';
import type { Playing, Result, State } from '../model/state';
import { type Well, wellOf } from '../model/well';
import { toggle } from './aids';
import { bufferHold, bufferTurn } from './delay';
import { addGarbage } from './garbage';
import { hardDrop } from './hard-drop';
import { hold } from './hold';
import { place } from './place';
import { move, rotate, softDrop } from './steering';

type Action = Exclude<TetrominoAction, Tick>;

/** The commonest keys go first and by themselves, which keeps this small enough for the compiler to inline them. */
export function step(state: State, action: Action): Result {
  const well = wellOf(state.config);
  if (state.piece === null) return stepInDelay(well, state, action);
  if (action.type === 'move') return move(well, state as Playing, action.direction);
  if (action.type === 'rotate') return rotate(well, state as Playing, action.direction);
  if (action.type === 'softDrop') return softDrop(well, state as Playing);
  return stepInPlay(well, state as Playing, action);
}

function stepInPlay(
  well: Well,
  state: Playing,
  action: Exclude<Action, { type: 'move' | 'rotate' | 'softDrop' }>,
): Result {
  switch (action.type) {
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

function stepInDelay(well: Well, state: State, action: Action): Result {
  switch (action.type) {
    case 'rotate':
      return bufferTurn(well, state, action.direction);
    case 'hold':
      return bufferHold(well, state);
    case 'toggle':
      return toggle(well, state, action.aid);
    case 'garbage':
      return addGarbage(well, state, action.rows, action.hole);
    default:
      return reject(state, 'no-piece');
  }
}
