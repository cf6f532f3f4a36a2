// Small games with a known best move.
import { openStream, seedKey } from '@stepcade/core';
import { treeSearch } from '@stepcade/search';
import { expect, test } from 'vitest';
import { gameOf, timedSticks } from './games.fixture';

/** The bot's first moves, with ten different streams. */
function choicesIn(engine, options) {
  const state = engine.init(1);
  const seat = engine.seats ? 'a' : undefined;
  const choose = (seed) =>
    treeSearch(engine, options)()(
      engine.view(state, seat),
      engine.legalActions(state, seat),
      openStream(seedKey(seed), 'bot'),
      seat,
    );
  return [...new Set(Array.from({ length: 10 }, (_, seed) => choose(seed)).map(({ name, count }) => name ?? count))];
}

const TWO = ['a', 'b'];
const ENDS = { won: { winners: ['a'] }, lost: { winners: ['b'] }, drawn: {} };
const each = (count, entryOf) => Object.fromEntries(Array.from({ length: count }, (_, at) => entryOf(at)));

test.each([0, 5])('it wins at once, though waiting is safe and pays %i', (pay) => {
  const start = { seat: 'a', moves: { wait: 'theirs', win: 'won' }, pay };
  expect(choicesIn(gameOf(TWO, { start, theirs: { seat: 'b', moves: { pass: 'start' } }, ...ENDS }))).toEqual(['win']);
});

const sealed = each(4, (number) => [
  `sealed ${number}`,
  { seat: 'a', shown: 'sealed', moves: each(4, (guess) => [guess, guess === number ? 'won' : 'lost']) },
]);

test.each([
  ['a rival', 'sealing'],
  ['a die', Object.keys(sealed)],
])('it takes a draw, and does not guess one in four that %s sealed', (_name, play) => {
  const sealing = { seat: 'b', moves: each(4, (number) => [number, `sealed ${number}`]) };
  const start = { seat: 'a', moves: { play, draw: 'drawn' } };
  expect(choicesIn(gameOf(TWO, { start, sealing, ...sealed, ...ENDS }))).toEqual(['draw']);
});

test('nor does it fear that a rival will guess what it has sealed', () => {
  const theirs = each(4, (number) => [
    `sealed ${number}`,
    { seat: 'b', shown: 'sealed', moves: each(4, (guess) => [guess, guess === number ? 'lost' : 'won']) },
  ]);
  const start = { seat: 'a', moves: { seal: Object.keys(theirs), draw: 'drawn' } };
  expect(choicesIn(gameOf(TWO, { start, ...theirs, ...ENDS }))).toEqual(['seal']);
});

test.each([[undefined], [TWO]])(
  'it rolls a die in the open to name its face for 10, and does not take 6: seats %j',
  (seats) => {
    const faces = each(6, (face) => [
      `face ${face}`,
      { seat: 'a', moves: each(6, (name) => [name, name === face ? 'ten' : 'none']) },
    ]);
    const start = { seat: 'a', moves: { take: 'six', roll: Object.keys(faces) } };
    const ends = { six: { scores: { a: 6 } }, ten: { scores: { a: 10 } }, none: {} };
    expect(choicesIn(gameOf(seats, { start, ...faces, ...ends }), { iterations: 5000 })).toEqual(['roll']);
  },
);

test('it passes to a partner who can win for both', () => {
  const positions = {
    start: { seat: 'a', moves: { draw: 'drawn', pass: 'partner' } },
    partner: { seat: 'c', moves: { lose: 'lost', blunder: 'lost', win: 'won' } },
    won: { winners: ['a', 'c'] },
    lost: { winners: ['b', 'd'] },
    drawn: {},
  };
  expect(choicesIn(gameOf([...'abcd'], positions))).toEqual(['pass']);
});

test('it would rather both scored 10 than both 0', () => {
  const start = { seat: 'a', moves: { none: 'none', ten: 'ten' } };
  expect(choicesIn(gameOf(TWO, { start, none: {}, ten: { scores: { a: 10, b: 10 } } }))).toEqual(['ten']);
});

test('of two wins it takes the one that scores more', () => {
  const start = { seat: 'a', moves: { narrow: 'won', wide: 'wide' } };
  expect(choicesIn(gameOf(TWO, { start, ...ENDS, wide: { winners: ['a'], scores: { a: 9 } } }))).toEqual(['wide']);
});

test.each([
  ['says who is to move', { toMove: ({ turn }) => [turn] }],
  ['leaves that to its legal actions', {}],
])('of seven sticks it takes 3, under a turn clock in a game that %s', (_name, more) => {
  expect(choicesIn(timedSticks(more))).toEqual([3]);
});
