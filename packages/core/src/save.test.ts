import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from './json';
import { limits } from './limits';
import { requireState, requireView } from './require';
import { deserialize, hashState, serialize } from './save';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

test('serialize sorts keys, even those that look like numbers, and leaves out undefined fields', () => {
  expect(serialize({ b: [1, 'x', null], 10: true, 9: {}, a: undefined })).toBe('{"10":true,"9":{},"b":[1,"x",null]}');
});

test('serialize keeps any JSON value, and hashState is the SHA-256 of its text', () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), (value) => {
      expect(parseJson(serialize(value))).toEqual(JSON.parse(JSON.stringify(value)));
      expect(hashState(value)).toBe(createHash('sha256').update(serialize(value)).digest('hex'));
    }),
  );
});

test.each([Number.NaN, Infinity, undefined, new Map(), new Int8Array(1), () => 1, 1n])(
  'serialize refuses %s',
  (value) => {
    expect(() => serialize([value])).toRefuse('invalid-argument', '', /plain JSON/);
  },
);

test('nothing is written that nests too deep to be read', () => {
  expect(serialize(parseJson(nested(32)))).toBe(nested(32));
  expect(() => parseJson(nested(33))).toRefuse('too-large', '', /32 levels/);
  expect(() => serialize(JSON.parse(`${'{"a":'.repeat(33)}1${'}'.repeat(33)}`))).toRefuse('too-large', '');
  expect(() => serialize(JSON.parse(nested(33)))).toRefuse('too-large', '', /32 levels/);
});

test('the size limit counts bytes, not characters', () => {
  const within = { ...limits, bytes: 11 };
  expect(parseJson('"é€😀"', within)).toBe('é€😀');
  expect(() => parseJson('"é€😀x"', within)).toRefuse('too-large', '');
});

test('brackets and quotes within text are not structure', () => {
  const text = `\\"${'['.repeat(50)}`;
  expect(parseJson(JSON.stringify([text, text]))).toEqual([text, text]);
});

test.each([
  ['  ', /empty/],
  ['{"a":[1,', /cut short/],
  ['{\0"\0', /UTF-16/],
  ['{"a":}', /^Invalid JSON: Unexpected/],
  ['{\r\n"a": 1,\r\n}', /at line 3$/],
  [7, /expected text, got 7/],
])('the cause of %j is named', (text, cause) => {
  expect(() => parseJson(text)).toRefuse('invalid-json', '', cause);
});

test('a save loads whatever its byte-order mark', () => {
  const toy = { parseState: (saved) => saved };
  expect(deserialize(toy, '\ufeff{"score":5}\r\n')).toEqual({ score: 5 });
});

test('the usual slips are named: no engine, no state, and no view', () => {
  const state = { engine: 'toy' };
  expect(() => deserialize(undefined, '{}')).toRefuse('invalid-argument', 'engine', /expected an engine, got nothing/);
  expect(requireState(state, 'toy')).toBe(state);
  for (const slip of [{ ok: true, state }, undefined]) {
    expect(() => requireState(slip, 'toy')).toRefuse('invalid-state', '', /expected a state of "toy"/);
    expect(() => requireView(slip, 'board')).toRefuse('invalid-argument', 'view', /view function/);
  }
  expect(() => requireView({ board: [] }, 'board')).not.toThrow();
});
