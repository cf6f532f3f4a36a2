/**
 * The contract that every game keeps, and what works for any game that keeps it: random streams, saves and replays.
 *
 * @example
 * ```ts
 * import { deserialize, recordReplay, serialize, verifyReplay } from 'stepcade/core';
 * import { tetromino } from 'stepcade/tetromino';
 *
 * const save = serialize(tetromino.init(42));
 * console.log(tetromino.status(deserialize(tetromino, save)));
 *
 * const replay = recordReplay(tetromino, { seed: 42, actions: [{ type: 'hardDrop' }] });
 * console.log(verifyReplay(tetromino, replay, { seed: 42, config: {} }).ok);
 * ```
 *
 * @module core
 */
export type {
  AnyEngine,
  Bot,
  Engine,
  Json,
  KeyMap,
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
export { type Limits, limits, TICKS_PER_SECOND } from './limits';
export { seedKey } from './random/key';
export { openStream, type Random } from './random/stream';
export type { Checkpoint, Replay } from './replay/format';
export { openReplay, type ReplayCursor } from './replay/open';
export { createRecorder, type Recorder, type RecordOptions, recordReplay } from './replay/record';
export { type Refusal, type Verdict, type VerifyOptions, verifyReplay } from './replay/verify';
export { deserialize, hashState, serialize } from './save';
export type { ActionOf, BotOf, ConfigOf, EventOf, ReasonOf, StateOf, ViewOf } from './type-helpers';
export { validate } from './validate';
export { engineFor } from './versions';
