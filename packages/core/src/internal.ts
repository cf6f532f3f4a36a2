// Shared by Stepcade's own packages, which all have one version. Not public: it may change in any release.
// No engine needs any of this. It is the wording of our schemas and messages, and the plumbing of hosts.
export { drawWell } from './draw-well';
export { describe, messageOf, tooLarge } from './error';
export { canonicalJsonAt, parseJson } from './json';
export { keyMapSchema, keyNameSchema, timingFields } from './key-map';
export { membersOf, parseAction } from './kit/actions';
export { cachedConfig } from './kit/cache';
export { isKnownAction } from './kit/known-actions';
export { isPromise } from './promise';
export { botKey, botStream, streamOfBot } from './random/bot-stream';
export { replaySchema } from './replay/format';
export { limitsSchema } from './replay/limits';
export { createQuietRecorder } from './replay/record';
export { parseReplayText } from './replay/text';
export { reasonFor } from './replay/verify';
export { requireEngine, requireState, requireView } from './require';
export { scheduleOf } from './schedule';
export { botSchema, flag, integer, list, object, oneOf, safeInteger, scheduleSchema, seedSchema, text } from './schema';
export { seatsToMove, winnersOf } from './seats';
export { linesOf, printable, visibleText } from './text';
export { canSplit, isRealTime, mergedTick, stepInPieces, ticksIn } from './ticks';
export { byteLength } from './utf8';
export { keyCount } from './values';
export { newestConfig } from './versions';
