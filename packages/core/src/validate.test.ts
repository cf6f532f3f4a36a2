import * as v from 'valibot';
import { expect, test } from 'vitest';
import { StepcadeError } from './error';
import { botSchema, flag, integer, list, object, oneOf, safeInteger, text } from './schema';
import { linesOf } from './text';
import { validate } from './validate';

const schema = object({
  level: v.optional(integer(0, 10)),
  score: v.optional(safeInteger()),
  on: v.optional(flag()),
  name: v.optional(text(1, 3)),
  rows: v.optional(list(object({ kind: oneOf(['a', 'b']) }), 1, 2)),
  either: v.optional(v.union([v.string(), object({ size: integer(1, 2) })], 'text or an object')),
});

test.each([
  [{ level: 11 }, 'level', 'Invalid option level: expected an integer from 0 to 10, got 11'],
  [{ level: '1' }, 'level', 'got "1"'],
  [{ level: 0.5 }, 'level', 'got 0.5'],
  [{ level: 1n }, 'level', 'got 1n'],
  [{ score: Infinity }, 'score', 'an integer from 0 up, got Infinity'],
  [{ on: () => 1 }, 'on', 'true or false, got a function'],
  [{ name: '' }, 'name', 'text of 1 to 3 characters'],
  [{ name: 'x'.repeat(99) }, 'name', `got "x{40}…"`],
  [{ name: '\x1b[2J\u202e' }, 'name', 'got "\\\\u001b\\[2J\\\\u202e"'],
  [{ levl: 1 }, 'levl', 'unknown name; expected one of level, score'],
  [{ constructor: 1 }, 'constructor', 'unknown name'],
  [{ rows: [{ kind: 'a' }, { kind: 'c' }] }, 'rows[1].kind', 'one of a, b, got "c"'],
  [{ rows: [{}] }, 'rows[0].kind', 'it is missing'],
  [{ rows: [] }, 'rows', 'a list of 1 to 2 items, got a list of 0'],
  [{ rows: [1, 2, 3] }, 'rows', 'a list of 1 to 2 items, got a list of 3'],
  [{ either: { size: 3 } }, 'either.size', 'from 1 to 2'],
  [{ level: {} }, 'level', 'got an object'],
  [{ name: 'x'.repeat(40) }, 'name', 'got "x{40}"'],
  [{ either: 3 }, 'either', 'text or an object'],
  [[], '', '^Invalid option: expected an object, got a list of 0$'],
  [null, '', 'expected an object, got null'],
])('%o is refused at its place', (input, path, message) => {
  expect(() => validate(schema, input, 'invalid-option')).toRefuse('invalid-option', path, message);
});

test('a schema with no messages of its own still says what it expected', () => {
  const plain = v.strictObject({ n: v.pipe(v.number(), v.integer()) });
  expect(() => validate(plain, { n: 'x' }, 'invalid-state')).toRefuse(
    'invalid-state',
    'n',
    'state at n: expected number',
  );
  expect(() => validate(plain, { n: 0.5 }, 'invalid-state', 'a')).toRefuse('invalid-state', 'a.n', 'a valid integer');
  expect(() => validate(plain, { n: 1, m: 1 }, 'invalid-state')).toRefuse('invalid-state', 'm', /unknown name$/);
});

test('-0 is read as 0', () => {
  expect(validate(schema, { level: -0 }, 'invalid-option').level).toBe(0);
});

test('instanceof goes by the brand, which every copy of the class shares', () => {
  expect({ [Symbol.for('stepcade.error')]: true } instanceof StepcadeError).toBe(true);
  for (const other of [new Error(), null, 'text']) expect(other instanceof StepcadeError).toBe(false);
  expect(new StepcadeError('too-large', 'x')).toBeInstanceOf(Error);
});

test('lines end in any of the three ways, and a DOS end-of-file mark ends the text', () => {
  expect(linesOf('\ufeffa\r\nb\rc\n\nd\x1ajunk\n')).toEqual(['a', 'b', 'c', '', 'd']);
});

test('a bot takes no arguments, so the choosing function by itself is refused', () => {
  const bot = () => (_view, legal) => legal[0];
  expect(validate(botSchema, bot, 'invalid-argument')).toBe(bot);
  expect(() => validate(botSchema, bot(), 'invalid-argument', 'bot')).toRefuse(
    'invalid-argument',
    'bot',
    /^Invalid argument bot: expected a bot, of the form/,
  );
});

test('a long name is cut short in a path', () => {
  expect(() => validate(schema, { ['x'.repeat(41)]: 1 }, 'invalid-option')).toRefuse('invalid-option', 'x'.repeat(40));
});
