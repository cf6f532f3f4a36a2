import type { Engine } from '@stepcade/core';
import { accepted, rejected, requireState, tickCount } from '@stepcade/core/internal';
import { type ColumnsAction, type ColumnsReason, isPlainlySound, parseAction } from './model/actions';
import type { ColumnsEvent } from './model/events';
import { type ColumnsOptions, parseConfig } from './model/options';
import { render } from './model/render';
import { parseState } from './model/saves';
import { type ColumnsState, copyState, fingerprint, ID, type Playing, type State } from './model/state';
import { type ColumnsView, viewOf } from './model/view';
import { passTime } from './rules/gravity';
import { init } from './rules/locking';
import { drop, listLegal, move, place, type Result, rotate } from './rules/steering';

function step(state: State, input: ColumnsAction): Result {
  requireState(state, ID);
  const action = isPlainlySound(input) ? input : parseAction(input);
  if (action.type === 'tick') return tick(state, tickCount(action));
  if (!state.piece) return rejected(state, 'game-over');
  if (state.piece.dropping) return rejected(state, 'dropping');
  const playing = state as Playing;
  switch (action.type) {
    case 'move':
      return move(playing, action.direction);
    case 'rotate':
      return rotate(playing);
    case 'drop':
      return drop(playing);
    case 'place':
      return place(playing, action.column, action.turns);
  }
}

function tick(state: State, ticks: number): Result {
  if (!state.piece) return accepted(state);
  const next = copyState(state);
  const events: ColumnsEvent[] = [];
  passTime(next, ticks, events);
  return accepted(next, events);
}

/** The Columns engine. */
export const columns: Engine<ColumnsOptions, ColumnsState, ColumnsAction, ColumnsEvent, ColumnsView, ColumnsReason> = {
  id: ID,
  rulesVersion: 1,
  init,
  step,
  legalActions: (state: State) => (requireState(state, ID).piece ? listLegal(state as Playing) : []),
  status: (state: State) => ({ over: requireState(state, ID).piece === null, score: state.score }),
  view: (state: State) => viewOf(requireState(state, ID)),
  render,
  parseConfig,
  parseAction,
  parseState,
  fingerprint,
  visibleEvents: (events) => events,
};
