import { type Json, validate } from '@stepcade/core';
import { canonicalJsonAt, describe, object } from '@stepcade/core/internal';
import { deepFreeze, fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { engineWith, type maze, usualBrains } from '../engine';
import type { Brain } from './brain';

/**
 * Makes a maze chase engine that knows monster AI of your own, as well as the built-in brains.
 *
 * Saves and replays hold only the names of brains, so open them with an engine that has the same ones. To make a
 * layout, see {@link generateMaze}.
 *
 * @param options - The brains to add.
 * @returns An engine like {@link maze}, whose `brains` option also takes the new names.
 * @throws `invalid-argument`, if a brain is not a function or has a built-in name. The engine's `step` throws it too,
 * if a brain picks a direction that is not one of its exits.
 *
 * @example
 * ```ts
 * import { type Brain, createMaze } from 'stepcade/maze';
 *
 * // It takes any exit, and counts the junctions that it has passed.
 * const counter: Brain = ({ exits }, memory, random) => ({
 *   direction: random.pick(exits).direction,
 *   memory: Number(memory) + 1,
 * });
 *
 * const engine = createMaze({ brains: { counter } });
 * const start = engine.init(1, { brains: ['counter', 'chaser'] });
 * const { state } = engine.step(start, { type: 'tick', n: 240 });
 * console.log(engine.view(state).monsters.map(({ memory }) => memory));
 * // => [ 5, null, 5, null ]
 * ```
 *
 * @category Enemy AI
 */
export function createMaze(options: {
  /** Your brains, by the names that the `brains` option will use. */
  readonly brains: Readonly<Record<string, Brain>>;
}): typeof maze {
  validate(
    object({ brains: v.record(v.string(), v.unknown(), 'expected brains by name') }),
    options,
    'invalid-argument',
  );
  const brains = usualBrains();
  for (const [name, brain] of Object.entries(options.brains)) {
    // A replay holds only names, so a built-in name must mean the same to every verifier.
    if (brains.has(name)) fail('invalid-argument', `brains.${name}`, 'a built-in brain has that name');
    if (typeof brain !== 'function')
      fail('invalid-argument', `brains.${name}`, `expected a function, got ${describe(brain)}`);
    brains.set(name, guarded(name, brain));
  }
  return engineWith(brains, keptMemory);
}

/** Holds a user's brain to what the rules take for granted: a way that is open, and a memory of plain JSON. */
const guarded =
  (name: string, brain: Brain): Brain =>
  (sight, memory, random) => {
    const open = sight.exits.map(({ direction }) => direction);
    const thought = brain(sight, memory, random);
    if (!open.includes(thought?.direction)) {
      fail(
        'invalid-argument',
        'brains',
        `${describe(name)} chose ${describe(thought?.direction)}, which is not one of its exits`,
      );
    }
    return { direction: thought.direction, memory: thought.memory === memory ? memory : keptMemory(thought.memory) };
  };

/** A memory lies in a monster, in a list, in a state. One that would nest too deep to be loaded there is refused. */
const MEMORY_DEPTH = 3;

/** A frozen copy with sorted keys: a brain can neither change an earlier state through it, nor tell that it was saved. */
function keptMemory(memory: unknown): Json {
  if (memory === null || memory === undefined) return null;
  return deepFreeze(JSON.parse(canonicalJsonAt(MEMORY_DEPTH, memory)));
}
