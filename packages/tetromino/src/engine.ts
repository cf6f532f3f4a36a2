import type { SearchableEngine } from '@stepcade/core';
import { defineEngine } from '@stepcade/core/kit';
import { actions, type TetrominoAction, type TetrominoReason } from './model/actions';
import { cost } from './model/cost';
import type { TetrominoEvent } from './model/events';
import { fastCheck } from './model/fast-check';
import { imagine } from './model/imagine';
import { optionsSchema, resolveOptions, type TetrominoOptions } from './model/options';
import { render } from './model/render';
import { checkState, stateSchema } from './model/saves';
import { copyState, fingerprint, isOver, type TetrominoState } from './model/state';
import { type TetrominoView, viewOf } from './model/view';
import { init } from './rules/init';
import { listLegal } from './rules/legal';
import { step } from './rules/step';
import { tick } from './rules/tick';

/** The tetromino engine. Seeds 0 to 255 are the tournament games. */
export const tetromino: SearchableEngine<
  TetrominoOptions,
  TetrominoState,
  TetrominoAction,
  TetrominoEvent,
  TetrominoView,
  TetrominoReason
> = defineEngine({
  id: 'tetromino',
  rulesVersion: 1,
  options: optionsSchema,
  resolve: resolveOptions,
  state: stateSchema,
  check: checkState,
  actions,
  init,
  step,
  tick,
  legalActions: listLegal,
  isOver,
  score: (state) => state.table.score,
  view: viewOf,
  render,
  imagine,
  fingerprint,
  isPlayerAction: (action) => action.type !== 'garbage',
  cost,
  copy: copyState,
  fastCheck,
});
