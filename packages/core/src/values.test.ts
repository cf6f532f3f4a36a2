import { expect, test } from 'vitest';
import { describe } from './error';
import { copyOf, isPromise, isSameJson } from './values';

test('a copy leaves out fields that are undefined, as JSON does', () => {
  expect(copyOf({ kept: [{ gone: undefined }] })).toStrictEqual({ kept: [{}] });
});

test('keys are counted', () => {
  expect(keyCount({ a: 1, b: undefined })).toBe(2);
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
