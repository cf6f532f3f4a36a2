import type { Tick } from '@stepcade/core';
import { reject } from '@stepcade/core/kit';
import type { TetrominoAction } from '../model/actions';
import type { Playing, Result, State } from '../model/state';
import { type Well, wellOf } from '../model/well';
import { bufferHold, bufferTurn } from './delay';
import { addGarbage } from './garbage';
import { hold } from './hold';
import { hardDrop, place } from './place';
import { move, rotate, softDrop, toggle } from './steering';

type Action = Exclude<TetrominoAction, Tick>;

export function step(state: State, action: Action): Result {
  const well = wellOf(state.config);
  return state.piece === null ? stepInDelay(well, state, action) : stepInPlay(well, state as Playing, action);
}

function stepInPlay(well: Well, state: Playing, action: Action): Result {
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
