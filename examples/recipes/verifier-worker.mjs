// The worker's side of verifier.mjs. An engine is functions, which no message can carry, so the worker imports its own.
import { verifyReplay } from 'stepcade/core';
import { tetromino } from 'stepcade/tetromino';

self.addEventListener('message', ({ data: { id, replay, options } }) => {
  try {
    const verdict = verifyReplay(tetromino, replay, options);
    // The final state and the parsed replay stay here, since they are costly to copy.
    self.postMessage({ id, verdict: verdict.ok ? { ok: true, score: verdict.score, over: verdict.over } : verdict });
  } catch (error) {
    // A bad replay never throws, but bad options do.
    self.postMessage({ id, error: error.message });
  }
});
