import { openStream, seedKey } from '@stepcade/core';
import { createGrid, createMaze, hunter, look, parseMaze } from '@stepcade/maze';
import { describe, expect, test } from 'vitest';

const pose = (x) => ({ x, y: 0, direction: null });
const cast = { eater: pose(0), monsters: [pose(2)] };
const grid = createGrid({ width: 3, height: 1 });
const layout = parseMaze('P.G');

describe('a scene', () => {
  test.each([
    [null, 'scene', /expected an object, got null/],
    ['hall', 'scene', /expected an object/],
    [{ ...cast, layout, eater: 7 }, 'scene.eater', /expected an object/],
    [{ ...cast, grid, eater: 7 }, 'scene.eater', /expected an object/],
    [{ ...cast, grid, eater: { ...pose(0), x: '0' } }, 'scene.eater.x', /expected a number/],
    [{ ...cast, grid, eater: { ...pose(0), y: '0' } }, 'scene.eater.y', /expected a number/],
  ])('%# is refused with its cause', (scene, path, message) => {
    expect(() => look(scene, 0)).toRefuse('invalid-argument', path, message);
  });
});

test.each([
  ['sight.grid', { grid: {} }],
  ['sight.eater', { eater: pose(9) }],
  ['sight.self', { self: pose(9) }],
  [
    'sight.exits',
    {
      exits: [
        { ...pose(9), direction: 'left' },
        { ...pose(1), direction: 'left' },
      ],
    },
  ],
])('the hunter names a fault in %s', (path, fault) => {
  const sight = { ...look({ ...cast, grid }, 0), ...fault };
  expect(() => hunter(sight, null, openStream(seedKey(0), 'test'))).toRefuse('invalid-argument', path);
});

describe("a user's brain", () => {
  function playWith(mine) {
    const engine = createMaze({ brains: { mine } });
    return engine.view(engine.step(engine.init(1, { brains: ['mine'] }), { type: 'tick', n: 120 }).state);
  }

  test.each([
    [7, 'brains', /brains by name/],
    [{ hunter }, 'brains.hunter', /a built-in brain has that name/],
    [{ mine: 7 }, 'brains.mine', /expected a function, got 7/],
  ])('%# is refused with its cause', (brains, path, message) => {
    expect(() => createMaze({ brains })).toRefuse('invalid-argument', path, message);
  });

  test('that returns nothing is named', () => {
    expect(() => playWith(() => {})).toRefuse('invalid-argument', 'brains', /"mine" chose/);
  });

  test('that returns no memory remembers null', () => {
    expect(playWith(({ exits }) => ({ direction: exits[0].direction })).monsters[0].memory).toBe(null);
  });
});
