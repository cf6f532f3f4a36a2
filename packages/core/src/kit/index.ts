/**
 * Make a game of your own. Give {@link defineEngine} your schemas and rules, and it returns an
 * {@link core.Engine | Engine} that works with saves, replays, bots, tournaments, leaderboards, online play and the
 * `stepcade` command. The built-in games are made the same way.
 *
 * Rules answer each action with {@link accept} or {@link reject}.
 * [Writing an engine](../../../../docs/guides/writing-an-engine.md) builds a whole game, and {@link Definition} lists
 * every part.
 *
 * @example
 * ```ts
 * import { openStream } from 'stepcade/core';
 * import { accept, defineEngine, reject } from 'stepcade/kit';
 * import * as v from 'valibot';
 *
 * const guessing = defineEngine({
 *   id: 'guessing',
 *   state: v.strictObject({ secret: v.number(), tried: v.array(v.number()) }),
 *   actions: { guess: { number: v.picklist([1, 2, 3]) } },
 *   init: ({ key }) => ({ secret: 1 + openStream(key, 'secret').int(3), tried: [] }),
 *   step(state, { number }) {
 *     if (state.tried.includes(number)) return reject(state, 'already-tried');
 *     return accept({ ...state, tried: [...state.tried, number] }, [{ type: 'guessed', number }]);
 *   },
 *   legalActions: ({ tried }) =>
 *     ([1, 2, 3] as const).filter((number) => !tried.includes(number)).map((number) => ({ type: 'guess', number })),
 *   isOver: ({ secret, tried }) => tried.includes(secret),
 *   score: ({ secret, tried }) => (tried.includes(secret) ? 4 - tried.length : 0),
 *   view: ({ tried }) => ({ tried: [...tried] }), // the secret stays out
 *   render: ({ tried }) => `Tried: ${tried.join(', ')}`,
 * });
 *
 * const { state } = guessing.step(guessing.init(42), { type: 'guess', number: 2 });
 * console.log(guessing.render(guessing.view(state))); // => Tried: 2
 * ```
 *
 * @categoryDescription Defining a game
 * {@link defineEngine} turns a {@link Definition} into an engine.
 *
 * @categoryDescription Validation
 * Reject bad options and damaged saves with a clear error.
 *
 * @categoryDescription State
 * Keep a state small, immutable and exact.
 *
 * @module kit
 */
export { fail } from '../error';
export { addCapped, deepFreeze } from '../values';
export type { ActionIn, ActionTable } from './actions';
export { derivedFrom } from './cache';
export { defineEngine } from './define-engine';
export type { Definition, Header } from './definition';
export { accept, reject } from './results';
export { invariant } from './saves';
