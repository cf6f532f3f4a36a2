// Verifies tetromino replays in a Web Worker, so that a long one does not hold up the main thread.
// Node has no global Worker. There, take it from the package `web-worker`, as verifier.test.mjs does.

/** Starts the worker. `verify` takes a replay and the verifier's `seed`, `config` and `limits`. */
export function startVerifier() {
  // Bundlers find a worker's file by this very form.
  const worker = new Worker(new URL('./verifier-worker.mjs', import.meta.url), { type: 'module' });
  const waiting = new Map();
  let nextId = 0;
  let stopped = null;

  function stop(error) {
    stopped ??= error;
    worker.terminate();
    for (const { reject } of waiting.values()) reject(stopped);
    waiting.clear();
  }

  worker.addEventListener('message', ({ data: { id, verdict, error } }) => {
    if (verdict) waiting.get(id)?.resolve(verdict);
    else waiting.get(id)?.reject(new Error(error));
    waiting.delete(id);
  });
  worker.addEventListener('error', (event) => stop(new Error(event.message ?? 'The verifier failed to load')));

  return {
    verify: (replay, options) =>
      new Promise((resolve, reject) => {
        if (stopped) return reject(stopped);
        const id = nextId++;
        worker.postMessage({ id, replay, options });
        waiting.set(id, { resolve, reject });
      }),
    close: () => stop(new Error('The verifier is closed')),
  };
}
