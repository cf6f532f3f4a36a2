import { accept, defineEngine } from '@stepcade/core/kit';
import { createKeyboard, rebind } from '@stepcade/runtime';
import { keyMap, tetromino } from '@stepcade/tetromino';
import { keyMapFor } from '@stepcade/tetromino/versus';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { input, live } from '../games.fixture';

/** A keyboard whose `run` lets ticks pass, and whose `count` says how often an action has been played. */
function board(keys, options = {}) {
  const played = [];
  const keyboard = createKeyboard(keys, { ...options, dispatch: (action) => played.push(action) });
  const run = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) keyboard.tick();
  };
  return { ...keyboard, played, run, count: (name) => played.filter((each) => each === keys[name].action).length };
}

const control = (key, action, more = {}) => ({ keys: [key], action, repeats: true, ...more });

/** The press, and repeats at ticks 10, 12 and so on to 30. */
const MOVES_IN_30_TICKS = 12;

function movesWhileOtherIsHeld(left, other, more = {}) {
  const keyboard = board({ left: control('a', left, more.left), other: control('b', other, more.other) });
  keyboard.keyDown('a');
  keyboard.keyDown('b');
  keyboard.run(30);
  return keyboard.count('left');
}

describe('groups', () => {
  const move = (player, direction) => input(player, 'move', { direction });
  const plain = (player, direction) => ({ type: 'move', player, direction });

  test.each([
    ['a wrapped soft drop', move('1', 'left'), input('1', 'softDrop')],
    ["the other player's right", move('1', 'left'), move('2', 'right')],
    ["the other player's plain right", plain('1', 'left'), plain('2', 'right')],
    ['an input that is text', { type: 'input', input: 'left' }, { type: 'input', input: 'fire' }],
    ['another wrapper', { type: 'act', deed: { type: 'move' } }, { type: 'act', deed: { type: 'fire' } }],
  ])('left goes on repeating under %s', (_name, left, other) => {
    expect(movesWhileOtherIsHeld(left, other)).toBe(MOVES_IN_30_TICKS);
  });

  test("a player's own right stops their left, wrapped or not", () => {
    expect(movesWhileOtherIsHeld(move('1', 'left'), move('1', 'right'))).toBe(1);
    expect(movesWhileOtherIsHeld(keyMap.left.action, keyMap.right.action)).toBe(1);
  });

  test('a stated group joins actions of two types, and stated groups part those of one', () => {
    const sideways = { group: 'sideways' };
    expect(movesWhileOtherIsHeld({ type: 'west' }, { type: 'east' }, { left: sideways, other: sideways })).toBe(1);
    const apart = { left: sideways, other: { group: 'upright' } };
    expect(movesWhileOtherIsHeld(plain('1', 'left'), plain('1', 'up'), apart)).toBe(MOVES_IN_30_TICKS);
  });

  test('two players do not share even a stated group', () => {
    const both = { left: { group: 'move' }, other: { group: 'move' } };
    expect(movesWhileOtherIsHeld(move('1', 'left'), move('2', 'left'), both)).toBe(MOVES_IN_30_TICKS);
  });

  test('the engine tells whose an action is, whatever its field is called', () => {
    const engine = { seats: () => ['w', 'e'], isPlayerAction: ({ bat }, seat) => bat === seat };
    const keys = { w: control('a', { type: 'move', bat: 'w' }), e: control('b', { type: 'move', bat: 'e' }) };
    const keyboard = board(keys, { game: { engine, getState: () => null } });
    keyboard.keyDown('a');
    keyboard.keyDown('b');
    keyboard.run(30);
    expect(keyboard.count('w')).toBe(MOVES_IN_30_TICKS);
  });
});

