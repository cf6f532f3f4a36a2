import { openStream, seedKey } from '@stepcade/core';
import { srsPlus, tetromino } from '@stepcade/tetromino';
import fc from 'fast-check';
import { KEYS } from '../play.fixture';

const offset = fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 2, maxLength: 2 });
const kickRows = fc.array(fc.array(offset, { minLength: 1, maxLength: 3 }), { minLength: 4, maxLength: 4 });
const madeUp = (table) =>
  fc.record({
    preset: fc.constant('guideline'),
    queue: fc.constantFrom('', 'TI'),
    rules: fc.record({
      softDrop: fc.boolean(),
      extraRows: fc.constantFrom(3, 10),
      kicks: fc.tuple(fc.record(table)),
    }),
  });

export const RULES = {
  egaint: fc.constant({ shapes: 'hard' }),
  guideline: fc.record({
    preset: fc.constant('guideline'),
    showNext: fc.boolean(),
    queue: fc.constantFrom('', 'TT', 'TI', 'SS'),
  }),
  'SRS+': fc.record({
    preset: fc.constant('guideline'),
    queue: fc.constantFrom('', 'TT', 'TI'),
    rules: fc.constant({ kicks: srsPlus }),
  }),
  research: fc.constant({ preset: 'research', shapes: 'medium' }),
  'made-up kicks': madeUp({ cw: kickRows, ccw: kickRows }),
  'made-up 180 turns': madeUp({ cw: kickRows, half: kickRows }),
};

/** Ragged boards with overhangs, up to the brim, and a piece that may have been moved already. */
export const positions = (rules) =>
  fc
    .tuple(rules, fc.noBias(fc.nat()), fc.constantFrom(5, 7, 10, 30), fc.nat(10), fc.array(fc.constantFrom(...'<>rlv')))
    .map(([options, seed, width, rows, keys]) => {
      const dice = openStream(seedKey(seed), 'board');
      const roll = () => dice.int(100);
      const density = 15 + roll() / 2;
      const row = () =>
        Array.from({ length: width }, () => (roll() < density ? '#' : '.'))
          .with(roll() % width, '.')
          .join('');
      const start = tetromino.init(seed, { ...options, width, height: 10, board: Array.from({ length: rows }, row) });
      return keys.reduce((state, key) => tetromino.step(state, KEYS[key]).state, start);
    })
    .filter((state) => state.piece !== null);
