import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client } from 'boardgame.io/dist/cjs/client.js';
import { Local } from 'boardgame.io/dist/cjs/multiplayer.js';
import { seedKey } from 'stepcade/core';
import { tetromino } from 'stepcade/tetromino';
import { toBoardgame } from './boardgame-io.mjs';

const seed = 'a seed that no client may learn';
const config = { showNext: false, garbage: true };
const drop = { type: 'hardDrop' };

/** Opens a match on boardgame.io's in-memory server. The function that it returns joins it. */
function openMatch(t, options = { config, newSeed: () => seed }) {
  const game = toBoardgame(tetromino, options);
  const multiplayer = Local();
  return (playerID) => {
    const client = Client({ game, multiplayer, playerID, numPlayers: 1, debug: false });
    client.start();
    t.after(() => client.stop());
    return client;
  };
}

test('a move gives the player and a spectator the view and the events', (t) => {
  const join = openMatch(t);
  const [player, spectator] = [join('0'), join()];
  player.moves.start();
  player.moves.play(drop);

  const { state, events } = tetromino.step(tetromino.init(seed, config), drop);
  assert.deepEqual(player.getState().G, { view: tetromino.view(state), events });
  assert.deepEqual(spectator.getState().G, player.getState().G);
});

for (const [name, move] of Object.entries({
  'a move that the rules forbid': (moves) => moves.play({ type: 'hold' }),
  'a malformed action': (moves) => moves.play({ type: 'move', direction: 'up' }),
  "an action of the host's": (moves) => moves.play({ type: 'garbage', rows: 1, hole: 0 }),
  'a second start': (moves) => moves.start(),
})) {
  test(`${name} is an invalid move`, (t) => {
    const logged = t.mock.method(console, 'error', () => {});
    const player = openMatch(t)('0');
    player.moves.start();
    const before = player.getState();
    move(player.moves);

    assert.match(logged.mock.calls[0].arguments.join(' '), /invalid move/);
    assert.deepEqual(player.getState().G, before.G);
    assert.equal(player.getState()._stateID, before._stateID);
  });
}

test('no client holds the seed or the key, even in the initial state', (t) => {
  const join = openMatch(t);
  const player = join('0');
  player.moves.start();
  player.moves.play(drop);

  assert.ok(JSON.stringify(tetromino.init(seed, config)).includes(seedKey(seed)));
  for (const client of [player, join('0'), join()]) {
    const held = JSON.stringify([client.store.getState(), client.getInitialState(), client.log]);
    assert.ok(held.includes('"board"'));
    assert.ok(!held.includes(seedKey(seed)) && !held.includes(seed));
  }
});

test('each match has a seed of its own', (t) => {
  const [first, second] = [1, 2].map(() => {
    const player = openMatch(t, { config: { initialHeight: 12 } })('0');
    player.moves.start();
    return player.getState().G.view.board;
  });
  assert.notDeepEqual(first, second);
});

test('the match ends with the game, and has its score', (t) => {
  const player = openMatch(t)('0');
  player.moves.start();
  let state = tetromino.init(seed, config);
  while (!tetromino.status(state).over) {
    assert.equal(player.getState().ctx.gameover, undefined);
    player.moves.play(drop);
    state = tetromino.step(state, drop).state;
  }
  assert.deepEqual(player.getState().ctx.gameover, { score: tetromino.status(state).score });
});
