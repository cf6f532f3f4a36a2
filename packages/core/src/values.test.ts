import { expect, test } from 'vitest';
import { describe } from './error';
import { copyOf, isPromise, isSameJson } from './values';

test('a copy leaves out fields that are undefined, as JSON does', () => {
  expect(copyOf({ kept: [{ gone: undefined }] })).toStrictEqual({ kept: [{}] });
});

test('JSON is the same in any order of keys, but not with one more', () => {
  expect(isSameJson({ a: 1, b: [2] }, { b: [2], a: 1 })).toBe(true);
  expect(isSameJson({ a: 1 }, { a: 1, b: 2 })).toBe(false);
});

test.each([
  [Promise.resolve(), true],
  [Object.create(Promise.prototype), true],
  [{ type: 'tick' }, false],
  [null, false],
])('whether %o is a promise', (value, expected) => {
  expect(isPromise(value)).toBe(expected);
});

test.each([
  [Promise.resolve(), 'a promise'],
  [new Map(), 'a Map'],
])('%o is named in a message, since it would pass for an empty object', (value, words) => {
  expect(describe(value)).toBe(words);
});
