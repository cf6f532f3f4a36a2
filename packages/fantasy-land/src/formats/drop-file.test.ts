import { parseDropFile } from '@stepcade/fantasy-land';
import { expect, test } from 'vitest';

const LENGTHS = { 'DOOR.SYS': 52, 'DOOR32.SYS': 11, 'DORINFO1.DEF': 13 };
const USUAL = {
  'DOOR.SYS': { 4: 3, 10: 'Zoë Doe', 19: 45, 20: 'GR', 36: 'Wren' },
  'DOOR32.SYS': { 6: 'Zoë Doe', 7: 'Wren', 9: 45, 10: 1, 11: 3 },
  'DORINFO1.DEF': { 7: 'Zoë', 8: 'Doe', 10: 1, 12: 45 },
};
const FORMATS = Object.keys(USUAL);

function textOf(format, changes) {
  const values = { ...USUAL[format], ...changes };
  return Array.from({ length: LENGTHS[format] }, (_, at) => `${values[at + 1] ?? ''}\r\n`).join('');
}

const read = (format, changes) => parseDropFile(format, Buffer.from(`\ufeff${textOf(format, changes)}`));

const SAVED_AS = {
  CP437: (text) => Buffer.from(text.replace('ë', '\x89'), 'latin1'),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16 with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'UTF-8 with bytes after its end': (text) => Buffer.concat([Buffer.from(`\ufeff${text}`), Buffer.from([0x1a, 0xff])]),
};

test.each(Object.keys(SAVED_AS))('a name reads the same in %s', (encoding) => {
  for (const format of FORMATS) expect(parseDropFile(format, SAVED_AS[encoding](textOf(format))).name).toBe('Zoë Doe');
});

test('blocks in a handle stay CP437, though they are valid UTF-8', () => {
  const bytes = Buffer.from(textOf('DOOR32.SYS', { 7: '\xdb\xb2Wren' }), 'latin1');
  expect(parseDropFile('DOOR32.SYS', bytes).alias).toBe('█▓Wren');
});

test.each([
  ['DOOR.SYS', { 10: ' ' }, 'Wren'],
  ['DOOR32.SYS', { 6: '' }, 'Wren'],
  ['DORINFO1.DEF', { 7: '' }, 'Doe'],
])('in %s the other name stands in for a blank one', (format, changes, name) => {
  expect(read(format, changes).name).toBe(name);
});

test.each([
  ['DOOR.SYS', 10, 26],
  ['DOOR32.SYS', 6, 5],
])('%s tells a caller from others of that name', (format, nameLine, numberLine) => {
  expect(read(format, { [numberLine]: 12 }).userNumber).toBe(12);
  expect(read(format, { [nameLine]: '' }).nameIsAlias).toBe(true);
  expect(read(format)).not.toHaveProperty('userNumber');
  expect(read(format)).not.toHaveProperty('nameIsAlias');
});

test.each([
  ['DOOR.SYS', 4, /the node/],
  ['DOOR32.SYS', 9, /the minutes left/],
  ['DOOR32.SYS', 10, /the emulation/],
  ['DOOR32.SYS', 11, /the node/],
])('a word in %s at line %i is refused, by what belongs there', (format, line, message) => {
  expect(() => read(format, { [line]: 'many' })).toRefuse('invalid-file', `line ${line}`, message);
});

test('emulation 0 in DOOR32.SYS is no ANSI', () => {
  expect(read('DOOR32.SYS', { 10: 0 }).ansi).toBe(false);
});

test('byte 128 is the first of CP437, and half a byte-order mark is no mark', () => {
  const bytes = Buffer.from(textOf('DOOR32.SYS', { 1: '\xff', 7: '\x80elik' }), 'latin1');
  expect(parseDropFile('DOOR32.SYS', bytes).alias).toBe('Çelik');
});

test.each([
  ['DOOR32.SYS', { 6: '', 7: '' }, 'line 6'],
  ['DORINFO1.DEF', { 7: '', 8: 'NLN' }, 'line 7'],
])('%s with no name at all is refused', (format, changes, path) => {
  expect(() => read(format, changes)).toRefuse('invalid-file', path, /the caller's name/);
});

test.each([
  ['DORINFO9.DEF', 9],
  ['DORINFO0.DEF', 10],
  ['DORINFOA.DEF', 10],
  ['dorinfoa.def', 10],
  ['DORINFOZ.DEF', 35],
  ['node11/DORINFOa.DEF', 11],
  ['DORINFO1A.DEF', 26],
  ['DORINFOA1.DEF', 161],
  ['DORINFOXA.DEF', null],
  ['DORINFOAX.DEF', null],
  ['DORINFO.DEF', null],
])('%s is of node %s', (fileName, node) => {
  expect(parseDropFile(fileName, Buffer.from(textOf('DORINFO1.DEF'))).node).toBe(node);
});

test.each([
  ['gr', true],
  ['RIP', true],
  ['NG', false],
  ['7E', false],
])('the graphics mode %s of DOOR.SYS gives ansi %s', (mode, ansi) => {
  expect(read('DOOR.SYS', { 20: mode }).ansi).toBe(ansi);
});

test('a blank node in DOOR.SYS is node 1', () => {
  expect(read('DOOR.SYS', { 4: '' }).node).toBe(1);
});

test.each([
  [43, 43],
  [0, undefined],
  ['tall', undefined],
  ['24 lines', undefined],
])('the page length %s gives rows %s', (length, rows) => {
  expect(read('DOOR.SYS', { 21: length }).rows).toBe(rows);
});

test.each([
  [0, 0, undefined],
  [1, 3, { type: 'serial', handle: 3 }],
  [2, 17, { type: 'telnet', handle: 17 }],
  [2, -1, { type: 'telnet', handle: null }],
  [7, 3, undefined],
])('type %s and handle %s of DOOR32.SYS are the connection %j', (type, handle, connection) => {
  expect(read('DOOR32.SYS', { 1: type, 2: handle }).connection).toEqual(connection);
});
