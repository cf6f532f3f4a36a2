/**
 * What every game has in common: the {@link Engine} interface, saves, replays and seeded random numbers.
 *
 * | To | Use |
 * | --- | --- |
 * | Start a game, play a move and draw it | {@link Engine.init}, {@link Engine.step}, {@link Engine.view} |
 * | Save and load | {@link serialize}, {@link deserialize} |
 * | Record a replay | {@link createRecorder}, {@link recordReplay} |
 * | Check a submitted score on a server (anti-cheat) | {@link verifyReplay} |
 * | Roll dice and shuffle, the same on every machine | {@link openStream} |
 * | Write a computer player | {@link Bot} |
 *
 * [The contract](../../../docs/contract.md) and [Saves and replays](../../../docs/replays.md) explain the ideas.
 *
 * @example
 * ```ts
 * import { deserialize, recordReplay, serialize, verifyReplay } from 'stepcade/core';
 * import { tetromino } from 'stepcade/tetromino';
 *
 * const start = tetromino.init(42);
 * const { state } = tetromino.step(start, { type: 'hardDrop' });
 *
 * const loaded = deserialize(tetromino, serialize(state));
 * console.log(tetromino.status(loaded)); // => { over: false, score: 127 }
 *
 * const replay = recordReplay(tetromino, { seed: 42, actions: [{ type: 'hardDrop' }] });
 * const verdict = verifyReplay(tetromino, replay, { seed: 42, config: {} });
 * console.log(verdict.ok && verdict.score); // => 127
 * ```
 *
 * @categoryDescription Playing
 * Every game is an {@link Engine}, and each action gives a {@link Step}.
 *
 * @categoryDescription Saves
 * Store a game with {@link serialize}, and {@link deserialize} it in any later release.
 *
 * @categoryDescription Replays
 * Record with {@link createRecorder} or {@link recordReplay}, check with {@link verifyReplay}, and seek with
 * {@link openReplay}.
 *
 * @categoryDescription Random numbers
 * {@link openStream} gives a seeded {@link Random} whose position fits in a state.
 *
 * @categoryDescription Bots
 * A {@link Bot} is a computer player, and a {@link SearchableEngine} lets it look ahead.
 *
 * @categoryDescription Hosting
 * A {@link Game} has what a program needs to offer an engine, such as its {@link KeyMap}.
 *
 * @categoryDescription Errors and limits
 * Malformed input, or input past the {@link Limits}, throws a {@link StepcadeError}.
 *
 * @categoryDescription Type helpers
 * Name an engine's types without its six type parameters.
 *
 * @module core
 */

export type { Bot } from './bot';
export type {
  AnyEngine,
  Engine,
  Json,
  Schedule,
  SearchableEngine,
  Seated,
  Seed,
  Status,
  Step,
  Tick,
} from './contract';
export { type ErrorCode, StepcadeError } from './error';
export type { Game } from './game';
export type { KeyMap } from './key-map';
export { type Limits, limits, TICKS_PER_SECOND } from './limits';
export { seedKey } from './random/key';
export { openStream, type Random } from './random/stream';
export type { Checkpoint, Replay } from './replay/format';
export { openReplay, type ReplayCursor } from './replay/open';
export { createRecorder, type Recorder, type RecordOptions, recordReplay } from './replay/record';
export { type Refusal, type Verdict, type VerifyOptions, verifyReplay } from './replay/verify';
export { deserialize, hashState, serialize } from './save';
export type { BuiltInTask, Task } from './task';
export type { ActionOf, BotOf, ConfigOf, EventOf, ReasonOf, ScheduleOf, StateOf, ViewOf } from './type-helpers';
export { validate } from './validate';
export { engineFor } from './versions';
