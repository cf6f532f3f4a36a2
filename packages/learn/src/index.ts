/**
 * Environments for reinforcement learning: a batch of games that a learner steps, with what it sees in typed arrays.
 *
 * Its one function is {@link createEnv}. [Learning to play](../../../docs/guides/learning.md) lists the built-in tasks,
 * and shows a task for your own game, and Gymnasium for Python.
 *
 * @example
 * ```ts
 * import { createEnv } from 'stepcade/learn';
 * import { game } from 'stepcade/maze';
 *
 * const env = createEnv(game, { task: 'tiles', seed: 1 });
 * console.log(env.masks); // => Uint8Array(4) [ 0, 1, 1, 1 ]
 * env.step([1]); // left, to the next tile
 * console.log(env.rewards[0]); // => 1
 * ```
 *
 * @categoryDescription Environments
 * Making a batch of games, and stepping it.
 *
 * @module learn
 */
export { createEnv } from './env';
export type { Env, EnvOptions } from './types';
