/**
 * Property-based tests for a game, on [fast-check](https://fast-check.dev). Failures are plain errors, so any test
 * runner will do: Vitest, Jest or `node:test`.
 *
 * | To | Use |
 * | --- | --- |
 * | Check that an engine is deterministic, pure, savable and keeps its secrets | {@link laws} |
 * | Fuzz your own code, such as a renderer, with generated games | {@link playthroughs} |
 * | Catch a change to a bot, or to the rules that it meets | {@link pinTournament} and {@link assertTournament} |
 * | Catch a change to the rules with a stored replay | {@link assertReplay} |
 *
 * The manual has [Testing your project](../../../docs/guides/testing.md).
 *
 * @example
 * ```ts
 * import { columns } from 'stepcade/columns';
 * import { laws } from 'stepcade/testing';
 *
 * // In a test file, write: test(law.name, law.check)
 * for (const law of laws(columns, { runs: 1, length: 10 })) {
 *   law.check();
 *   console.log(`${law.name}: ok`);
 * }
 * // => deterministic: ok
 * // => pure: ok
 * // => plain JSON: ok
 * // => …
 * ```
 *
 * @categoryDescription Testing an engine
 * The {@link laws} are the properties that every engine must have.
 *
 * @categoryDescription Testing with games
 * Generate games with {@link playthroughs}, or pin recorded ones with {@link assertReplay} and
 * {@link assertTournament}.
 *
 * @module testing
 */
export { assertReplay } from './assert-replay';
export { type Law, type LawOptions, laws } from './laws';
export { assertTournament, pinTournament } from './pin-tournament';
export { type PlayOptions, type Playthrough, playthroughs } from './playthroughs';
