import fc from 'fast-check';
import { expect } from 'vitest';

// Seeded, so that a run passes or fails the same way every time. Set FC_SEED to explore.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 1) });
// A mutant needs no shrinking, and one that survives must not take long.
if (process.env.MUTATING) fc.configureGlobal({ seed: 1, endOnFailure: true, interruptAfterTimeLimit: 200 });

expect.extend({
  /** Expects a function to throw a StepcadeError with this code and path, and a message that matches. */
  toRefuse(run, code, path, message = /./) {
    let error;
    try {
      run();
    } catch (thrown) {
      error = thrown;
    }
    const pass =
      error?.name === 'StepcadeError' && error.code === code && error.path === path && !!error.message.match(message);
    const got = error ? `${error.name} ${error.code} at "${error.path}": ${error.message}` : 'no error';
    return { pass, message: () => `expected ${code} at "${path}" matching ${message}, got ${got}` };
  },
});
