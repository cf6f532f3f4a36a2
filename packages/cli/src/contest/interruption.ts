import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Turns the first Ctrl-C, or its kin, into an abort signal and the exit code that a shell expects.
 * `stop` gives the signal alone. A second one, or one after `release`, ends the command at once.
 */
export function catchInterruption(): { readonly signal: AbortSignal; stop(): void; release(): void } {
  const controller = new AbortController();
  function interrupt(name: (typeof SIGNALS)[number]): void {
    release();
    process.exitCode = 128 + constants.signals[name];
    controller.abort();
  }
  function release(): void {
    for (const name of SIGNALS) process.off(name, interrupt);
  }
  for (const name of SIGNALS) process.on(name, interrupt);
  return { signal: controller.signal, stop: () => controller.abort(), release };
}
