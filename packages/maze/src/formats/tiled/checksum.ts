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
