import fc from 'fast-check';
import { expect } from 'vitest';
import { toRefuse } from '../matchers';
import { runs } from '../runs';

// Seeded, so that a run passes or fails the same way every time. Set FC_SEED to explore.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 1), numRuns: runs(50, 100) });
// A mutant needs no shrinking, and one that survives must not take long.
if (process.env.MUTATING) fc.configureGlobal({ seed: 1, endOnFailure: true, interruptAfterTimeLimit: 200 });

expect.extend({ toRefuse });
