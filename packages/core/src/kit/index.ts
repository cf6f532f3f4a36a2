/**
 * The kit for making a game of your own, on which the built-in ones are made too. Start with {@link defineEngine}.
 *
 * @module kit
 */
export { fail } from '../error';
export { addCapped, deepFreeze } from '../values';
export type { ActionIn, ActionTable } from './action-table';
export { derivedFrom } from './cache';
export { defineEngine } from './define-engine';
export type { Definition, Header } from './definition';
export { accept, reject } from './results';
export { invariant } from './saves';
