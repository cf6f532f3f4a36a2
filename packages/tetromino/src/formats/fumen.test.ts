import { runs } from '@stepcade/harness';
import { tetromino } from '@stepcade/tetromino';
import { fromFumen, toFumen } from '@stepcade/tetromino/fumen';
import fc from 'fast-check';
import { decoder, encoder, Field } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { game } from '../play.fixture';

test('a view comes back from its fumen with the same board and pieces, and shows its piece where it is', () => {
  fc.assert(
    fc.property(fc.nat(), fc.stringMatching(/^[<>rlh!]{0,30}$/), (seed, keys) => {
      const played = game({ preset: 'guideline', initialHeight: 2 }, seed);
      for (const key of keys) if (!played.refusal(key)) played.play(key);
      fc.pre(!played.view.over);
      const { board, hold, next, piece } = played.view;
      const fumen = toFumen(played.view);
      expect(game({ preset: 'guideline', ...fromFumen(fumen) }).view).toMatchObject({
        board,
        hold,
        next,
        piece: { shape: piece.shape },
      });
      const shown = decoder.decode(fumen)[0].mino().positions();
      expect(shown.map(({ x, y }) => ({ x, y: 19 - y }))).toEqual(expect.arrayContaining(piece.cells));
    }),
  );
});

const field = Field.create('LL________' + 'XXXXXXXXXX' + 'LX_SSZZTTI');
const fumen = encoder.encode([
  { field, operation: { type: 'T', rotation: 'spawn', x: 5, y: 3 } },
  { comment: 'a second page' },
]);

test.each([fumen, ` https://example.com/?${fumen.replace('v', 'm')}&x=1#top\n`, encodeURIComponent(fumen)])(
  '%s gives its first page, without its full row',
  (text) => {
    expect(fromFumen(text)).toEqual({ board: ['LL........', 'L#.SSZZTTI'], queue: 'T' });
  },
);

test('a finished perfect clear is refused, since nothing of it would be left', () => {
  const finished = encoder.encode([{ field: Field.create('IIIIOOJJJX' + 'IIIIOOXXJX') }]);
  expect(() => fromFumen(finished)).toRefuse('invalid-file', '', /every row of page 1 is full/);
});

test.each([
  [
    'pieces',
    ['I', 'O', 'T'].map((type, at) => ({ operation: { type, rotation: 'spawn', x: 1 + 3 * at, y: 0 } })),
    'IIIIOO....',
  ],
  ['blocks', [{ comment: 'A title' }, {}, { field: Field.create('XX________') }], '##........'],
])('%s on later pages are pointed to, and can be read', (_name, pages, floor) => {
  const text = encoder.encode(pages);
  expect(() => fromFumen(text)).toRefuse('invalid-file', '', /page 1 has no blocks, but page [23] of 3 has/);
  expect(fromFumen(`See ${text} here`, { page: 3 }).board.at(-1)).toBe(floor);
  expect(fromFumen(text, { page: 1 }).board).toEqual([]);
  expect(() => fromFumen(text, { page: 4 })).toRefuse('invalid-argument', 'page', /ends with page 3/);
});

test('a quiz on an empty board is a puzzle, though its solution follows', () => {
  const pages = [{ comment: '#Q=[](I)O', operation: { type: 'I', rotation: 'spawn', x: 1, y: 0 } }, {}];
  expect(fromFumen(encoder.encode(pages))).toEqual({ board: [], queue: 'IO' });
});

test('an empty page is an empty puzzle, and other shapes come out grey', () => {
  expect(fromFumen('v115@vhAAgH')).toEqual({ board: [], queue: '' });
  expect(fromFumen(toFumen(game({ shapes: 'easy', queue: 'ea' }).play('!').view))).toEqual({
    board: ['...###....'],
    queue: '',
  });
});

test.each([
  ['hello', /expected v115@/],
  ['v115@', /cut short/],
  [fumen.slice(0, 12), /cut short/],
  ['v115@vh!AgH', /"!" at character 3/],
])('%j is refused with its cause', (text, message) =>
  expect(() => fromFumen(text)).toRefuse('invalid-file', '', message),
);

test('a well that a fumen cannot hold is refused', () => {
  expect(() => toFumen(tetromino.view(tetromino.init(0, { width: 8 })))).toRefuse(
    'invalid-argument',
    'view',
    /10 by 23/,
  );
});

test('what is not text, or is too long, is refused before it is decoded', () => {
  expect(() => fromFumen(null)).toRefuse('invalid-argument', 'text', /got null/);
  expect(() => fromFumen(fumen.padEnd(20_001))).toRefuse('too-large', '', /20000 characters/);
  expect(fromFumen(fumen.padEnd(20_000)).queue).toBe('T');
});

test('a stack of 23 rows fits and one of 24 does not, and a game that is over has no pieces', () => {
  const tower = (rows) => game({ board: Array(rows).fill('#.........') }).view;
  expect(fromFumen(toFumen(tower(23))).board).toHaveLength(23);
  expect(() => toFumen(tower(24))).toRefuse('invalid-argument', 'view', /10 by 24/);
  expect(fromFumen(toFumen(game({ height: 6 }).play(216_000).view)).queue).toBe('');
});

