import { parseBanList, parseDropFile, parseRobot } from '@stepcade/fantasy-land';
import { describe, expect, test } from 'vitest';

describe('16. a robot file has five lines', () => {
  const LINES = ['Tin Tim', 'F', 'G', 'Not today.', 'Oh, very well.'];

  test.each([LINES.join('\n'), `\ufeff\r\n${LINES.with(1, 'f').join('  \r\n\r\n ')}\r\n\x1a\0junk`])(
    '%j reads as the clean one',
    (text) => {
      expect(parseRobot(text)).toEqual({
        name: 'Tin Tim',
        side: 'moon',
        seeks: 'same',
        unwilling: 'Not today.',
        willing: 'Oh, very well.',
      });
    },
  );

  test.each([
    ['M', 'S', 'sun', 'other'],
    ['m', 'b', 'sun', 'both'],
  ])('%s and %s are %s and %s', (a, b, side, seeks) => {
    expect(parseRobot(LINES.with(1, a).with(2, b).join('\n'))).toMatchObject({ side, seeks });
  });

  test.each([
    [['', ...LINES.with(1, 'X')], 'line 3', /M, F for the side, got "X"/],
    [LINES.with(3, 'x'.repeat(46)), 'line 4', /45 characters/],
    [LINES.slice(0, 4), 'line 5', /ends before the yielding words/],
    [[...LINES, 'more'], 'line 6', /only five/],
    [['T\0i\0'], '', /UTF-16/],
  ])('bad file %# names its line', (lines, path, message) =>
    expect(() => parseRobot(lines.join('\n'))).toRefuse('invalid-file', path, message),
  );
});

test('a ban list has an entry a line, and a blank line bans nothing', () => {
  expect(parseBanList('\ufeffhater \r\n\r\n  Sys Op\r\n\x1a')).toEqual(['hater', 'Sys Op']);
  expect(() => parseBanList(`a\n${'x'.repeat(201)}`)).toRefuse('invalid-file', 'line 2');
});

describe('drop files', () => {
  const file = (length, values, end = '\r\n') =>
    Buffer.from(Array.from({ length }, (_, at) => `${values[at + 1] ?? ''}${end}`).join(''), 'latin1');
  const DOOR = { 4: 3, 10: 'Ren\x82e Doe', 14: 'hunter2', 19: 45, 20: 'GR', 36: 'Wren' };
  const DORINFO = { 7: 'SAM', 8: 'ROE', 10: 1, 12: 30 };
  const caller = { name: 'Renée Doe', alias: 'Wren', node: 3, minutesLeft: 45, ansi: true };

  test.each([
    ['DOOR.SYS', file(52, DOOR), caller],
    ['C:\\BBS\\door.sys', file(52, { ...DOOR, 20: 'NG', 36: ' ' }, ' \n'), { ...caller, alias: null, ansi: false }],
    ['DOOR.SYS', file(40, DOOR), { ...caller, alias: null }],
    ['DOOR.SYS', file(60, { ...DOOR, 33: '; a note' }), { ...caller, alias: null }],
    ['node/Door32.sys', file(11, { 6: DOOR[10], 7: 'Wren', 9: 45, 10: 2, 11: 3 }), caller],
    ['dorinfo2.def', file(12, DORINFO), { name: 'SAM ROE', alias: null, node: 2, minutesLeft: 30, ansi: true }],
    ...['', 'NLN', 'Sam'].map((last) => [
      'DORINFO1.DEF',
      file(13, { ...DORINFO, 8: last, 10: 0 }),
      { name: 'SAM', alias: null, node: 1, minutesLeft: 30, ansi: false },
    ]),
  ])('%s (%#) gives the caller', (name, bytes, expected) => expect(parseDropFile(name, bytes)).toEqual(expected));

  test.each([
    [file(15, DOOR), 'line 19'],
    [file(52, { ...DOOR, 10: '', 36: '' }), 'line 10'],
    [file(52, { ...DOOR, 19: 'hunter2' }), 'line 19'],
  ])('bad file %# names its line, and never the password', (bytes, path) => {
    expect(() => parseDropFile('DOOR.SYS', bytes)).toRefuse('invalid-file', path, /^(?!.*hunter2)/);
  });

  test('another kind of file is named', () => {
    expect(() => parseDropFile('CHAIN.TXT', file(1, {}))).toRefuse('invalid-argument', 'fileName', /"CHAIN.TXT"/);
    expect(() => parseDropFile('DOOR.SYS', 'hunter2')).toRefuse('invalid-argument', 'bytes', /^(?!.*hunter2)/);
  });
});

test.each([
  [() => parseBanList('x\n'.repeat(10_001)), 'too-large', '', /limit of 10000 entries/],
  [() => parseBanList(`ok\n${'x'.repeat(201)}`), 'invalid-file', 'line 2', /ban list at line 2: it is longer than 200/],
  [() => parseBanList(' '.repeat(1_000_001)), 'too-large', '', /ban list is longer than the limit of 1000000/],
  [() => parseRobot('T\0\nM'), 'invalid-file', '', /robot file: .*UTF-16/],
  [() => parseRobot(Buffer.from('Tim')), 'invalid-argument', 'text', /expected text/],
  [() => parseRobot(''), 'invalid-file', 'line 1', /robot file at line 1: the file ends before the name/],
  [() => parseDropFile(null, Buffer.alloc(0)), 'invalid-argument', 'fileName', /expected text, got null/],
  [() => parseDropFile('DORINFO1.DEF.bak', Buffer.alloc(0)), 'invalid-argument', 'fileName', /expected DOOR.SYS/],
  [() => parseDropFile('DOOR.SYS', Buffer.alloc(65_537)), 'too-large', '', /limit of 65536 bytes/],
  [() => parseDropFile('DOOR.SYS', Buffer.from('COM1', 'utf16le')), 'invalid-file', 'line 1', /UTF-16/],
  [() => parseDropFile('DOOR.SYS', Buffer.from('1\n2\n')), 'invalid-file', 'line 10', /only 2 lines/],
])('file %# is refused with its cause', (read, code, path, message) => {
  expect(read).toRefuse(code, path, message);
});

test('a drop file may have a byte-order mark, NUL padding, a negative time, and a node of two digits', () => {
  const lines = ['\ufeffBBS', ...Array(5).fill('x'), 'Al\0\0', '', '', '0', '', '-3'];
  const read = (changed) => parseDropFile('dorinfo12.def', Buffer.from(changed.join('\n')));
  expect(read(lines)).toEqual({ name: 'Al', alias: null, node: 12, minutesLeft: 0, ansi: false });
  expect(() => read(lines.with(11, '3 min'))).toRefuse('invalid-file', 'line 12', /the minutes left as a whole number/);
  expect(() => read(lines.with(6, ''))).toRefuse('invalid-file', 'line 7', /the caller's name/);
});
