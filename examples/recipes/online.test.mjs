// Real sockets on the loopback address, in real time. MATCHES=100 plays that many of the first test, ten at a time.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { hashState, openStream, seedKey, verifyReplay } from 'stepcade/core';
import { game, versus } from 'stepcade/tetromino/versus';
import { WebSocket } from 'ws';
import { join } from './online.mjs';
import { startRelay } from './relay.mjs';

const MATCHES = Number(process.env.MATCHES ?? 1);
const timeout = 120_000;

/** Every clear attacks, and harder as time passes, so that a match takes seconds. */
const config = { marginTime: 0, marginInterval: 60 };

/** Holds each message back for 40 to 120 ms, so that they overtake each other. */
function addJitter(socket, random) {
  const send = socket.send.bind(socket);
  socket.send = (text) => setTimeout(() => socket.readyState === socket.OPEN && send(text), 40 + random.int(81));
}

async function openRoom(t, seed) {
  const relay = startRelay({ port: 0, seed });
  await once(relay, 'listening');
  t.after(() => relay.close());
  const random = openStream(seedKey(seed), 'jitter');
  const sockets = [];

  function connect(path) {
    const socket = new WebSocket(`ws://127.0.0.1:${relay.address().port}${path}`);
    sockets.push(socket);
    t.after(() => socket.terminate());
    return socket;
  }

  async function enter(path, options) {
    const socket = connect(path);
    addJitter(socket, random);
    const session = await join(socket, { config, ...options });
    const frames = setInterval(() => session.frame(performance.now()), 16);
    t.after(() => clearInterval(frames));
    return session;
  }

  return { connect, enter, sockets };
}

async function until(t, holds) {
  while (!holds()) await sleep(20, null, { signal: t.signal });
}

const ticksOf = (session) => session.getSnapshot().view.ticks;

describe('two players and a late spectator end on the same hash and replay', { concurrency: 10 }, () => {
  for (let seed = 0; seed < MATCHES; seed++) {
    test(`match ${seed}`, { timeout }, async (t) => {
      const { enter } = await openRoom(t, seed);
      const one = await enter('/play', { pilot: { bot: game.bots.bcts, pace: 6 } });
      const two = await enter('/play', { pilot: { bot: game.bots.dellacherie, pace: 5 + (seed % 3) } });
      await until(t, () => ticksOf(one) > 60);
      const sessions = [one, two, await enter('/watch')];
      await until(t, () => sessions.every((session) => session.getSnapshot().over || session.getSnapshot().fault));

      const verdict = verifyReplay(versus, one.replay(), { seed, config });
      assert.equal(verdict.over, true);
      for (const session of sessions) {
        assert.equal(session.getSnapshot().fault, null);
        assert.equal(hashState(session.state), hashState(verdict.state));
        assert.deepEqual(session.replay(), one.replay());
      }
      t.diagnostic(`${ticksOf(one)} ticks, ${verdict.score} rows sent, won by ${verdict.winners.join() || 'nobody'}`);
    });
  }
});

test('a third who asks to play only watches, and cannot speak for a seat', { timeout }, async (t) => {
  const { enter, connect } = await openRoom(t, 'third');
  const one = await enter('/play');
  const two = await enter('/play');
  const third = connect('/play');
  third.on('message', (data) => {
    const { from, text } = JSON.parse(data);
    if (from !== '2') return;
    const report = JSON.parse(text);
    if (!report.inputs) return;
    const drops = [{ type: 'input', player: '2', input: { type: 'hardDrop' } }];
    third.send(JSON.stringify({ ...report, inputs: [...report.inputs, drops] }));
    third.send('no JSON');
  });
  await until(t, () => ticksOf(one) > 60 || one.getSnapshot().fault);
  assert.equal(one.getSnapshot().view.sides[2].pieces, 0);
  assert.equal(two.getSnapshot().fault, null);
});

test('a player who reloads gets their seat back, and plays on', { timeout }, async (t) => {
  const { enter, sockets } = await openRoom(t, 'reload');
  const one = await enter('/play');
  await enter('/play');
  await until(t, () => ticksOf(one) > 90);
  sockets[1].close();
  await until(t, () => one.getSnapshot().waitingFor.length > 0);
  const stalledAt = ticksOf(one);
  const again = await enter('/play');
  await until(t, () => ticksOf(again) > stalledAt + 30);
  assert.equal(again.getSnapshot().fault, null);
});

test('the guide shows this very relay', () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
  assert.ok(read('../../docs/guides/online.md').includes(read('relay.mjs')));
});