describe('which key is meant', () => {
  const keys = rebind(keyMap, { left: [','], right: ['a'], rotate: ['1'] });

  test.each([
    ['Shift, with no code', ',', '<'],
    ['Shift let go first, with no code', '<', ','],
    ['Shift', { key: ',', code: 'Comma' }, { key: '<', code: 'Comma', shiftKey: true }],
    ['Shift on a German layout', { key: ',', code: 'Comma' }, { key: ';', code: 'Comma', shiftKey: true }],
    ['Caps Lock', { key: 'a', code: 'KeyA' }, { key: 'A', code: 'KeyA' }],
    ['AltGr', { key: 'a', code: 'KeyA' }, { key: 'ą', code: 'KeyA', ctrlKey: true, altKey: true }],
    ['a dead key', { key: 'a', code: 'KeyA' }, { key: 'Dead', code: 'KeyA' }],
    ['a change of layout', 'a', 'ф'],
    ['Meta, under which the release is lost', { key: 'a', code: 'KeyA' }, { key: 'Meta', code: 'MetaLeft' }],
  ])('a key is released in spite of %s', (_name, down, up) => {
    const keyboard = board(keys);
    keyboard.keyDown(down);
    keyboard.keyUp(up);
    keyboard.run(30);
    expect(keyboard.played).toHaveLength(1);
  });

  test.each([
    ['Russian', { key: 'ф', code: 'KeyA' }, 'right'],
    ['Russian', { key: 'Б', code: 'Comma', shiftKey: true }, 'left'],
    ['Russian in a terminal', 'я', 'rotateBack'],
    ['Greek', { key: 'ζ', code: 'KeyZ' }, 'rotateBack'],
    ['French', { key: 'a', code: 'KeyQ' }, 'right'],
    ['French', { key: '&', code: 'Digit1', shiftKey: false }, 'rotate'],
    ['German with Shift', { key: ';', code: 'Comma', shiftKey: true }, 'left'],
    ['Dvorak with Shift', { key: '<', code: 'KeyW', shiftKey: true }, 'left'],
  ])('on %s, %j is %s', (_layout, event, name) => {
    const keyboard = board(keys);
    keyboard.keyDown(event);
    expect(keyboard.played).toEqual([keys[name].action]);
  });

  test.each([
    { key: 'q', code: 'KeyA' },
    { key: ';', code: 'KeyZ' },
    { key: 'w', code: 'Comma' },
  ])('a Latin layout has put %j in the place of a control, and it is none', (event) => {
    expect(board(keys).keyDown(event)).toBe(false);
  });

  test.each(['ctrlKey', 'altKey', 'metaKey'])('with %s, a key is a shortcut', (modifier) => {
    const keyboard = board(keys);
    expect(keyboard.keyDown({ key: 'c', code: 'KeyC', [modifier]: true })).toBe(false);
    expect(keyboard.played).toEqual([]);
  });

  test('Ctrl makes no shortcut if it is a control', () => {
    const keyboard = board(rebind(keyMap, { rotateBack: ['Control'] }));
    keyboard.keyDown({ key: 'Control', code: 'ControlLeft', ctrlKey: true });
    keyboard.keyDown({ key: 'ArrowLeft', code: 'ArrowLeft', ctrlKey: true });
    expect(keyboard.played).toEqual([keyMap.rotateBack.action, keyMap.left.action]);
  });

  test('a key that was down already may move a piece, but not drop one', () => {
    const keyboard = board(keyMap);
    keyboard.keyDown({ key: ' ', code: 'Space', repeat: true });
    keyboard.keyDown({ key: 'ArrowLeft', code: 'ArrowLeft', repeat: true });
    expect(keyboard.played).toEqual([keyMap.left.action]);
  });
});

describe('timing', () => {
  const dropsIn12Ticks = (own, repeat) => {
    const keyboard = board({ down: control('a', keyMap.down.action, own) }, { repeat });
    keyboard.keyDown('a');
    keyboard.run(12);
    return keyboard.count('down');
  };

  test("the player's setting for a control beats the map's, which beats the general one", () => {
    const general = { delay: 12, interval: 12 };
    expect(dropsIn12Ticks({}, general)).toBe(2);
    expect(dropsIn12Ticks({ delay: 0, interval: 4 }, general)).toBe(4);
    expect(dropsIn12Ticks({ delay: 0, interval: 4 }, { ...general, controls: { down: { interval: 1 } } })).toBe(13);
  });

  test('the soft drop of versus keeps its own timing, whatever DAS and ARR are', () => {
    const keyboard = board(keyMapFor('1'), { repeat: { delay: 20, interval: 5 } });
    keyboard.keyDown('ArrowDown');
    keyboard.run(12);
    expect(keyboard.count('down')).toBe(7);
  });

  test.each([
    [{ repeat: { controls: { jump: {} } } }, 'repeat.controls.jump'],
    [{ repeat: { delay: -1 } }, 'repeat.delay'],
    [{ repeat: { interval: 0 } }, 'game'],
  ])('%j is refused', (options, path) => {
    expect(() => board(keyMap, options)).toRefuse('invalid-argument', path);
  });
});

