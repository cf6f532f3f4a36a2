// `TextEncoder` is not part of the language, and QuickJS lacks it.

/** UTF-8, but a lone surrogate keeps a code of its own, so that different texts never give the same bytes. */
export function encodeUtf8(text: string): Uint8Array {
  const bytes = new Uint8Array(byteLength(text));
  let end = 0;
  for (let at = 0; at < text.length; at++) {
    const point = text.codePointAt(at) as number;
    const trailing = trailingBytes(point);
    bytes[end++] = trailing === 0 ? point : (0xff80 >> trailing) | (point >> (6 * trailing));
    for (let shift = 6 * (trailing - 1); shift >= 0; shift -= 6) bytes[end++] = 0x80 | ((point >> shift) & 0x3f);
    if (trailing === 3) at++;
  }
  return bytes;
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
