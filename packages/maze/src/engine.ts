import { type Engine, type Json, seedKey } from '@stepcade/core';
import { accepted, rejected, requireState, tickCount } from '@stepcade/core/internal';
import { type Brain, BUILT_IN_BRAINS } from './brains/built-in';
import { isPlainlySound, type MazeAction, type MazeReason, parseAction } from './model/actions';
import { courseFinder } from './model/course';
import type { MazeEvent } from './model/events';
import { configReader, type MazeOptions } from './model/options';
import { render } from './model/render';
import { saveReader } from './model/saves';
import { copyState, fingerprint, ID, type MazeState, type State } from './model/state';
import { type MazeView, viewOf } from './model/view';
import { DIRECTIONS } from './paths/board';
import { startGame } from './rules/rounds';
import { passTime } from './rules/tick';

/** An engine of the maze chase. */
export type MazeEngine = Engine<MazeOptions, MazeState, MazeAction, MazeEvent, MazeView, MazeReason>;

export const usualBrains = () => new Map<string, Brain>(Object.entries(BUILT_IN_BRAINS));

/** `readMemory` takes a brain's memory from a save. */
export function engineWith(brains: ReadonlyMap<string, Brain>, readMemory: (saved: unknown) => Json): MazeEngine {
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
    parseState: saveReader(parseConfig, courseOf, readMemory),
    fingerprint,
    visibleEvents: (events) => events,
  };
}

/** The maze chase, with the built-in brains, which remember nothing. */
export const maze: MazeEngine = engineWith(usualBrains(), () => null);
