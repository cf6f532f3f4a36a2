// A cost is an upper estimate, so these tests say what it must never fall short of, and leave its figures free.
import { columns } from '@stepcade/columns';
import { limits } from '@stepcade/core';
import { runs } from '@stepcade/harness';
import { playthroughs } from '@stepcade/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, game, tower } from '../play.fixture';

const landingIn = (config) => columns.cost(columns.init(1, config), at(0));

test('a tick is charged for every piece that lands in it', () => {
  const configs = [{ ticksPerRow: [1] }, { ticksPerRow: [9, 2], level: 2, height: 30 }, { ticksPerRow: [3], kinds: 9 }];
  fc.assert(
    fc.property(playthroughs(columns, { configs, length: 10 }), fc.integer({ min: 1, max: 600 }), (played, n) => {
      const { state, view } = game(played.config, played.seed).play(played.actions);
      fc.pre(!view.over);
      const landings = columns.step(state, { type: 'tick', n }).events.filter(({ type }) => type === 'locked').length;
      expect(columns.cost(state, { type: 'tick', n })).toBeGreaterThanOrEqual(landings * columns.cost(state, at(0)));
    }),
    { numRuns: runs(50, 300) },
  );
});

test('a key, a tick in which nothing lands, and anything after the end cost less than a landing', () => {
  const { state } = game({});
  const { state: ended } = game({ board: tower('..#...', 13) });
  const cheap = [{ type: 'move', direction: 'left' }, { type: 'rotate' }, { type: 'tick' }];
  const costs = [...cheap.map((action) => columns.cost(state, action)), columns.cost(ended, at(0))];
  expect(Math.min(...costs)).toBeGreaterThan(0);
  expect(Math.max(...costs)).toBeLessThan(landingIn({}));
});

test.each([{ width: 12 }, { height: 26 }, { pieceLength: 6 }, { minimum: 5 }])(
  'a landing costs more with %j',
  (config) => {
    expect(landingIn(config)).toBeGreaterThan(landingIn({}));
  },
);

test('a landing whose falls could fill the heap is past the limit, and one on an empty or evil board of that size is not', () => {
  const vast = { width: 256, height: 256 };
  const filled = (mark) => ({ ...vast, board: Array(200).fill(mark.repeat(256)) });
  expect(landingIn(filled('1'))).toBeGreaterThan(limits.work);
  expect(landingIn(filled('E'))).toBe(landingIn(vast));
  expect(landingIn(vast)).toBeLessThan(limits.work / 1000);
});
