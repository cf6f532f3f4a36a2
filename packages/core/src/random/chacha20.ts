/** Writes the ChaCha20 block for the sixteen words of `input` to `output` (RFC 8439, section 2.3). */
export function chacha20(input: Int32Array, output: Int32Array): void {
  output.set(input);
  for (let round = 0; round < 20; round += 2) {
    quarterRound(output, 0, 4, 8, 12);
    quarterRound(output, 1, 5, 9, 13);
    quarterRound(output, 2, 6, 10, 14);
    quarterRound(output, 3, 7, 11, 15);
    quarterRound(output, 0, 5, 10, 15);
    quarterRound(output, 1, 6, 11, 12);
    quarterRound(output, 2, 7, 8, 13);
    quarterRound(output, 3, 4, 9, 14);
  }
  for (let word = 0; word < 16; word++) output[word] += input[word];
}

/** The first four words of every input: "expand 32-byte k". */
export const CHACHA_CONSTANTS = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];

const rotate = (word: number, bits: number) => (word << bits) | (word >>> (32 - bits));

function quarterRound(words: Int32Array, i: number, j: number, k: number, l: number): void {
  let a = (words[i] + words[j]) | 0;
  let d = rotate(words[l] ^ a, 16);
  let c = (words[k] + d) | 0;
  let b = rotate(words[j] ^ c, 12);
  a = (a + b) | 0;
  d = rotate(d ^ a, 8);
  c = (c + d) | 0;
  b = rotate(b ^ c, 7);
  words[i] = a;
  words[j] = b;
  words[k] = c;
  words[l] = d;
}
