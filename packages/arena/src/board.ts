import type { AnyEngine, Limits, Replay, Schedule, Seed, Step } from '@stepcade/core';
import { createQuietRecorder, stepInPieces } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';

/** One game or match, before anyone plays it. */
export interface Setup {
  readonly engine: AnyEngine;
  readonly seed: Seed;
  readonly config: unknown;
  readonly schedule: Schedule<unknown, unknown>;
}

/** A game in progress, recorded or not. */
export interface Board {
  readonly state: unknown;
  step(action: unknown): Step<unknown, unknown>;
  replay(): Replay | null;
}

export function openBoard(
  { engine, seed, config, schedule }: Setup,
  { record, limits }: { readonly record?: boolean; readonly limits?: Partial<Limits> },
): Board {
  if (record) return createQuietRecorder(engine, { seed, config, schedule, limits });
  const board = {
    state: engine.init(seed, config),
    step(action: unknown) {
      const result = stepInPieces(engine, board.state, action);
      board.state = result.state;
      return result;
    },
    replay: () => null,
  };
  return board;
}

/** The host of a game, who acts as its schedule says. */
export function createHost({ engine, schedule }: Setup, board: Board) {
  const host = {
    /** How many actions it has taken. */
    sent: 0,
    /** Takes whatever actions are due, and says whether the game goes on. */
    act(): boolean {
      while (!engine.status(board.state, schedule.player).over) {
        const due = schedule.next(board.state, host.sent);
        if (due === 'play') return true;
        if (due === 'end') break;
        const step = board.step(due);
        if (!step.ok) fail('invalid-argument', 'schedule', `the rules forbid its action ${host.sent} (${step.reason})`);
        host.sent++;
      }
      return false;
    },
  };
  return host;
}
