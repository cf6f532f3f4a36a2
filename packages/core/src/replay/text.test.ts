import { expect, test } from 'vitest';
import { limits } from '../limits';
import { heapBytesOf, parseReplayText } from './text';

/** What the values take, on top of a text of one byte a character. */
const valueBytesOf = (json) => heapBytesOf(json, Infinity) - json.length;

const [LIST, OBJECT, COMMA, FRACTION, TEXT, SHAPE, NUMBERED_KEY] = [56, 32, 8, 16, 24, 400, 500];

test.each([
  ['a small integer takes only its place in a list', '[123456789,1]', LIST + COMMA],
  ['a large integer is boxed', '1234567890', FRACTION],
  ['a fraction is boxed, once', '[0.5,1.5e+300,1E9]', LIST + 2 * COMMA + 3 * FRACTION],
  ['the e of true is no exponent', 'true', 0],
  ['a text takes a byte a character', '"abc"', TEXT + 3],
  ['a text with an escaped code point may take two', '"\\u0100"', TEXT + 2 * 6],
  ['one wide character doubles every text, and the JSON itself', '"Āb"', TEXT + 2 * 2 + 4],
  ['marks and escaped quotes in a text are not structure', '["\\"[{,"]', LIST + TEXT + 5],
  ['a text that never ends is weighed to the end', '"abc', TEXT + 3],
  ['equal short texts are stored once', '["0123456789","0123456789"]', LIST + COMMA + TEXT + 10],
  ['equal long texts are not', '["0123456789a","0123456789a"]', LIST + COMMA + 2 * (TEXT + 11)],
  ['a key needs a shape', '{"ab":1}', OBJECT + SHAPE + 2 * 2],
  ['a key is one even with space before its colon', '{"a1" \n:1}', OBJECT + SHAPE + 2 * 2],
  ['objects with the same keys share a shape', '[{"a":1},{"a":2}]', LIST + COMMA + 2 * OBJECT + SHAPE + 2],
  ['keys in another order need new shapes', '[{"a":1,"b":1},{"b":1,"a":1}]', LIST + 3 * COMMA + 2 * OBJECT + 4 * 402],
  ['an inner object leaves the outer its own shape', '{"a":{},"a":1}', 2 * OBJECT + COMMA + 2 * (SHAPE + 2)],
  ['so does an inner list', '{"a":[],"a":1}', OBJECT + LIST + COMMA + 2 * (SHAPE + 2)],
  ['a key that is a number is never shared', '[{"7":1},{"7":1}]', LIST + COMMA + 2 * (OBJECT + NUMBERED_KEY)],
  ['nor is one that may be a number in disguise', '{"\\u0037":1}', OBJECT + NUMBERED_KEY],
])('%s', (_rule, json, bytes) => {
  expect(valueBytesOf(json)).toBe(bytes);
});

test('only the first 10,000 texts are remembered, so that weighing takes bounded memory', () => {
  const texts = Array.from({ length: 10_001 }, (_, index) => `${10_000 + index}`);
  const bytesWith = (last) => valueBytesOf(JSON.stringify([...texts, last]));
  expect(bytesWith(texts[10_000]) - bytesWith(texts[9999])).toBe(TEXT + 5);
});

test('weighing stops as soon as the limit is passed', () => {
  expect(heapBytesOf('[[[[]]]]', 8 + LIST)).toBe(8 + 2 * LIST);
});

test('a replay that would fill the memory is refused unread', () => {
  const most = 3 * limits.bytes;
  const heavy = `{${'"1":0,'.repeat(Math.ceil(most / NUMBERED_KEY))}"1":0}`;
  expect(() => parseReplayText(heavy)).toRefuse('too-large', '', `limit of ${most} bytes of memory`);
});
