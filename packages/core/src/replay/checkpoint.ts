import type { AnyEngine } from '../contract';
import { canonicalJson } from '../json';
import { hashText } from '../sha256';
import { checkpointCost } from './limits';

/** The hash of a state's fingerprint, and the work that it took. */
export function checkpointOf(engine: AnyEngine, state: unknown): { hash: string; cost: number } {
  const text = canonicalJson(engine.fingerprint(state));
  return { hash: hashText(text), cost: checkpointCost(engine, text.length) };
}
