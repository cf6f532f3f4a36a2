// This peer's own actions. They are gathered between ticks, and played `delay` ticks later on every peer.
import type { Step } from '@stepcade/core';
import { type Position, type Referee, ticksIn } from '@stepcade/core/internal';
import { fitsInTick } from './message';
import { NOTHING, type Rollback } from './rollback';
import type { Terms } from './terms';
import type { SessionReason } from './types';

export const rejected = (state: unknown, reason: SessionReason) => ({ ok: false, state, events: [], reason }) as const;

export function createOwnInputs(terms: Terms, rollback: Rollback, seat: string, delay: number) {
  const { engine } = terms;
  let gathered: unknown[] = [];
  /** The position that was last expected, and the present state that it was worked out from. */
  let expected: { readonly from: unknown; readonly position: Position } | null = null;

  /** The game as the next action is expected to meet it: after the delay, and after those already gathered. */
  function expectedGame(): Referee {
    if (expected !== null && expected.from === rollback.state()) return rollback.refereeAt(expected.position);
    const referee = rollback.refereeAt(rollback.foresee(rollback.known(seat)));
    for (const action of gathered) referee.act(seat, action);
    expected = { from: rollback.state(), position: referee.position() };
    return referee;
  }

  /** Makes what has been gathered the input of the next tick that has none, if that is no more than `delay` away. */
  function seal(): void {
    while (rollback.known(seat) <= rollback.tick() + delay) {
      rollback.add(seat, gathered.length > 0 ? gathered : NOTHING);
      gathered = [];
    }
    expected = null;
  }

  function gather(action: unknown): Step<unknown, unknown> {
    const referee = expectedGame();
    const isTicks = engine.realTime && ticksIn(action) > 0;
    if (isTicks || !referee.may(seat, action)) return rejected(referee.state, 'not-your-turn');
    if (!fitsInTick([...gathered, action])) return rejected(referee.state, 'too-many-actions');
    const step = referee.take(seat, action);
    // In real time the forecast may be wrong, and a key must not be lost to that.
    if (step.ok || engine.realTime) gathered.push(action);
    expected = { from: rollback.state(), position: referee.position() };
    return step;
  }

  for (let tick = 0; tick < delay; tick++) rollback.add(seat, NOTHING);
  return { expectedGame, gather, seal };
}
