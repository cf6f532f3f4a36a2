import type { Engine, Json, SearchableEngine } from '@stepcade/core';
import { defineEngine } from '@stepcade/core/kit';
import { type Brain, BUILT_IN_BRAINS } from './brains/brain';
import { actions, type MazeAction, type MazeReason } from './model/actions';
import { cost } from './model/cost';
import { courseFinder } from './model/course';
import type { MazeEvent } from './model/events';
import { imagine } from './model/imagine';
import { type CheckedOptions, type MazeOptions, optionsSchema, resolveOptions } from './model/options';
import { checkState, stateSchema } from './model/saves';
import { copyState, fingerprint, type MazeState } from './model/state';
import { type MazeView, render, viewOf } from './model/view';
import { init } from './rules/rounds';
import { listLegal, step } from './rules/step';
import { tick } from './rules/tick';

/**
 * The type of a maze chase engine, for code that takes either {@link maze} or one from {@link createMaze}.
 *
 * @category Playing the maze chase
 */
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
    scoreNeverFalls: true,
    view: (state) => viewOf(courseOf(state.config), state),
    render,
    imagine: (view) => imagine(view, readMemory),
    fingerprint,
    cost,
    copy: copyState,
  });
}

/**
 * The maze chase engine: eat every candy, avoid the monsters, and turn on them after a super-candy (a power pellet).
 *
 * Its methods are pure functions. They never change a state, so keep the one that `step` returns. The
 * [rules page](../../../docs/rules/maze.md) covers movement, scoring and the monsters.
 *
 * 1. **Start** with `init`, a seed and any {@link MazeOptions}, such as your own layout.
 * 2. **Act** by passing a `steer` {@link MazeAction} to `step`. It sets the eater's next turn, and moves nothing yet.
 * 3. **Let time pass** with the action `tick`, at 60 ticks a second. That moves everyone, and returns each
 * {@link MazeEvent}.
 * 4. **Draw** the {@link MazeView} from `view`. `render` makes text of it, with `P` for the eater and `G` for a
 * monster.
 *
 * To play in real time from a keyboard, pass the engine and {@link keyMap} to
 * {@link runtime!createLiveGame | createLiveGame}. For monsters with your own AI, use {@link createMaze}.
 *
 * @throws `invalid-seed` or `invalid-option` from `init`, or what {@link parseMaze} throws for a layout given as text;
 * `invalid-action` or `invalid-state` from `step`, if the input is malformed.
 *
 * @example
 * ```ts
 * import { maze } from 'stepcade/maze';
 *
 * // Start.
 * const layout = `
 *   #########
 *   #P.....o#
 *   #.#####.#
 *   #......G#
 *   #########
 * `;
 * let state = maze.init(1, { layout, brains: ['chaser'] });
 *
 * // Act.
 * state = maze.step(state, { type: 'steer', direction: 'right' }).state;
 *
 * // Let time pass. Nobody moves in the first 60 ticks.
 * const run = maze.step(state, { type: 'tick', n: 80 });
 * console.log(run.events.map(({ type }) => type).join(' '));
 * // => started ateCandy ateCandy ateCandy
 *
 * // Draw.
 * console.log(maze.render(maze.view(run.state)));
 * // => #########
 * // => #   P..G#
 * // => #.#####.#
 * // => #...... #
 * // => #########
 * // => Score 3  Lives 3  Level 1
 * ```
 *
 * @category Playing the maze chase
 */
export const maze: SearchableEngine<MazeOptions, MazeState, MazeAction, MazeEvent, MazeView, MazeReason> = engineWith(
  usualBrains(),
  () => null,
);
