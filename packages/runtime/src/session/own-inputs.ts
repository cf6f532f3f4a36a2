// This peer's own actions. They are gathered between ticks, and played `delay` ticks later on every peer.
import type { Step } from '@stepcade/core';
import { isOwnAction } from '../seats';
import { fitsInTick } from './limits';
import type { Match } from './match';
import { type Input, NOTHING } from './play-tick';
import type { Rollback } from './rollback';
import type { SessionReason } from './types';

export const rejected = (state: unknown, reason: SessionReason) => ({ ok: false, state, events: [], reason }) as const;

export function createOwnInputs(match: Match, rollback: Rollback, seat: string, delay: number) {
  const { engine } = match;
  /** By tick, for the whole game, since a spectator may ask for any. */
  const sealed: Input[] = [];
  let gathered: unknown[] = [];
  /** The last answer of `expectedState`, and the present state that it was worked out from. */
  let expected: { readonly from: unknown; readonly state: unknown } | null = null;

  /** The state that the next action is expected to meet: after the delay, and after those already gathered. */
  function expectedState(): unknown {
    if (expected !== null && expected.from === rollback.state()) return expected.state;
    let state = rollback.foresee(sealed.length);
    for (const action of gathered) state = engine.step(state, action).state;
    expected = { from: rollback.state(), state };
    return state;
  }

  /** Makes what has been gathered the input of the next tick that has none. */
  function seal(): void {
    const input = gathered.length > 0 ? gathered : NOTHING;
    sealed.push(input);
    rollback.add(seat, input);
    gathered = [];
    expected = null;
  }

  function gather(action: unknown): Step<unknown, unknown> {
    const state = expectedState();
    if (!isOwnAction(engine, state, action, seat)) return rejected(state, 'not-your-turn');
    if (!fitsInTick([...gathered, action])) return rejected(state, 'too-many-actions');
    const step = engine.step(state, action);
    // In real time the forecast may be wrong, and a key must not be lost to that.
    if (step.ok || match.hasTicks) gathered.push(action);
    expected = { from: rollback.state(), state: step.state };
    return step;
  }

  for (let tick = 0; tick < delay; tick++) seal();
  return { sealed: sealed as readonly Input[], expectedState, gather, seal };
}
