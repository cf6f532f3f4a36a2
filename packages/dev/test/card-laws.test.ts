// The laws against leaks, on the example card game.
import { laws } from '@stepcade/testing';
import { expect, test } from 'vitest';
import { disguise, hearts } from '../../../examples/games/hearts.mjs';

const options = { runs: 3, length: 64 };
const lawOf = (name, engine, more) => laws(engine, { ...options, ...more }).find((law) => law.name === name);

const open = { ...hearts, view: (state, seat) => ({ ...hearts.view(state, seat), hands: { ...state.hands } }) };

test('a view of all four hands is caught by a disguise', () => {
  expect(lawOf('views keep secrets', open, { disguise }).check).toThrow(/a secret shows.*hands/);
});

test('without a disguise, no law claims that views keep secrets', () => {
  expect(lawOf('views keep secrets', open)).toBeUndefined();
  expect(lawOf('views hide the seed', open).check).not.toThrow();
});

test.each([{}, { disguise }])('events that tell everyone what was passed are caught (%#)', (more) => {
  const telling = { ...hearts, visibleEvents: (events) => events };
  expect(lawOf('events keep secrets', telling, more).check).toThrow(/a secret, in their field .card/);
  expect(lawOf('events keep secrets', hearts, more).check).not.toThrow();
});
