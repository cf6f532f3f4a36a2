// Shared by Stepcade's own packages, which all have one version. Not public: it may change in any release.
export { actionReader, keyCount, tickCount, tickSchema } from './action-reader';
export { cachedConfig, derivedFrom } from './config-cache';
export { drawWell } from './draw-well';
export { describe, fail, messageOf, tooLarge } from './error';
export { deepFreeze, parseJson } from './json';
export { botStream } from './random/bot-stream';
export { parseSeed } from './random/key';
export { extendTick, replaySchema, ticksIn } from './replay/format';
export { reasonFor } from './replay/verify';
export { scheduleOf } from './schedule';
export {
  botSchema,
  flag,
  integer,
  keySchema,
  list,
  object,
  oneOf,
  positionSchema,
  seedSchema,
  text,
  total,
} from './schema';
export { invariant, requireState, requireView, stateReader } from './state-reader';
export { accepted, rejected } from './step';
export { linesOf, printable } from './text';
export { byteLength } from './utf8';