describe('an interval of 0', () => {
  const wide = { keys: keyMap, config: { width: 30, queue: 'OO' } };
  const atOnce = { delay: 0, interval: 0 };

  test('goes to the wall once the delay is over, and takes the next piece there too', () => {
    const game = live(tetromino, { ...wide, repeat: { delay: 5, interval: 0 } });
    game.keyDown('ArrowLeft');
    game.run(4);
    expect(game.view().piece.x).toBe(13);
    game.run(1);
    expect(game.view().piece.x).toBe(0);
    game.keyDown(' ');
    game.run(1);
    expect(game.view().piece.x).toBe(0);
  });

  test('goes there with the press if the delay is 0 too', () => {
    const game = live(tetromino, { ...wide, repeat: atOnce });
    game.keyDown('ArrowLeft');
    expect(game.view().piece.x).toBe(0);
  });

  /** A game of one action, which `next` plays on a number. */
  function held(next) {
    const engine = defineEngine({
      id: 'line',
      state: v.strictObject({ at: v.number() }),
      actions: { go: {} },
      init: () => ({ at: 0 }),
      step: (state) => accept({ ...state, at: next(state.at).at }, next(state.at).events),
      legalActions: () => [{ type: 'go' }],
      isOver: ({ at }) => at === -20,
      score: () => 0,
      view: ({ at }) => at,
      render: String,
    });
    const game = live(engine, { keys: { go: control('a', { type: 'go' }) }, repeat: atOnce });
    game.keyDown('a');
    game.run(3);
    return game;
  }

  test('stops short of a lock, which takes another press', () => {
    const game = held((at) => ({ at: at + 1, events: [{ type: at % 10 === 9 ? 'locked' : 'dropped' }] }));
    expect(game.view()).toBe(9);
    game.keyUp('a');
    game.keyDown('a');
    expect(game.view()).toBe(10);
  });

  test('stops where an action is still accepted but changes nothing', () => {
    const game = held((at) => ({ at: Math.min(at + 1, 9), events: [] }));
    expect(game.replay().actions).toHaveLength(9);
  });

  test.each([
    ['has no end', 1],
    ['would end the game', -1],
  ])('repeats once a tick if the action %s', (_name, by) => {
    expect(held((at) => ({ at: at + by, events: [] })).view()).toBe(5 * by);
  });
});

describe('physical keys', () => {
  const keys = rebind(keyMap, { hold: ['ShiftLeft'], left: ['Numpad4'], right: ['ControlRight'] });

  test.each([
    ['hold', { key: 'Shift', code: 'ShiftLeft', shiftKey: true }, 1],
    ['hold', { key: 'Shift', code: 'ShiftRight', shiftKey: true }, 0],
    ['left', { key: '4', code: 'Numpad4' }, 1],
    ['left', { key: 'ArrowLeft', code: 'Numpad4' }, 1],
    ['left', { key: '4', code: 'Digit4' }, 0],
    ['right', { key: 'Control', code: 'ControlRight', ctrlKey: true }, 1],
  ])('%s is played by %o %i times', (name, event, times) => {
    const keyboard = board(keys);
    keyboard.keyDown(event);
    expect(keyboard.count(name)).toBe(times);
  });

  test.each(['left', 'Numpad44', 'ctrl', 'esc', ''])('%j is no key', (key) => {
    expect(() => rebind(keyMap, { left: [key] })).toRefuse('invalid-argument', 'keys.left[0]', /expected a key/);
    expect(() => board({ left: control(key, 'left') })).toRefuse('invalid-argument', 'keys.left.keys[0]');
  });
});
