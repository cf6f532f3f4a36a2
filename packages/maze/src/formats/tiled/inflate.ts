import { messageOf, tooLarge } from '@stepcade/core/internal';
// Not `fflate/browser`, which Node before 20.19 takes for CommonJS. Bundlers for the web still get that build.
import { Gunzip, Unzlib } from 'fflate';
import { matchesChecksum } from './checksum';
import { failMap } from './map';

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
