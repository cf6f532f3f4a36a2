// Counts the work of a game as it is played. The recorder and the verifier both count here, and so count alike.
import type { AnyEngine, Step } from '../contract';
import type { Limits } from '../limits';
import { costOf, requireWork } from '../replay/limits';
import { canSplit, PIECE, stepInPieces, ticksIn } from '../ticks';

/** A run of ticks is paid for a piece at a time, by the state that the piece starts from. */
interface Piece {
  readonly start: unknown;
  /** The ticks of the run that came before it. */
  readonly offset: number;
  readonly ticks: number;
  readonly cost: number;
}

/** The work so far, and the piece that it ends with, which a tick that is merged into the last goes on filling. */
export interface Tally {
  readonly work: number;
  readonly piece: Piece | null;
}

/** Throws `too-large` before it plays what would pass the limit. `tally.piece` is null unless the action is merged. */
export function playMetered(
  engine: AnyEngine,
  { within, keepsEvents }: { readonly within: Required<Limits>; readonly keepsEvents: boolean },
  state: unknown,
  action: unknown,
  tally: Tally,
): { readonly step: Step<unknown, unknown>; readonly tally: Tally } {
  if (!canSplit(engine, action)) {
    const work = tally.work + costOf(engine, state, action);
    requireWork(work, within);
    return { step: engine.step(state, action), tally: { work, piece: null } };
  }
  let { work, piece } = tally;

  function pay(start: unknown, ticks: unknown): void {
    if (piece?.ticks === PIECE && engine.status(start).over) return;
    if (!piece || piece.ticks === PIECE) piece = { start, offset: piece ? piece.offset + PIECE : 0, ticks: 0, cost: 0 };
    const n = piece.ticks + ticksIn(ticks);
    const cost = costOf(engine, piece.start, { type: 'tick', n });
    work += cost - piece.cost;
    requireWork(work, within);
    piece = { start: piece.start, offset: piece.offset, ticks: n, cost };
  }

  const first = PIECE - ((piece?.ticks ?? 0) % PIECE);
  const step = stepInPieces(engine, state, action, { keepsEvents, first, before: pay });
  return { step, tally: { work, piece } };
}

/** The ticks into its run at which a piece ends the game. Bisection plays fewer of them than the piece holds. */
export function ticksUntilOver(engine: AnyEngine, { start, offset, ticks }: Piece): number {
  let state = start;
  let passed = 0;
  let end = ticks;
  while (end - passed > 1) {
    const n = Math.floor((end - passed) / 2);
    const next = engine.step(state, { type: 'tick', n }).state;
    if (engine.status(next).over) {
      end = passed + n;
    } else {
      state = next;
      passed += n;
    }
  }
  return offset + end;
}
