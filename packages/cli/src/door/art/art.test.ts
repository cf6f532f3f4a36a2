import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitPicture } from './fit';
import { parsePicture } from './picture';

const bytes = (text) => Buffer.from(text, 'latin1');

function sauce({ width = 80, comments = [] } = {}) {
  const record = Buffer.alloc(128, ' ');
  record.write('SAUCE00A title');
  record[94] = 1;
  record.writeUInt16LE(width, 96);
  record[104] = comments.length;
  const block = comments.length > 0 ? `COMNT${comments.map((comment) => comment.padEnd(64)).join('')}` : '';
  return Buffer.concat([bytes(block), record]);
}

const ART = '\x1b[36m\xdb\xb0 ~\r\n';

test.each([
  ['alone', [bytes(ART)]],
  ['with an end-of-file mark', [bytes(`${ART}\x1a\0\0junk`)]],
  ['with a SAUCE record', [bytes(`${ART}\x1a`), sauce()]],
  ['with a record but no mark', [bytes(ART), sauce()]],
  ['with comments but no mark', [bytes(ART), sauce({ comments: ['One', 'Two'] })]],
  ['in UTF-8', [Buffer.from('\ufeff\x1b[36m█░ ~\n\x1a'), sauce({ width: 0 })]],
])('a picture reads the same %s', (_, parts) => {
  expect(parsePicture(Buffer.concat(parts))).toEqual({ text: '\x1b[36m█░ ~\n', columns: 80 });
});

const ROW = '#'.repeat(80);
const sent = (text, encoding, columns, ...record) =>
  fitPicture(parsePicture(Buffer.concat([bytes(text), ...record])), { encoding, columns })?.replace(/.\[0m\n$/, '');

test('a BBS terminal gets all 80 columns as they were drawn', () => {
  expect(sent(`${ROW}${ROW}\r\n\x03`, 'cp437', 80)).toBe(`${ROW}${ROW}\n\x03`);
});

test("another terminal gets a line end where the artist's screen wrapped, and only one", () => {
  expect(sent(`${ROW}${ROW}\r\n#`, 'utf8', 80)).toBe(`${ROW}\n${ROW}\n#`);
  expect(sent('\x1b[79C#\x1b[31m#', 'cp437', 132)).toBe('\x1b[79C#\x1b[31m\n#');
  expect(sent('####', 'cp437', 80, sauce({ width: 3 }))).toBe('###\n#');
});

test("a PC's hearts and arrows are drawn in UTF-8 too", () => {
  expect(sent('\x03\x10\x1f\x1b[1m', 'utf8', 80)).toBe('♥►▼\x1b[1m');
});

test('a picture is left out if it is wider than the terminal', () => {
  expect(sent('#'.repeat(40), 'cp437', 40)).toBeDefined();
  expect(sent('#'.repeat(41), 'cp437', 40)).toBeUndefined();
  expect(sent('\x1b[5;60H#', 'cp437', 40)).toBeUndefined();
});

test('whatever a file holds, and however its record lies, what is sent ends with the colours reset', () => {
  const piece = fc.constantFrom('\x1b', '[', '99', ';', 'C', 'D', 'H', 'u', '\r', '\n', '\xdb', '\xff', 'COMNT');
  const lie = fc.tuple(fc.integer({ min: 94, max: 104 }), fc.nat(255));
  const property = fc.property(fc.array(piece), lie, (pieces, [at, byte]) => {
    const picture = parsePicture(Buffer.concat([bytes(pieces.join('')), sauce().fill(byte, at, at + 1)]));
    expect(fitPicture(picture, { encoding: 'utf8', columns: 65_535 }).slice(-5)).toBe('\x1b[0m\n');
  });
  fc.assert(property, { seed: 1 });
});
