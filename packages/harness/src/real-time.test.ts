// What the three real-time games have in common, beyond the laws.
import { columns, keyMap as columnsKeys } from '@stepcade/columns';
import { deserialize, serialize } from '@stepcade/core';
import { maze, keyMap as mazeKeys } from '@stepcade/maze';
import { tetromino, keyMap as tetrominoKeys } from '@stepcade/tetromino';
import { describe, expect, test } from 'vitest';

const GAMES = [
  {
    engine: tetromino,
    config: { preset: 'guideline' },
    keyMap: tetrominoKeys,
    keys: [
      'arrowleft: move left, repeating',
      'arrowright: move right, repeating',
      'arrowup x: rotate cw',
      'z: rotate ccw',
      'arrowdown: softDrop, repeating',
      'space: hardDrop',
      'c: hold',
      'n: toggle next',
      's: toggle shadow',
      'a: rotate 180',
    ],
  },
  {
    engine: columns,
    keyMap: columnsKeys,
    keys: [
      'j arrowleft: move left, repeating',
      'l arrowright: move right, repeating',
      'k arrowup: rotate',
      'space arrowdown: drop',
    ],
  },
  {
    engine: maze,
    config: { lives: 1 },
    keyMap: mazeKeys,
    keys: ['a arrowup: steer up', 'z arrowdown: steer down', 'n arrowleft: steer left', 'm arrowright: steer right'],
  },
];

describe.each(GAMES)('$engine.id', ({ engine, config, keyMap, keys }) => {
  const start = () => engine.init(1, config);

  test('the default keys are these, and each is legal at the start', () => {
    const controls = Object.values(keyMap);
    const { rotateHalf: _byOtherRules, ...usual } = keyMap;
    const line = ({ keys, action, repeats }) =>
      `${keys.join(' ')}: ${Object.values(action).join(' ')}${repeats ? ', repeating' : ''}`;
    expect(controls.map(line)).toEqual(keys);
    const free = engine.legalActions(start()).filter(({ type }) => type !== 'place');
    expect(new Set(free)).toEqual(new Set([...Object.values(usual).map(({ action }) => action), { type: 'tick' }]));
  });

  test('every legal action is read as it is, and none with a field too many or a wrong value', () => {
    const state = start();
    const kinds = new Map(engine.legalActions(state).map((action) => [`${action.type} ${action.direction}`, action]));
    for (const action of kinds.values()) {
      expect(engine.parseAction(action)).toMatchObject(action);
      for (const field of ['extra', ...Object.keys(action)]) {
        expect(() => engine.step(state, { ...action, [field]: 'wrong' })).toRefuse('invalid-action', field);
      }
    }
    expect(() => engine.step(state, null)).toRefuse('invalid-action', '');
  });

  test('left alone it ends, and then nothing is legal, a tick does nothing, and it can still be saved and drawn', () => {
    const { state, events } = engine.step(start(), { type: 'tick', n: 216_000 });
    expect(engine.status(start()).over).toBe(false);
    expect(engine.status(state).over).toBe(true);
    expect(engine.view(state).over).toBe(true);
    expect(events.at(-1).type).toBe('gameOver');
    expect(engine.visibleEvents(events)).toEqual(events);
    expect(engine.legalActions(state)).toEqual([]);
    expect(engine.step(state, { type: 'tick' }).state).toBe(state);
    expect(engine.step(state, Object.values(keyMap)[0].action)).toEqual({
      ok: false,
      state,
      events: [],
      reason: 'game-over',
    });
    expect(deserialize(engine, serialize(state))).toEqual(state);
    expect(engine.render(engine.view(state))).toContain('Game over');
  });
});
