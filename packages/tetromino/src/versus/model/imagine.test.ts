import { deserialize, openStream, seedKey, serialize } from '@stepcade/core';
import { versus } from '@stepcade/tetromino/versus';
import { describe, expect, test } from 'vitest';
import { clear, keys, match, primed } from '../play.fixture';

const TALL = { height: 60 };
const BAG = [...'IJLOSTZ'];

function imagined(view, seed = 0) {
  const state = versus.imagine(view, openStream(seedKey(seed), 'dice'));
  return Object.assign(match(), { state: deserialize(versus, serialize(state)) });
}

/** The letters that enter a seat's well as it presses these keys. */
function dealtTo(played, seat, text) {
  const { events } = played.play(keys(seat, text));
  return events.flatMap(({ event }) => (event?.type === 'entered' ? event.shape : [])).join('');
}

/** Each seat's pieces from its first, of which those after `keysOf` are imagined. A hold deals one only at first. */
function sequencesAfter(keysOf, well, seed = 0) {
  const real = match({ well: { ...TALL, ...well } }, 3);
  const first = real.view.sides[1].well.piece.shape;
  const past = ['1', '2'].map((seat) => first + dealtTo(real, seat, keysOf[seat]));
  const dream = imagined(real.view, seed);
  expect(dream.view).toEqual(real.view);
  return ['1', '2'].map((seat, at) => past[at] + dealtTo(dream, seat, '!'.repeat(21 - past[at].length)));
}

describe.each([true, false])('with showNext %s', (showNext) => {
  test.each([
    ['level', { 1: '!', 2: '!' }],
    ['the first ahead', { 1: '!!!', 2: '!' }],
    ['the second ahead', { 1: '', 2: '!!!!' }],
    ['one ahead by a hold', { 1: 'h!', 2: '!' }],
    ['the first over a bag ahead', { 1: '!'.repeat(13), 2: '' }],
    ['the second over a bag ahead', { 1: '!!', 2: '!'.repeat(11) }],
  ])('%s, the seats go on with one sequence of whole bags', (_, keysOf) => {
    const [first, second] = sequencesAfter(keysOf, { showNext });
    // What the leader has played and the other has not seen is in no view.
    const lead = Math.max(keysOf[1].length, keysOf[2].length);
    expect(second.slice(lead + 1)).toBe(first.slice(lead + 1));
    for (const sequence of [first, second]) {
      for (const bag of [0, 7, 14]) expect([...sequence.slice(bag, bag + 7)].sort()).toEqual(BAG);
    }
  });
});

test('without bags too, the seat that is behind gets the pieces that the other sees', () => {
  const [first, second] = sequencesAfter({ 1: '!!!', 2: '' }, { rules: { randomiser: 'uniform' } });
  expect(second).toBe(first);
});

test('the pieces that nobody has seen are drawn afresh', () => {
  const [[one], [other]] = [1, 2].map((seed) => sequencesAfter({ 1: '', 2: '' }, {}, seed));
  expect(one.slice(0, 7)).toBe(other.slice(0, 7));
  expect(one).not.toBe(other);
});

test('garbage that waits, and an attack on its way, arrive as they would have', () => {
  const real = primed([2, 1]).play(clear('1'), 5, clear('1'));
  const dream = imagined(real.view);
  expect(real.view.sides[1].sending).toEqual([1]);
  expect(dream.view).toEqual(real.view);
  expect(dream.play(9).view.sides[2].waiting).toEqual(real.play(9).view.sides[2].waiting);
});

test('a match that is over keeps its winner', () => {
  const real = match({ well: { height: 4 } });
  while (!real.view.sides[1].well.over) real.play(keys('1', '!'));
  expect(real.play(1).view.winners).toEqual(['2']);
  expect(imagined(real.view).view).toEqual(real.view);
});
