// Plays actions and counts their work. The recorder and the verifier both go through here, and so count alike.
// A long tick is paid for a piece at a time, by the state that each piece starts from, and no further than the game goes.
import type { AnyEngine, Step } from '../contract';
import type { Limits } from '../limits';
import { canSplit, PIECE, ticksIn } from '../ticks';
import { costOf, requireWork } from './limits';

/** The work so far, and the piece of a tick that it ends with, which a later tick may still be merged into. */
export interface Tally {
  readonly work: number;
  readonly piece: { readonly start: unknown; readonly ticks: number; readonly cost: number } | null;
}

export interface Meter {
  readonly engine: AnyEngine;
  readonly within: Required<Limits>;
  /** Without this, a long tick lets its events go. */
  readonly keepsEvents: boolean;
}

export interface Metered {
  readonly step: Step<unknown, unknown>;
  readonly tally: Tally;
  /** What was not played of a long tick, since the game had ended. */
  readonly ticksLeft?: number;
}

/** Throws `too-large` before it plays what would pass the limit. `before.piece` is null unless the action is merged. */
export function playMetered(meter: Meter, state: unknown, action: unknown, before: Tally): Metered {
  const { engine, within } = meter;
  if (canSplit(engine, action)) return playTick(meter, state, action, before);
  const work = before.work + costOf(engine, state, action);
  requireWork(work, within);
  return { step: engine.step(state, action), tally: { work, piece: null } };
}

function playTick({ engine, within, keepsEvents }: Meter, start: unknown, action: unknown, before: Tally): Metered {
  const tickOf = (n: number) => (n === ticksIn(action) ? action : { type: 'tick', n });
  const events: unknown[] = [];
  let state = start;
  let { work, piece } = before;
  let left = ticksIn(action);
  while (left > 0) {
    if (piece?.ticks === PIECE && engine.status(state).over) break;
    if (piece === null || piece.ticks === PIECE) piece = { start: state, ticks: 0, cost: 0 };
    const n = Math.min(left, PIECE - piece.ticks);
    const cost = costOf(engine, piece.start, tickOf(piece.ticks + n));
    work += cost - piece.cost;
    requireWork(work, within);
    piece = { start: piece.start, ticks: piece.ticks + n, cost };
    const step = engine.step(state, tickOf(n));
    if (!step.ok) return { step: { ...step, state: start }, tally: before };
    if (keepsEvents) for (const event of step.events) events.push(event);
    state = step.state;
    left -= n;
  }
  return { step: { ok: true, state, events }, tally: { work, piece }, ticksLeft: left };
}
