// Shared by Stepcade's own packages, which all have one version. Not public: it may change in any release.
// No engine needs any of this. It is the wording of our schemas and messages, and the referee that hosts drive.
export { drawWell } from './draw-well';
export { describe, isFault, messageOf, orFault, tooLarge } from './error';
export { canonicalJsonAt, parseJson } from './json';
export { keyMapSchema, keyNameSchema, timingFields } from './key-map';
export { membersOf, parseAction } from './kit/actions';
export { cachedConfig } from './kit/cache';
export { isKnownAction } from './kit/known-actions';
export { botKey, botStream, streamOfBot } from './random/key';
export { askerOf, Forfeit, streamAt } from './referee/asking';
export type { Seat } from './referee/door';
export {
  type AnySchedule,
  createReferee,
  type Played,
  type Position,
  type Referee,
  requireSeat,
  scheduleOf,
} from './referee/referee';
export { replaySchema } from './replay/format';
export { limitsSchema } from './replay/limits';
export { openGame } from './replay/record';
export { parseReplayText } from './replay/text';
export { reasonFor } from './replay/verify';
export { requireEngine, requireState, requireText, requireView } from './require';
export {
  botSchema,
  flag,
  integer,
  list,
  object,
  oneOf,
  safeInteger,
  scheduleOrAny,
  scheduleSchema,
  seedSchema,
  text,
} from './schema';
export { anyLegal, isDraw, seatsToMove, winnersOf } from './seats';
export type { Lens, Numbers, Reader } from './task';
export { byteLength, linesOf, printable, spellOut, visibleText } from './text';
export { canSplit, clockText, mergedTick, piecesOf, stepInPieces, ticksIn } from './ticks';
export { differenceOf, isContainer, isPromise, isRecord, isSameJson, typeOf } from './values';
export { configIn, configOf, newestConfig } from './versions';
