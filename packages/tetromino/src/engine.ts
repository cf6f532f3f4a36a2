import type { Engine } from '@stepcade/core';
import { accepted, rejected, requireState, tickCount } from '@stepcade/core/internal';
import { isPlainKey, isPlainlySound, parseAction, type TetrominoAction, type TetrominoReason } from './actions';
import { parseConfig, type TetrominoOptions } from './config';
import { hardDrop, hold, move, type Result, rotate, softDrop, toggle } from './controls';
import type { TetrominoEvent } from './events';
import { type Field, fieldOf } from './field';
import { addGarbage } from './garbage';
import { passTime } from './gravity';
import { listLegal } from './legal';
import { place } from './placing';
import { render } from './render';
import { parseState } from './saves';
import { init } from './start';
import { copyState, fingerprint, ID, type Playing, type State, type TetrominoState } from './state';
import { type TetrominoView, viewOf } from './view';

const fieldFor = (state: State): Field => fieldOf(requireState(state, ID).config);

function tick(field: Field, state: State, ticks: number): Result {
  if (!state.piece) return accepted(state);
  const next = copyState(state);
  const events: TetrominoEvent[] = [];
  passTime(field, next, ticks, events);
  return accepted(next, events);
}

/** The commonest keys go first and by themselves, which keeps this small enough for the compiler to inline them. */
function step(state: State, action: TetrominoAction): Result {
  const field = fieldFor(state);
  if (state.piece !== null && isPlainKey(action)) {
    if (action.type === 'softDrop') return softDrop(field, state as Playing);
    if (action.type === 'move') return move(field, state as Playing, action.direction);
    return rotate(field, state as Playing, action.direction);
  }
  return stepOther(field, state, isPlainlySound(action) ? action : parseAction(action));
}

function stepOther(field: Field, state: State, action: TetrominoAction): Result {
  if (action.type === 'tick') return tick(field, state, tickCount(action));
  if (!state.piece) return rejected(state, 'game-over');
  const playing = state as Playing;
  switch (action.type) {
    case 'hardDrop':
      return hardDrop(field, playing);
    case 'place':
      return place(field, playing, action);
    case 'hold':
      return hold(field, playing);
    case 'toggle':
      return toggle(field, playing, action.aid);
    case 'garbage':
      return addGarbage(field, playing, action.rows, action.hole);
    default:
      return step(state, action); // a key that was not plain, and now is
  }
}

/** The tetromino engine. Seeds 0 to 255 are the tournament games. */
export const tetromino: Engine<
  TetrominoOptions,
  TetrominoState,
  TetrominoAction,
  TetrominoEvent,
  TetrominoView,
  TetrominoReason
> = {
  id: ID,
  rulesVersion: 1,
  init,
  step,
  legalActions(state: State) {
    const field = fieldFor(state);
    return state.piece ? listLegal(field, state as Playing) : [];
  },
  status: (state: State) => ({ over: requireState(state, ID).piece === null, score: state.table.score }),
  view: (state: State) => viewOf(fieldFor(state), state),
  render,
  parseConfig,
  parseAction,
  parseState,
  fingerprint,
  visibleEvents: (events) => events,
  isPlayerAction: (action) => action.type !== 'garbage',
};
