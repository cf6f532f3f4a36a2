import { type Json, validate } from '@stepcade/core';
import { canonicalJsonAt, describe, object } from '@stepcade/core/internal';
import { deepFreeze, fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { engineWith, type maze, usualBrains } from '../engine';
import type { Brain } from './brain';

/**
 * Makes an engine that knows brains of your own, beside the built-in ones. A state or a replay holds only their names,
 * so it needs an engine with the same brains.
 */
export function createMaze(options: { readonly brains: Readonly<Record<string, Brain>> }): typeof maze {
  validate(object({ brains: v.record(v.string(), v.unknown(), 'brains by name') }), options, 'invalid-argument');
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
