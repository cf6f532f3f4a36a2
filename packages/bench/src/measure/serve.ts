import assert from 'node:assert/strict';
import type { Probe } from './probes';

/** Makes this process a side of a line: it sends its answer, and then a reading whenever it is asked for one. */
export function serve({ read, answer }: Probe): void {
  const send = process.send?.bind(process);
  assert(send, 'A side is started by the benchmark');
  process.on('message', () => send({ value: read() }));
  send({ value: answer });
}
