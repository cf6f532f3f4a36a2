import { type Engine, seedKey, validate } from '@stepcade/core';
import { accepted, describe, fail, object, rejected, requireState, tickCount } from '@stepcade/core/internal';
import * as v from 'valibot';
import { isPlainlySound, type MazeAction, type MazeReason, parseAction } from './actions';
import { DIRECTIONS } from './board';
import { type Brain, BUILT_IN_BRAINS } from './brains';
import { configReader, type MazeOptions } from './config';
import { courseFinder } from './course';
import type { MazeEvent } from './events';
import { render } from './render';
import { startGame } from './rounds';
import { saveReader } from './saves';
import { copyState, fingerprint, ID, type MazeState, type State } from './state';
import { passTime } from './tick';
import { type MazeView, viewOf } from './view';

/** An engine of the maze chase. */
export type MazeEngine = Engine<MazeOptions, MazeState, MazeAction, MazeEvent, MazeView, MazeReason>;

function withBuiltIn(own: Readonly<Record<string, Brain>>): Map<string, Brain> {
  const brains = new Map<string, Brain>(Object.entries(BUILT_IN_BRAINS));
  for (const [name, brain] of Object.entries(own)) {
    // A replay holds only names, so a built-in name must mean the same to every verifier.
    if (brains.has(name)) fail('invalid-argument', `brains.${name}`, 'a built-in brain has that name');
    if (typeof brain !== 'function')
      fail('invalid-argument', `brains.${name}`, `expected a function, got ${describe(brain)}`);
    brains.set(name, brain);
  }
  return brains;
}

/**
 * Makes an engine that knows brains of your own, beside the built-in ones. A state or a replay holds only their names,
 * so it needs an engine with the same brains.
 */
export function createMaze(options: { readonly brains: Readonly<Record<string, Brain>> }): MazeEngine {
  validate(object({ brains: v.record(v.string(), v.unknown(), 'brains by name') }), options, 'invalid-argument');
  const brains = withBuiltIn(options.brains);
  const parseConfig = configReader([...brains.keys()]);
  const courseOf = courseFinder(brains, parseConfig);

  return {
    id: ID,
    rulesVersion: 1,
    init(seed, input) {
      const key = seedKey(seed);
      const config = parseConfig(input);
      return startGame(courseOf(config), config, key);
    },
    step(state: State, input) {
      const course = courseOf(requireState(state, ID).config);
      const action = isPlainlySound(input) ? input : parseAction(input);
      const ticks = action.type === 'tick' ? tickCount(action) : 0;
      if (state.lives === 0) return action.type === 'tick' ? accepted(state) : rejected(state, 'game-over');
      const next = copyState(state);
      const events: MazeEvent[] = [];
      if (action.type === 'tick') passTime(course, next, ticks, events);
      else next.eater.steer = DIRECTIONS.indexOf(action.direction);
      return accepted(next, events);
    },
    legalActions: (state: State) =>
      requireState(state, ID).lives === 0
        ? []
        : [...DIRECTIONS.map((direction) => ({ type: 'steer', direction }) as const), { type: 'tick' }],
    status: (state: State) => ({ over: requireState(state, ID).lives === 0, score: state.score }),
    view: (state: State) => viewOf(courseOf(requireState(state, ID).config), state),
    render,
    parseConfig,
    parseAction,
    parseState: saveReader(parseConfig, courseOf),
    fingerprint,
    visibleEvents: (events) => events,
  };
}

/** The maze chase, with the built-in brains. */
export const maze: MazeEngine = createMaze({ brains: {} });
