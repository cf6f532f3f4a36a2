import { openStream, seedKey } from '@stepcade/core';
import { ambusher, bumbler, chaser, flanker, hunter, look, parseMaze, shy, wanderer } from '@stepcade/maze';
import { expect, test } from 'vitest';
import { ambushTarget, flankTarget } from './choices';

const hall = parseMaze(['#'.repeat(32), ...Array(30).fill(`#${' '.repeat(30)}#`), '#'.repeat(32)].join('\n'));
const pose = (x, y, direction = null) => ({ x, y, direction });
const sight = (self, eater, more) => look({ layout: hall, eater, monsters: [pose(5, 5), self], ...more }, 1);
const random = openStream(seedKey(0), 'test');

test('facing up with the arcade quirk, "ahead" is also as far to the left', () => {
  const targets = (eater, arcadeQuirk) =>
    [ambushTarget, flankTarget].map((target) => target(sight(pose(1, 1), eater, { arcadeQuirk })));
  expect(targets(pose(10, 20, 'up'), true)).toEqual([
    { x: 6, y: 16 },
    { x: 11, y: 31 },
  ]);
  expect(targets(pose(10, 20), true)[0]).toMatchObject({ x: 10, y: 20 });
  expect(targets(pose(10, 20, 'up'))).toEqual([
    { x: 10, y: 16 },
    { x: 15, y: 31 },
  ]);
  expect(targets(pose(10, 20, 'right'), true)).toEqual([
    { x: 14, y: 20 },
    { x: 19, y: 35 },
  ]);
});

test.each([
  ['chaser goes straight for the eater', chaser, pose(10, 10), pose(20, 11), 'right'],
  ['it does not turn back', chaser, pose(10, 10, 'left'), pose(20, 11), 'down'],
  ['up beats left', chaser, pose(10, 10), pose(7, 7), 'up'],
  ['left beats down', chaser, pose(10, 10), pose(7, 13), 'left'],
  ['down beats right', chaser, pose(10, 10), pose(13, 13), 'down'],
  ['ambusher aims ahead', ambusher, pose(10, 10), pose(12, 10, 'down'), 'down'],
  ['flanker aims across from the first monster', flanker, pose(10, 10), pose(8, 10, 'left'), 'down'],
  ['shy chases from 8 tiles', shy, pose(20, 10), pose(28, 10), 'right'],
  ['and makes for its corner from 7', shy, pose(20, 10), pose(27, 10), 'left'],
])('%s', (_name, brain, self, eater, direction) => {
  expect(brain(sight(self, eater), 'kept', random)).toMatchObject({ direction, memory: 'kept' });
});

test('hunter goes round a wall that chaser walks into', () => {
  const layout = parseMaze('#######\n#  G  #\n# ### #\n# #P###\n#   ###\n#######');
  const seen = look({ layout, eater: pose(4, 3), monsters: [pose(3, 1)] }, 0);
  expect(chaser(seen, null, random).direction).toBe('right');
  expect(hunter({ ...seen, eater: pose(3, 3) }, null, random).direction).toBe('left');
});

test.each([
  ['bumbler', bumbler, [7 / 8, 1 / 16, 1 / 16]],
  ['wanderer', wanderer, [1 / 3, 1 / 3, 1 / 3]],
])('%s takes each exit at its stated rate', (_name, brain, odds) => {
  const seen = sight(pose(10, 10, 'up'), pose(10, 2));
  const choices = Array.from({ length: 16_000 }, () => brain(seen, null, random).direction);
  ['up', 'left', 'right'].forEach((direction, at) => {
    const count = choices.filter((choice) => choice === direction).length;
    expect(Math.abs(count - 16_000 * odds[at])).toBeLessThan(3.5 * Math.sqrt(16_000 * odds[at] * (1 - odds[at])));
  });
});

test('with canReverse a monster may reverse anywhere', () => {
  const seen = sight(pose(10, 10, 'left'), pose(20, 11), { canReverse: true });
  expect(chaser(seen, null, random)).toEqual({ direction: 'right', memory: null, to: { x: 11, y: 10 } });
});

test.each([-5, 32, 40])('a hunter that is aimed at row %i, off the maze, takes its first exit', (y) => {
  const seen = sight(pose(10, 10), pose(1, 1));
  expect(hunter({ ...seen, eater: pose(0, y) }, null, random).direction).toBe('up');
});

test('a scene that makes no sense is named', () => {
  expect(() => sight(pose(99, 0), pose(1, 1))).toRefuse('invalid-argument', 'scene.monsters[1]');
  expect(() => sight(pose(1, 1), pose(99, 1))).toRefuse('invalid-argument', 'scene.eater');
  expect(() => look({ layout: hall, eater: pose(1, 1), monsters: [pose(1, 1)] }, 1)).toRefuse(
    'invalid-argument',
    'index',
  );
});
