// A tile layer's ids, from any of the ways in which Tiled stores them.
import { base64nopad } from '@scure/base';
import { validate } from '@stepcade/core';
import { describe, list, tooLarge } from '@stepcade/core/internal';
import { inflate } from './inflate';
import { failMap, globalId, ID_BITS, type Layer, MOST_ITEMS } from './map';

const BYTES_PER_ID = 4;

/** More than the largest layer takes as CSV, with every tile flipped. */
const LONGEST_DATA = 1_000_000;

const idsSchema = list(globalId, 0, MOST_ITEMS);

/** The `count` ids of a layer or one of its chunks, in reading order and without their flip bits. */
export function idsOf(layer: Layer, data: unknown, count: number, path: string): Uint32Array {
  const ids = decode(layer, data, count, path);
  if (ids.length !== count) failMap(path, `expected ${count} tiles, got ${ids.length}`);
  return ids.map((id) => id & ID_BITS);
}

function decode(layer: Layer, data: unknown, count: number, path: string): Uint32Array {
  const { encoding } = layer;
  if (!['', 'csv', 'base64'].includes(encoding)) {
    failMap(`${layer.path}.encoding`, `expected csv or base64, got ${describe(encoding)}`);
  }
  const checked = (ids: unknown) => Uint32Array.from(validate(idsSchema, ids, 'invalid-file', path));
  if (typeof data !== 'string') return checked(data);
  if (data.length > LONGEST_DATA)
    tooLarge(`The layer at ${path} is longer than the limit of ${LONGEST_DATA} characters`, path);
  if (encoding === 'csv') return checked(splitCsv(data));

  const bytes = bytesOf(data, layer, count * BYTES_PER_ID, path);
  if (bytes.length % BYTES_PER_ID !== 0) failMap(path, `expected ${count * BYTES_PER_ID} bytes, got ${bytes.length}`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Uint32Array.from({ length: bytes.length / BYTES_PER_ID }, (_, at) => view.getUint32(at * BYTES_PER_ID, true));
}

/** A value that is no number stays text, for the schema to name. */
function splitCsv(text: string): (number | string)[] {
  const values = text.split(',').map((value) => value.trim());
  if (values.at(-1) === '') values.pop();
  return values.map((value) => (/^\d+$/.test(value) ? Number(value) : value));
}

function bytesOf(base64: string, layer: Layer, size: number, path: string): Uint8Array {
  const { compression } = layer;
  const digits = base64.replace(/[\s=]/g, '');
  if (compression === 'zlib' || compression === 'gzip')
    return inflate(decodeBase64(digits, path), compression, size, path);
  if (compression !== '') {
    const fix = 'choose another Tile Layer Format in Map Properties';
    failMap(`${layer.path}.compression`, `expected zlib, gzip or none, got ${describe(compression)}; ${fix}`);
  }
  if (digits.length > 2 * size) failMap(path, 'it holds more tiles than the map');
  return decodeBase64(digits, path);
}

function decodeBase64(digits: string, path: string): Uint8Array {
  const [stray] = /[^A-Za-z0-9+/]/.exec(digits) ?? [];
  if (stray) failMap(path, `expected Base64, got ${describe(stray)}`);
  try {
    return base64nopad.decode(digits);
  } catch {
    return failMap(path, 'its Base64 is cut short');
  }
}
