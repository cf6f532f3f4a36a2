import { messageOf, tooLarge } from '@stepcade/core/internal';
import { Gunzip, Unzlib } from 'fflate';
import { failMap } from './map';

// Not `fflate/browser`, which Node before 20.19 takes for CommonJS. Bundlers for the web still get that build.

/** Deflate expands at most 1,032 times, so no step makes more than about a megabyte. */
const STEP = 1024;

/** Inflates in steps, and stops as soon as there are more than `size` bytes. */
export function inflate(bytes: Uint8Array, compression: 'zlib' | 'gzip', size: number, path: string): Uint8Array {
  const output = new Uint8Array(size);
  let length = 0;
  const collect = (chunk: Uint8Array) => {
    if (length + chunk.length <= size) output.set(chunk, length);
    length += chunk.length;
  };
  const stream = compression === 'zlib' ? new Unzlib(collect) : new Gunzip(collect);
  try {
    for (let at = 0; at < bytes.length && length <= size; at += STEP) {
      // The last step is up to twice as long, so that it holds the whole checksum.
      const isLast = at + 2 * STEP > bytes.length;
      stream.push(bytes.subarray(at, isLast ? bytes.length : at + STEP), isLast);
      if (isLast) break;
    }
  } catch (error) {
    failMap(path, `its ${compression} data is cut short or damaged (${messageOf(error)})`);
  }
  if (length > size) tooLarge(`The layer at ${path} inflates past the ${size} bytes that the map's tiles take`, path);
  const inflated = output.subarray(0, length);
  if (!matchesChecksum(inflated, bytes, compression)) failMap(path, `its ${compression} data is cut short or damaged`);
  return inflated;
}

// fflate skips a stream's checksum, without which a damaged layer can inflate to other tiles of the right number.

const ADLER_MODULUS = 65_521;
const CRC_POLYNOMIAL = 0xedb88320;

function adler32(bytes: Uint8Array): number {
  let sum = 1;
  let sumOfSums = 0;
  for (const byte of bytes) {
    sum = (sum + byte) % ADLER_MODULUS;
    sumOfSums = (sumOfSums + sum) % ADLER_MODULUS;
  }
  return sumOfSums * 0x10000 + sum;
}

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ CRC_POLYNOMIAL : crc >>> 1;
  }
  return ~crc >>> 0;
}

/** zlib ends with a big-endian Adler-32, and gzip with a little-endian CRC-32 and then the length. */
export function matchesChecksum(inflated: Uint8Array, stream: Uint8Array, compression: 'zlib' | 'gzip'): boolean {
  if (stream.length < 8) return false;
  const trailer = new DataView(stream.slice(-8).buffer);
  return compression === 'zlib'
    ? trailer.getUint32(4) === adler32(inflated)
    : trailer.getUint32(0, true) === crc32(inflated);
}
