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
