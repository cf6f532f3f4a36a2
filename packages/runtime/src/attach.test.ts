import { attach, createLiveGame } from '@stepcade/runtime';
import { keyMap, tetromino } from '@stepcade/tetromino';
import { expect, test } from 'vitest';

/** A game on a page whose frames come when the test says. The arcade's tests try the same in a browser. */
function mounted(options) {
  const requests = new Set();
  const page = Object.assign(new EventTarget(), {
    requestAnimationFrame: (callback) => requests.add(callback) && callback,
    cancelAnimationFrame: (callback) => requests.delete(callback),
  });
  const game = createLiveGame(tetromino, { seed: 1, keys: keyMap });
  let frames = 0;
  return {
    game,
    requests,
    detach: attach(game, page, options),
    moves: () => game.replay().actions.filter(({ type }) => type === 'move').length,
    run(count) {
      for (const end = frames + count; frames < end; frames++) {
        const due = [...requests];
        requests.clear();
        for (const callback of due) callback((frames * 1000) / 60);
      }
    },
    /** Says whether the game took the event. */
    fire(type, { focus, on = page, ...fields } = {}) {
      const event = Object.assign(new Event(type, { cancelable: true }), { key: 'ArrowLeft', ...fields });
      if (focus) event.composedPath = () => [focus];
      return !on.dispatchEvent(event);
    },
  };
}

test('a game gets frames and its own keys', () => {
  const { game, run, fire } = mounted();
  run(4);
  expect(fire('keydown')).toBe(true);
  expect(fire('keydown', { key: 'Tab' })).toBe(false);
  expect(game.replay().actions).toEqual([{ type: 'tick', n: 3 }, keyMap.left.action]);
});

test.each([
  { focus: { tagName: 'INPUT' } },
  { focus: { tagName: 'TEXTAREA' } },
  { focus: { tagName: 'SELECT' } },
  { focus: { tagName: 'B', isContentEditable: true } },
  { focus: { tagName: 'CLOSED-FIELD' } },
  { isComposing: true },
  { ctrlKey: true },
])('a key is left to the page with %j', (fields) => {
  const { fire, moves } = mounted();
  expect(fire('keydown', fields)).toBe(false);
  expect(moves()).toBe(0);
});

test('a paused game leaves its keys to the page, so that space presses a button', () => {
  const { game, fire } = mounted();
  game.pause();
  expect(fire('keydown', { key: ' ' })).toBe(false);
});

test.each([
  ['keyup', { focus: { tagName: 'INPUT' }, ctrlKey: true }],
  ['blur', {}],
  ['contextmenu', {}],
  ['keydown', { key: 'Meta', metaKey: true }],
])('a held key is let go on %s', (type, fields) => {
  const { fire, run, moves } = mounted();
  fire('keydown');
  fire(type, fields);
  run(30);
  expect(moves()).toBe(1);
});

test('with keysFrom, only keys from that element count', () => {
  const canvas = new EventTarget();
  const { fire } = mounted({ keysFrom: canvas });
  expect(fire('keydown')).toBe(false);
  expect(fire('keydown', { on: canvas })).toBe(true);
});

test('a listener may detach in the middle of a frame', () => {
  const { game, detach, run, requests, fire } = mounted();
  game.subscribe(detach);
  run(2);
  expect(requests.size).toBe(0);
  expect(fire('keydown')).toBe(false);
});

test('an element is no page', () => {
  expect(() => attach(mounted().game, new EventTarget())).toRefuse('invalid-argument', 'page', /a window/);
});

test.each(['range', 'checkbox', 'radio', 'button', 'color'])(
  'an input of type %s leaves the keys to the game',
  (type) => {
    expect(mounted().fire('keydown', { focus: { tagName: 'INPUT', type } })).toBe(true);
  },
);
