import { describe, fail } from '../error';
import { requireText } from '../require';
import { hashText } from '../sha256';
import { CHACHA_CONSTANTS, chacha20 } from './chacha20';

/**
 * A seeded random number generator (RNG), from {@link openStream}. Each draw moves it on. To keep a step pure, open it,
 * draw, and store `position` in the new state.
 *
 * @category Random numbers
 */
export interface Random {
  /** How many 32-bit words have been drawn. Pass it to {@link openStream} to go on from here. */
  readonly position: number;
  /**
   * Draws an integer, without modulo bias.
   *
   * @param bound - How many outcomes there are: an integer from 1 to 2³².
   * @returns An integer from 0 to `bound - 1`, each equally likely.
   * @throws {@link StepcadeError} `invalid-argument` for any other `bound`.
   *
   * @example
   * ```ts
   * import { openStream, seedKey } from 'stepcade/core';
   *
   * const dice = openStream(seedKey(42), 'dice');
   * console.log(1 + dice.int(6), 1 + dice.int(6)); // => 5 2
   * ```
   */
  int(bound: number): number;
  /**
   * Chooses one item at random.
   *
   * @typeParam Item - The type of the items.
   * @param items - What to choose from. Repeat an item to give it more weight.
   * @returns One of them, each equally likely.
   * @throws {@link StepcadeError} `invalid-argument` for an empty array.
   *
   * @example
   * ```ts
   * import { openStream, seedKey } from 'stepcade/core';
   *
   * console.log(openStream(seedKey(42), 'loot').pick(['coin', 'coin', 'gem'])); // => gem
   * ```
   */
  pick<Item>(items: readonly Item[]): Item;
  /**
   * Shuffles a deck or a bag (Fisher-Yates).
   *
   * @typeParam Item - The type of the items.
   * @param items - What to shuffle. It is not changed.
   * @returns A copy in random order, each order equally likely.
   *
   * @example
   * ```ts
   * import { openStream, seedKey } from 'stepcade/core';
   *
   * console.log(openStream(seedKey(42), 'deck').shuffle(['J', 'Q', 'K', 'A'])); // => [ 'K', 'A', 'Q', 'J' ]
   * ```
   */
  shuffle<Item>(items: readonly Item[]): Item[];
}

/**
 * Opens a seeded stream of random numbers, which is the same on every machine: use it in place of `Math.random`. It is
 * ChaCha20 under the key, with the first 8 bytes of the name's SHA-256 as its nonce, so past draws do not give away
 * future ones.
 *
 * @param key - What {@link seedKey} returned. In a game on the kit, it is `state.key`.
 * @param name - Any name, such as `pieces`. Streams of different names are independent: drawing from one shifts no
 *   other.
 * @param position - Where to start: 0, or the {@link Random.position | position} at which an earlier one stopped.
 * @returns The generator.
 * @throws {@link StepcadeError} `invalid-argument` for a bad `name` or `position`. A bad `key` throws it at the first
 *   draw.
 *
 * @example
 * ```ts
 * import { openStream, seedKey } from 'stepcade/core';
 *
 * const key = seedKey(42);
 * const dice = openStream(key, 'dice');
 * console.log(dice.int(100), dice.position); // => 62 1
 *
 * const reopened = openStream(key, 'dice', dice.position);
 * console.log(reopened.int(100) === dice.int(100)); // => true
 * ```
 *
 * @category Random numbers
 */
export function openStream(key: string, name: string, position = 0): Random {
  if (!Number.isSafeInteger(position) || position < 0) {
    fail('invalid-argument', 'position', `expected an integer from 0 up, got ${describe(position)}`);
  }
  return new Cursor(key, blockFor(name), position);
}

const WORD_RANGE = 4_294_967_296;

/** The last block computed for a name. A game reopens its stream at every draw, and one block serves sixteen. */
interface Block {
  key: string | null;
  index: number;
  readonly input: Int32Array;
  readonly words: Int32Array;
}

const blocks = new Map<string, Block>();
const REMEMBERED_NAMES = 256;

function blockFor(name: string): Block {
  let block = blocks.get(name);
  if (!block) {
    requireText(name, 'name');
    block = { key: null, index: -1, input: new Int32Array(16), words: new Int32Array(16) };
    block.input.set(CHACHA_CONSTANTS);
    readWords(hashText(name), 2, block.input, 14);
    if (blocks.size >= REMEMBERED_NAMES) blocks.clear();
    blocks.set(name, block);
  }
  return block;
}

/** The value of each lower-case hex digit by its code, and -1 for any other character. */
const DIGITS = Int8Array.from({ length: 128 }, (_, code) => '0123456789abcdef'.indexOf(String.fromCharCode(code)));

/** Reads little-endian words from hex digits, and says whether all were digits. */
function readWords(hex: string, count: number, into: Int32Array, at: number): boolean {
  let isHex = true;
  for (let word = 0; word < count; word++) {
    let value = 0;
    for (let byte = 0; byte < 4; byte++) {
      const high = DIGITS[hex.charCodeAt(8 * word + 2 * byte)];
      const low = DIGITS[hex.charCodeAt(8 * word + 2 * byte + 1)];
      isHex &&= high >= 0 && low >= 0;
      value |= (16 * high + low) << (8 * byte);
    }
    into[at + word] = value;
  }
  return isHex;
}

function compute(block: Block, key: string, index: number): void {
  if (block.key !== key || key === null) {
    block.key = null; // until the whole of the new one has been read
    const isKey = typeof key === 'string' && key.length === 64 && readWords(key, 8, block.input, 4);
    if (!isKey) fail('invalid-argument', 'key', 'expected the 64 hex digits that seedKey returns');
    block.key = key;
  }
  block.input[12] = index;
  block.input[13] = index / WORD_RANGE;
  block.index = index;
  chacha20(block.input, block.words);
}

/** A class for its private fields: whoever is handed a stream cannot read its key. */
class Cursor implements Random {
  readonly #key: string;
  readonly #block: Block;
  position: number;

  constructor(key: string, block: Block, position: number) {
    this.#key = key;
    this.#block = block;
    this.position = position;
  }

  int(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORD_RANGE) {
      fail('invalid-argument', 'bound', `expected an integer from 1 to ${WORD_RANGE}, got ${describe(bound)}`);
    }
    for (;;) {
      const word = this.#word();
      const runStart = Math.floor(word / bound) * bound; // `%` is far slower on numbers this large
      // The last, incomplete run of words would favour small results, so it is drawn again.
      if (runStart + bound <= WORD_RANGE) return word - runStart;
    }
  }

  pick<Item>(items: readonly Item[]): Item {
    if (!(items?.length > 0)) fail('invalid-argument', 'items', `expected something to pick, got ${describe(items)}`);
    return items[this.int(items.length)];
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      const item = shuffled[other];
      shuffled[other] = shuffled[last];
      shuffled[last] = item;
    }
    return shuffled;
  }

  #word(): number {
    const block = this.#block;
    const index = Math.floor(this.position / 16);
    if (block.index !== index || block.key !== this.#key) compute(block, this.#key, index);
    const word = block.words[this.position & 15] >>> 0;
    // A stream goes round after 2⁵³ words, so that every position it reaches can be stored and opened again.
    this.position = this.position === Number.MAX_SAFE_INTEGER ? 0 : this.position + 1;
    return word;
  }
}
