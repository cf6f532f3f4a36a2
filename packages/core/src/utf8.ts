// `TextEncoder` is not part of the language, and QuickJS lacks it.

const scratch = new Uint8Array(4096);

/**
 * UTF-8, but a lone surrogate keeps a code of its own, so that different texts never give the same bytes.
 * The result holds until the next call.
 */
export function encodeUtf8(text: string): Uint8Array {
  const bytes = 3 * text.length <= scratch.length ? scratch : new Uint8Array(3 * text.length);
  let end = 0;
  for (let at = 0; at < text.length; at++) {
    const point = text.codePointAt(at) as number;
    const trailing = trailingBytes(point);
    bytes[end++] = trailing === 0 ? point : (0xff80 >> trailing) | (point >> (6 * trailing));
    for (let shift = 6 * (trailing - 1); shift >= 0; shift -= 6) bytes[end++] = 0x80 | ((point >> shift) & 0x3f);
    if (trailing === 3) at++;
  }
  return bytes.subarray(0, end);
}

const trailingBytes = (point: number) => (point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3);

export function byteLength(text: string): number {
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const trailing = trailingBytes(text.codePointAt(at) as number);
    length += 1 + trailing;
    if (trailing === 3) at++;
  }
  return length;
}

/** Counts bytes only where the length alone does not tell. */
export const fitsInBytes = (text: string, limit: number): boolean =>
  text.length * 3 <= limit || (text.length <= limit && byteLength(text) <= limit);
