import { createCipheriv, createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { botStream, seedKey } from './key';
import { openStream } from './stream';

const sha256 = (text) => createHash('sha256').update(text).digest();
const words = (stream, count) => Array.from({ length: count }, () => stream.int(2 ** 32));

function wordsFromNode(seed, name, position, count) {
  const iv = Buffer.alloc(16);
  iv.writeBigUInt64LE(BigInt(Math.floor(position / 16)));
  sha256(name).copy(iv, 8, 0, 8);
  const bytes = createCipheriv('chacha20', sha256(`${seed}`), iv).update(Buffer.alloc(4 * (count + 16)));
  return Array.from({ length: count }, (_, at) => bytes.readUInt32LE(4 * (at + (position % 16))));
}

test("a stream is node:crypto's ChaCha20 under the SHA-256 of the seed", () => {
  const text = fc.string({ unit: 'binary' });
  fc.assert(
    fc.property(
      fc.oneof(fc.maxSafeInteger(), text),
      text,
      fc.integer({ min: 0, max: 1e15 }),
      (seed, name, position) => {
        expect(words(openStream(seedKey(seed), name, position), 40)).toEqual(wordsFromNode(seed, name, position, 40));
      },
    ),
  );
});

test('42 and "42" are one seed, as are 0 and -0, and two lone surrogates are not', () => {
  expect(seedKey(42)).toBe(seedKey('42'));
  expect(seedKey(-0)).toBe(seedKey(0));
  expect(seedKey('\ud800')).not.toBe(seedKey('\ud801'));
});

test.each([1.5, Number.NaN, 2 ** 53, null, undefined, {}, 1n])('%s is no seed', (seed) => {
  expect(() => seedKey(seed)).toRefuse('invalid-seed', '', /safe integer or text/);
});

test('cursors that share a name do not disturb each other', () => {
  const [a, b] = [openStream(seedKey(1), 'x'), openStream(seedKey(2), 'x')];
  const mixed = Array.from({ length: 20 }, () => [a.int(2 ** 32), b.int(2 ** 32)]);
  expect(mixed.map(([word]) => word)).toEqual(wordsFromNode(1, 'x', 0, 20));
  expect(mixed.map(([, word]) => word)).toEqual(wordsFromNode(2, 'x', 0, 20));
  expect(a.position).toBe(20);
});

test('a word that would favour small results is drawn again', () => {
  const bound = 3 * 2 ** 30;
  const stream = openStream(seedKey(1), 'x');
  const kept = wordsFromNode(1, 'x', 0, 100).filter((word) => word < bound);
  expect(kept.length).toBeLessThan(90);
  expect(kept.map(() => stream.int(bound))).toEqual(kept);
});

test('every order of a shuffle is equally likely', () => {
  const stream = openStream(seedKey(1), 'x');
  const items = Object.freeze(['a', 'b', 'c']);
  const counts = {};
  for (let run = 0; run < 6000; run++) {
    const order = stream.shuffle(items).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(6);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

test('a stream does not show its key', () => {
  expect(Reflect.ownKeys(openStream(seedKey(1), 'x'))).toEqual(['position']);
});

test('bad arguments are named', () => {
  const stream = openStream(seedKey(1), 'x');
  for (const bound of [0, 1.5, 2 ** 32 + 1]) expect(() => stream.int(bound)).toRefuse('invalid-argument', 'bound');
  expect(stream.int(1)).toBe(0);
  expect(() => stream.pick([])).toRefuse('invalid-argument', 'items');
  expect(() => openStream('42', 'x').int(2)).toRefuse('invalid-argument', 'key');
  expect(() => openStream(seedKey(1), 7)).toRefuse('invalid-argument', 'name');
  for (const position of [-1, 0.5])
    expect(() => openStream(seedKey(1), 'x', position)).toRefuse('invalid-argument', 'position');
});

test("a bot's stream is its game's alone, and has another key than the game's own streams", () => {
  const firstOf = (stream) => stream.int(2 ** 32);
  const draws = [botStream(1), botStream(2), openStream(seedKey(1), 'bot')].map(firstOf);
  expect(new Set(draws).size).toBe(3);
  expect(firstOf(botStream('1'))).toBe(draws[0]);
});

test.each([`x${seedKey(1)}`, `${seedKey(1)}0`, null])('%s is no key', (key) => {
  expect(() => openStream(key, 'unused').int(2)).toRefuse('invalid-argument', 'key', /64 hex digits/);
});

test.each(['€'.repeat(1365), '€'.repeat(1366), '\x7f', '\x80', '\u07ff', '\u0800', '\uffff', '\u{10000}'])(
  'seed %#, at the edge of a length, is hashed as UTF-8',
  (seed) => {
    expect(seedKey(seed)).toBe(createHash('sha256').update(seed).digest('hex'));
  },
);

test('a stream goes round at its last position, so any that it reaches can be opened', () => {
  const last = openStream(seedKey(1), 'dice', Number.MAX_SAFE_INTEGER);
  last.int(2);
  expect(last.position).toBe(0);
});
