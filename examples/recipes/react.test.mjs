import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Window } from 'happy-dom';
import { act, createElement, StrictMode } from 'react';
import { createClient, createLiveGame, createRoom } from 'stepcade/runtime';
import { keyMap, tetromino } from 'stepcade/tetromino';
import { Game } from './react.mjs';

const window = new Window();
Object.assign(globalThis, { window, document: window.document, IS_REACT_ACT_ENVIRONMENT: true });
globalThis.navigator ??= window.navigator;
after(() => window.happyDOM.close());

// react-dom looks for a window as it loads.
const { createRoot } = await import('react-dom/client');
const { renderToString } = await import('react-dom/server');

// The tests say when a frame comes.
const requests = new Set();
window.requestAnimationFrame = (callback) => requests.add(callback) && callback;
window.cancelAnimationFrame = (callback) => requests.delete(callback);

function runFrames(from, to) {
  for (let now = from; now <= to; now += 20) {
    const due = [...requests];
    requests.clear();
    act(() => {
      for (const callback of due) callback(now);
    });
  }
}

/** Presses and releases a key, and says whether the game took it. */
function press(key, { target = window, ...modifiers } = {}) {
  const down = new window.KeyboardEvent('keydown', { key, ...modifiers, bubbles: true, cancelable: true });
  act(() => {
    target.dispatchEvent(down);
    window.dispatchEvent(new window.KeyboardEvent('keyup', { key }));
  });
  return down.defaultPrevented;
}

const start = tetromino.init(42);
const picture = (state) => tetromino.render(tetromino.view(state));
const newGame = () => createLiveGame(tetromino, { seed: 42, keys: keyMap });

function mount(t, game = newGame()) {
  const element = window.document.createElement('div');
  const root = createRoot(element);
  const unmount = () => act(() => root.unmount());
  act(() => root.render(createElement(StrictMode, null, createElement(Game, { engine: tetromino, game }))));
  t.after(unmount);
  return { game, unmount, find: (selector) => element.querySelector(selector) };
}

test('a key renders the game again', (t) => {
  const { find } = mount(t);
  assert.equal(find('pre').textContent, picture(start));
  assert.equal(find('output').textContent, 'Score: 0');

  assert.equal(press(' '), true);
  const { state } = tetromino.step(start, { type: 'hardDrop' });
  assert.equal(find('pre').textContent, picture(state));
  assert.equal(find('output').textContent, `Score: ${tetromino.status(state).score}`);
});

test('a key that the game has no use for is left to the page', (t) => {
  mount(t);
  assert.equal(press('Tab'), false);
});

test('what is typed into a field, and a shortcut, are left to the page', (t) => {
  const { game } = mount(t);
  const target = window.document.body.appendChild(window.document.createElement('input'));
  assert.equal(press(' ', { target }), false);
  assert.equal(press('c', { ctrlKey: true }), false);
  assert.deepEqual(game.state, start);
});

test('a second of frames is 60 ticks', (t) => {
  const { find } = mount(t);
  runFrames(0, 1000);
  assert.notEqual(find('pre').textContent, picture(start));
  assert.equal(find('pre').textContent, picture(tetromino.step(start, { type: 'tick', n: 60 }).state));
});

test('the button pauses and resumes', (t) => {
  const { find } = mount(t);
  act(() => find('button').click());
  runFrames(0, 1000);
  assert.equal(find('button').textContent, 'Resume');
  assert.equal(find('pre').textContent, picture(start));

  act(() => find('button').click());
  runFrames(1020, 2000);
  assert.equal(find('button').textContent, 'Pause');
  assert.notEqual(find('pre').textContent, picture(start));
});

test('unmounting stops the frames and the keys', (t) => {
  const { game, unmount } = mount(t);
  assert.equal(requests.size, 1);
  unmount();
  assert.equal(requests.size, 0);
  assert.equal(press(' '), false);
  assert.deepEqual(game.state, start);
});

test('it renders on a server', () => {
  assert.match(renderToString(createElement(Game, { engine: tetromino, game: newGame() })), /Score: 0/);
});

test("it shows a room's client, and sends its keys", (t) => {
  const client = createClient({ send: (text) => link.receive(text), keys: keyMap });
  const { find } = mount(t, client);
  assert.equal(find('output').textContent, 'Connecting');

  let link;
  act(() => {
    link = createRoom(tetromino, { seed: 42 }).connect('ann', client.receive);
  });
  press(' ');
  assert.equal(find('pre').textContent, picture(tetromino.step(start, { type: 'hardDrop' }).state));
  assert.equal(find('button'), null);
});
