// This peer's own actions. They are gathered between ticks, and played `delay` ticks later on every peer.
import type { Step } from '@stepcade/core';
import { type Position, type Referee, ticksIn } from '@stepcade/core/internal';
import { fitsInTick } from './message';
import { type Input, NOTHING, type Rollback } from './rollback';
import type { Terms } from './terms';
import type { SessionReason } from './types';

export const rejected = (state: unknown, reason: SessionReason) => ({ ok: false, state, events: [], reason }) as const;

export function createOwnInputs(terms: Terms, rollback: Rollback, seat: string, delay: number) {
  const { engine } = terms;
  /** By tick, for the whole game, since a spectator may ask for any. */
  const sealed: Input[] = [];
  let gathered: unknown[] = [];
  /** The position that was last expected, and the present state that it was worked out from. */
  let expected: { readonly from: unknown; readonly position: Position } | null = null;

  /** The game as the next action is expected to meet it: after the delay, and after those already gathered. */
  function expectedGame(): Referee {
    if (expected !== null && expected.from === rollback.state()) return rollback.refereeAt(expected.position);
    const referee = rollback.refereeAt(rollback.foresee(sealed.length));
    for (const action of gathered) referee.act(seat, action);
    expected = { from: rollback.state(), position: referee.position };
    return referee;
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
    const referee = expectedGame();
    const isTicks = engine.realTime && ticksIn(action) > 0;
    if (isTicks || !referee.may(seat, action)) return rejected(referee.state, 'not-your-turn');
    if (!fitsInTick([...gathered, action])) return rejected(referee.state, 'too-many-actions');
    const step = referee.take(seat, action);
    // In real time the forecast may be wrong, and a key must not be lost to that.
    if (step.ok || engine.realTime) gathered.push(action);
    expected = { from: rollback.state(), position: referee.position };
    return step;
  }

  for (let tick = 0; tick < delay; tick++) seal();
  return { sealed: sealed as readonly Input[], expectedGame, gather, seal };
}
