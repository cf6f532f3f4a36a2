// JSON can take thirty times its own size once it is parsed. A replay comes from a stranger, so that is weighed first.

import type { AnyEngine } from '../contract';
import { describe, fail, messageOf, StepcadeError, tooLarge } from '../error';
import { checkJson, parseChecked } from '../json';
import { type Limits, limits } from '../limits';
import { validate } from '../validate';
import { versionFor } from '../versions';
import { type Replay, replaySchema } from './format';
import { checkLength } from './limits';

/** Text that is shorter than this cannot take enough to matter. */
const HARMLESS_LENGTH = 1_000_000;
/** What the text and its values may take between them, as a multiple of the limit on bytes. */
const HEAP_A_BYTE = 3;

/** Roughly what V8 spends on each. An object whose keys come in a new order needs a new shape. */
const BYTES = { object: 24, list: 48, value: 8, fraction: 16, text: 24, shape: 200, numberedKey: 500 };
/** Equal texts up to this length are stored once. */
const SHARED_LENGTH = 10;
const REMEMBERED_TEXTS = 10_000;

/** A run of keys, and the keys that have followed it. */
type Shape = Map<string, Shape>;

/** A mark of structure, or a number that is not a small integer. Texts are skipped by hand, as they may be huge. */
const TOKEN = /["[\]{},]|\d(?:\d{9}|[.eE])[\d.eE+-]*/g;

export function parseReplayText(text: string, within: Limits = limits): unknown {
  checkJson(text, within);
  const most = HEAP_A_BYTE * Math.max(within.bytes, limits.bytes);
  if (text.length > HARMLESS_LENGTH && heapBytesOf(text, most) > most) {
    tooLarge(`The replay would take more than the limit of ${most} bytes of memory to read`);
  }
  return parseChecked(text);
}

/** What the text and its values would take between them. It stops counting once that is past `most`. */
export function heapBytesOf(json: string, most: number): number {
  const width = /[\u0100-\uffff]/.test(json) ? 2 : 1;
  const texts = new Set<string>();
  const emptyShape: Shape = new Map();
  const outerShapes: Shape[] = [];
  let shape = emptyShape;
  let bytes = width * json.length;

  function weighKey(key: string): number {
    if (/^[\d\\]/.test(key)) return BYTES.numberedKey;
    const known = shape.get(key);
    const next = known ?? new Map();
    shape.set(key, next);
    shape = next;
    // This reckoning itself takes as much as the shape will.
    return known ? 0 : 2 * BYTES.shape + 2 * key.length;
  }

  function weighText(text: string): number {
    if (texts.has(text)) return 0;
    if (text.length <= SHARED_LENGTH && texts.size < REMEMBERED_TEXTS) texts.add(text);
    return BYTES.text + (text.includes('\\u') ? 2 : width) * text.length;
  }

  const tokens = new RegExp(TOKEN);
  while (bytes <= most && tokens.test(json)) {
    const at = tokens.lastIndex;
    const mark = json[at - 1];
    if (mark === '"') {
      const end = endOfText(json, at);
      const text = json.slice(at, end);
      bytes += isKey(json, end + 1) ? weighKey(text) : weighText(text);
      tokens.lastIndex = end + 1;
    } else if (mark === '{' || mark === '[') {
      bytes += BYTES.value + (mark === '{' ? BYTES.object : BYTES.list);
      outerShapes.push(shape);
      shape = emptyShape;
    } else if (mark === '}' || mark === ']') {
      shape = outerShapes.pop() ?? emptyShape;
    } else {
      bytes += mark === ',' ? BYTES.value : BYTES.fraction;
    }
  }
  return bytes;
}

function endOfText(json: string, start: number): number {
  let at = start;
  while (at < json.length && json[at] !== '"') at += json[at] === '\\' ? 2 : 1;
  return at;
}

function isKey(json: string, after: number): boolean {
  let at = after;
  while (json[at] <= ' ') at++;
  return json[at] === ':';
}

/** Turns text or a parsed value into a well-formed replay, without playing any of it, and finds its rules version. */
export function parseReplay<E extends AnyEngine>(
  newest: E,
  input: unknown,
  within: Limits,
): { engine: E; replay: Replay } {
  const replay = readLayout(newest, input, within);
  const engine = versionFor(newest, replay);
  const { actions } = replay;
  let index = -1;
  try {
    const config = engine.parseConfig(replay.config ?? null);
    // The list is the schema's copy. Filling it in place lets each unchecked action go, which halves the memory.
    for (index = 0; index < actions.length; index++) actions[index] = engine.parseAction(actions[index]);
    return { engine, replay: { ...replay, config } };
  } catch (error) {
    throw faultAt(index < 0 ? 'config' : `actions[${index}]`, error);
  }
}

function faultAt(part: string, error: unknown): StepcadeError {
  const cause = error instanceof StepcadeError ? error : null;
  const code = cause?.code === 'too-large' ? 'too-large' : 'invalid-replay';
  const path = cause?.path ? `${part}.${cause.path}` : part;
  return new StepcadeError(code, `Invalid replay at ${part}: ${messageOf(error)}`, path);
}

function readLayout(engine: AnyEngine, input: unknown, within: Limits) {
  if (ArrayBuffer.isView(input)) fail('invalid-replay', '', 'expected text or a parsed value, got bytes');
  const document = typeof input === 'string' ? parseReplayText(input, within) : input;
  // These come before the layout: another version may have another layout, and a giant one takes long to read.
  checkOrigin(engine, (document ?? {}) as Record<string, unknown>);
  checkLength((document ?? {}) as Record<string, unknown>, within);
  const replay = validate(replaySchema, document, 'invalid-replay');
  replay.checkpoints.forEach(({ after }, index) => {
    if (index > 0 && after <= replay.checkpoints[index - 1].after) {
      fail('invalid-replay', `checkpoints[${index}].after`, 'expected checkpoints in rising order');
    }
  });
  return replay;
}

function checkOrigin(engine: AnyEngine, { format, engine: id, rulesVersion }: Record<string, unknown>): void {
  if (Number.isInteger(format) && (format as number) > 1) {
    throw new StepcadeError('unsupported', `This replay has format ${format}, which needs a later Stepcade`, 'format');
  }
  if (typeof id === 'string' && id !== engine.id) {
    throw new StepcadeError('unsupported', `This is a replay of ${describe(id)}, not of "${engine.id}"`, 'engine');
  }
  if (Number.isInteger(rulesVersion)) versionFor(engine, { rulesVersion });
}