const WITH_PLUS = 'v115@bhB8Re+JYCAn3BAAvhAAAA';

test.each([
  ['as it is', WITH_PLUS],
  ['with its + turned into a space', WITH_PLUS.replace('+', ' ')],
  ['with that space escaped', WITH_PLUS.replace('+', '%20')],
  ['with that space and words after it', `${WITH_PLUS.replace('+', ' ')} is my opener`],
  ['with that space and a line wrap', WITH_PLUS.replace('+', ' ').replace('n3', 'n?\r\n  3')],
  ['wrapped by a space', WITH_PLUS.replace('YC', 'Y C')],
  ['with words after it', `${WITH_PLUS} solve it`],
  ['with words on the next line', `${WITH_PLUS}\nby me`],
  ['in a sentence', `Try this (${WITH_PLUS}), it's fun.`],
  ['before another fumen', `${WITH_PLUS} v115@vhAAgH`],
])('a fumen %s reads the same', (_name, text) => {
  expect(fromFumen(text)).toEqual({ board: ['##........'], queue: 'J' });
});

test('no fumen is changed by a query string, a wrap or a remark', () => {
  const cells = fc.string({ unit: fc.constantFrom(...'____IOTX'), minLength: 30, maxLength: 30 });
  const page = fc.record({ field: cells.map((text) => Field.create(text)), comment: fc.string({ maxLength: 20 }) });
  fc.assert(
    fc.property(fc.array(page, { minLength: 1, maxLength: 3 }), (pages) => {
      const text = encoder.encode(pages);
      const puzzle = fromFumen(text);
      expect(fromFumen(text.replaceAll('+', ' '))).toEqual(puzzle);
      expect(fromFumen(text.replaceAll('?', ' '))).toEqual(puzzle);
      expect(fromFumen(`${text} what would you do here`)).toEqual(puzzle);
    }),
    { numRuns: runs(100, 300) },
  );
});

test('pages that repeat a field are read to their end', () => {
  const pages = encoder.encode([{ field: Field.create('LL________') }, {}, {}, { comment: 'the end' }]);
  expect(fromFumen(pages).board).toEqual(['LL........']);
  expect(() => fromFumen(pages.slice(0, -1))).toRefuse('invalid-file', '', /^Invalid fumen.*cut short in page 4/);
});

test('version 110 has a lower field', () => {
  expect(fromFumen('v110@7eAA4G')).toMatchObject({ board: [] });
});

test.each([
  ['v115@ ', /no data after the "@"/],
  ['v115@&x=1', /no data after the "@"/],
  ['v115@vhAAg', /cut short in page 1/],
  [WITH_PLUS.slice(0, -1), /cut short in page 2/],
  ['v115@zzzzzz', /page 1 is damaged at character 3/],
  ['v115@AA', /page 1 is damaged at character 1/],
  ['v115@//', /page 1 is damaged at character 1/],
  ['v115@vhAAAPBA/////', /page 1 is damaged at character 9/],
  ['v115@bhB8Re JYCAn3BAAvhAAA', /cut short in page 2/],
])('the data of %j is refused with its cause', (text, message) =>
  expect(() => fromFumen(text)).toRefuse('invalid-file', '', message),
);

const quiz = (comment) => fromFumen(encoder.encode([{ comment: ` ${comment}` }]));

test.each([
  ['#Q=[](T)SZ solve it', 'TSZ'],
  ['#Q=[](T)SZ it is lost', 'TSZ'],
  ['#Q=[](T)SZ I think so', 'TSZ'],
  ['#Q=[](T)SZ Solve it', 'TSZ'],
  ['#Q=[](T)SZ TSD', 'TSZ'],
  ['#Q=[](T)SZsolve it', 'TSZ'],
  ['#Q=[](T)SZ;LJ', 'TSZ'],
  ['#Q=[](T) solve it', 'T'],
  ['#Q=[] (T) S Z I', 'TSZI'],
  ['#Q=[](T)SZ LJ solve it', 'TSZLJ'],
  ['#Q=[](t)sz solve it', 'TSZ'],
  ['#Q=[](t)sz  lj oi', 'TSZLJOI'],
  ['#Q=[](T)SZ  LJ', 'TSZLJ'],
  ['#Q=[](T)SZ, then LJ', 'TSZ'],
  ['#Q=[](T)SZ LJ!', 'TSZLJ'],
  ['# Q = [ I ] ( T )SZ', 'TSZ'],
  ['Try #Q=[](T)SZ', ''],
  ['#Q=[]();#Q=[](T)SZ', 'TSZ'],
])('the quiz %j has the queue %s', (comment, queue) => expect(quiz(comment).queue).toBe(queue));

test('words after a quiz that could be pieces are refused', () => {
  expect(() => quiz('#Q=[](T)SZ IS EASY')).toRefuse('invalid-file', '', /"IS" in its quiz may be pieces or words/);
});
