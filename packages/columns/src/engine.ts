import type { SearchableEngine } from '@stepcade/core';
import { defineEngine } from '@stepcade/core/kit';
import { actions, type ColumnsAction, type ColumnsReason } from './model/actions';
import { cost } from './model/cost';
import type { ColumnsEvent } from './model/events';
import { fastCheck } from './model/fast-check';
import { imagine } from './model/imagine';
import { type ColumnsOptions, optionsSchema, resolveOptions } from './model/options';
import { render } from './model/render';
import { checkState, stateSchema } from './model/saves';
import { type ColumnsState, copyState, fingerprint } from './model/state';
import { type ColumnsView, viewOf } from './model/view';
import { tick } from './rules/gravity';
import { init } from './rules/init';
import { listLegal } from './rules/legal';
import { step } from './rules/step';

/** The Columns engine. */
export const columns: SearchableEngine<
  ColumnsOptions,
  ColumnsState,
  ColumnsAction,
  ColumnsEvent,
  ColumnsView,
  ColumnsReason
> = defineEngine({
  id: 'columns',
  rulesVersion: 1,
  options: optionsSchema,
  resolve: resolveOptions,
  state: stateSchema,
  check: checkState,
  actions,
  fastCheck,
  init,
  step,
  tick,
  legalActions: listLegal,
  isOver: (state) => state.piece === null,
  score: (state) => state.score,
  view: viewOf,
  render,
  imagine,
  fingerprint,
  cost,
  copy: copyState,
});
