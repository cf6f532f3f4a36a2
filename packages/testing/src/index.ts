/**
 * The laws of an engine as fast-check properties, and an assertion for stored replays.
 * Failures are plain errors, so any test runner will do.
 *
 * @example
 * ```ts
 * import { test } from 'node:test';
 * import { laws } from 'stepcade/testing';
 * import { bcts, tetromino } from 'stepcade/tetromino';
 *
 * for (const law of laws(tetromino, { bots: [bcts], runs: 5 })) test(law.name, law.check);
 * ```
 *
 * @module testing
 */
export { assertReplay } from './assert-replay';
export { type Law, type LawOptions, laws } from './laws';
export { type PlayOptions, type Playthrough, playthroughs } from './playthroughs';
