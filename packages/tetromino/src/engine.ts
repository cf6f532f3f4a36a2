import type { Engine } from '@stepcade/core';
import { accepted, rejected, requireState, tickCount } from '@stepcade/core/internal';
import { isPlainKey, isPlainlySound, parseAction, type TetrominoAction, type TetrominoReason } from './model/actions';
import type { TetrominoEvent } from './model/events';
import { parseConfig, type TetrominoOptions } from './model/options';
import { render } from './model/render';
import { parseState } from './model/saves';
import { copyState, fingerprint, ID, type Playing, type State, type TetrominoState } from './model/state';
import { type TetrominoView, viewOf } from './model/view';
import { type Well, wellOf } from './model/well';
import { addGarbage } from './rules/garbage';
import { passTime } from './rules/gravity';
import { init } from './rules/init';
import { listLegal } from './rules/legal';
import { place } from './rules/place';
import { hardDrop, hold, move, type Result, rotate, softDrop, toggle } from './rules/steering';

const wellFor = (state: State): Well => wellOf(requireState(state, ID).config);

function tick(well: Well, state: State, ticks: number): Result {
  if (!state.piece) return accepted(state);
  const next = copyState(state);
  const events: TetrominoEvent[] = [];
  passTime(well, next, ticks, events);
  return accepted(next, events);
}

/** The commonest keys go first and by themselves, which keeps this small enough for the compiler to inline them. */
function step(state: State, action: TetrominoAction): Result {
  const well = wellFor(state);
  if (state.piece !== null && isPlainKey(action)) {
    if (action.type === 'softDrop') return softDrop(well, state as Playing);
    if (action.type === 'move') return move(well, state as Playing, action.direction);
    return rotate(well, state as Playing, action.direction);
  }
  return stepOther(well, state, isPlainlySound(action) ? action : parseAction(action));
}

function stepOther(well: Well, state: State, action: TetrominoAction): Result {
  if (action.type === 'tick') return tick(well, state, tickCount(action));
  if (!state.piece) return rejected(state, 'game-over');
  const playing = state as Playing;
  switch (action.type) {
    case 'hardDrop':
      return hardDrop(well, playing);
    case 'place':
      return place(well, playing, action);
    case 'hold':
      return hold(well, playing);
    case 'toggle':
      return toggle(well, playing, action.aid);
    case 'garbage':
      return addGarbage(well, playing, action.rows, action.hole);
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
    const well = wellFor(state);
    return state.piece ? listLegal(well, state as Playing) : [];
  },
  status: (state: State) => ({ over: requireState(state, ID).piece === null, score: state.table.score }),
  view: (state: State) => viewOf(wellFor(state), state),
  render,
  parseConfig,
  parseAction,
  parseState,
  fingerprint,
  visibleEvents: (events) => events,
  isPlayerAction: (action) => action.type !== 'garbage',
};
