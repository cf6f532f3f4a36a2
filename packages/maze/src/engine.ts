import type { Engine, Json, SearchableEngine } from '@stepcade/core';
import { defineEngine } from '@stepcade/core/kit';
import { type Brain, BUILT_IN_BRAINS } from './brains/brain';
import { actions, type MazeAction, type MazeReason } from './model/actions';
import { cost } from './model/cost';
import { courseFinder } from './model/course';
import type { MazeEvent } from './model/events';
import { imagine } from './model/imagine';
import { type CheckedOptions, type MazeOptions, optionsSchema, resolveOptions } from './model/options';
import { render } from './model/render';
import { checkState, stateSchema } from './model/saves';
import { copyState, fingerprint, type MazeState } from './model/state';
import { type MazeView, viewOf } from './model/view';
import { init } from './rules/init';
import { listLegal } from './rules/legal';
import { step } from './rules/step';
import { tick } from './rules/tick';

/** An engine of the maze chase. */
export type MazeEngine = Engine<MazeOptions, MazeState, MazeAction, MazeEvent, MazeView, MazeReason>;

export const usualBrains = () => new Map<string, Brain>(Object.entries(BUILT_IN_BRAINS));

/** `readMemory` takes a brain's memory from a save or a view. */
export function engineWith(brains: ReadonlyMap<string, Brain>, readMemory: (saved: unknown) => Json): typeof maze {
  const courseOf = courseFinder(brains);
  return defineEngine({
    id: 'maze',
    rulesVersion: 1,
    options: optionsSchema,
    resolve: (options: CheckedOptions) => resolveOptions(options, [...brains.keys()]),
    state: stateSchema(readMemory),
    check: (state) => checkState(courseOf(state.config), state),
    actions,
    init: ({ config }) => init(courseOf(config), config),
    step,
    tick: (state, ticks) => tick(courseOf(state.config), state, ticks),
    legalActions: listLegal,
    isOver: (state) => state.lives === 0,
    score: (state) => state.score,
    view: (state) => viewOf(courseOf(state.config), state),
    render,
    imagine: (view) => imagine(view, readMemory),
    fingerprint,
    cost,
    copy: copyState,
  });
}

/** The maze chase, with the built-in brains, which remember nothing. */
export const maze: SearchableEngine<MazeOptions, MazeState, MazeAction, MazeEvent, MazeView, MazeReason> = engineWith(
  usualBrains(),
  () => null,
);
