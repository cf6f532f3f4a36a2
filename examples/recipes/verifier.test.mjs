import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { playGame } from 'stepcade/arena';
import { serialize } from 'stepcade/core';
import { bcts, tetromino } from 'stepcade/tetromino';
import Worker from 'web-worker';
import { startVerifier } from './verifier.mjs';

globalThis.Worker = Worker;

const contest = { seed: 42, config: { level: 1 } };
const entrant = { name: 'bcts', bot: bcts };
const { result, replay } = playGame(tetromino, { ...contest, entrant, maxActions: 50, record: true });

const verifier = startVerifier();
after(verifier.close);

test('a true replay gets its score', async () => {
  assert.deepEqual(await verifier.verify(serialize(replay), contest), { ok: true, score: result.score, over: false });
});

test('each of several requests gets its own answer', async () => {
  const verdicts = await Promise.all([
    verifier.verify({ ...replay, result: { over: false, score: result.score + 1 } }, contest),
    verifier.verify(replay, { ...contest, seed: 43 }),
    verifier.verify(replay, { ...contest, limits: { actions: 10 } }),
    verifier.verify('no replay', contest),
  ]);
  assert.deepEqual(
    verdicts.map(({ reason }) => reason),
    ['mismatch', 'wrong-setup', 'too-large', 'malformed'],
  );
});

test('bad options reject, and the worker goes on', async () => {
  await assert.rejects(verifier.verify(replay, { config: { level: 11 } }), /level/);
  assert.equal((await verifier.verify(replay, contest)).ok, true);
});

test('closing rejects what is waiting and what comes later', async () => {
  const { verify, close } = startVerifier();
  const waiting = verify(replay, contest);
  close();
  await assert.rejects(waiting, /closed/);
  await assert.rejects(verify(replay, contest), /closed/);
});
