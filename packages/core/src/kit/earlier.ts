import type { AnyEngine } from '../contract';
import { versionFor } from '../versions';

/** The members whose first argument is a state or a save. */
const BY_STATE = [
  'step',
  'legalActions',
  'status',
  'view',
  'fingerprint',
  'parseState',
  'seats',
  'toMove',
  'winners',
] as const;

type Member = (state: unknown, more: unknown) => unknown;

/** An engine that hands each state of an earlier rules version to the engine of that version. */
export function playingEarlier(engine: AnyEngine): AnyEngine {
  const members: Record<string, Member> = {};
  for (const name of BY_STATE) {
    if (!engine[name]) continue;
    members[name] = (state, more) => {
      const rules = versionFor(engine, state);
      // An earlier version may have had no seats.
      return rules[name] ? (rules[name] as Member)(state, more) : [];
    };
  }
  return { ...engine, ...members };
}
