import { type AnyEngine, type Schedule, type Seed, type Step, StepcadeError } from '@stepcade/core';
import { messageOf, stepInPieces } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';

/** One game of a tournament, before anyone plays it. */
export interface Setup {
  readonly engine: AnyEngine;
  readonly seed: Seed;
  readonly config: unknown;
  readonly schedule: Schedule<unknown, unknown>;
}

/** Chooses the action at that index of the game's replay. It returns nothing once it has no more to play. */
export type Player = (state: unknown, index: number) => { action: unknown } | { fault: string } | undefined;

/** A game in progress, recorded or not. */
interface Board {
  readonly state: unknown;
  step(action: unknown): Step<unknown, unknown>;
}

interface Ruling {
  readonly actions: number;
  readonly outcome: 'finished' | 'cut-short' | 'forfeit';
  readonly reason?: string;
}

export function unrecorded({ engine, seed, config }: Setup): Board {
  const board = {
    state: engine.init(seed, config),
    step(action: unknown) {
      const result = stepInPieces(engine, board.state, action);
      board.state = result.state;
      return result;
    },
  };
  return board;
}

/** Has the host and the entrant take their turns until the game ends, is cut short or is forfeited. */
export function referee({ engine, schedule }: Setup, board: Board, player: Player, maxActions: number): Ruling {
  let actions = 0;
  let sent = 0;
  const forfeit = (reason: string) => ({ actions, outcome: 'forfeit', reason }) as const;
  while (!engine.status(board.state, schedule.player).over) {
    const due = schedule.next(board.state, sent);
    if (due === 'end') break;
    try {
      if (due !== 'play') {
        const step = board.step(due);
        if (!step.ok) fail('invalid-argument', 'schedule', `the rules forbid its action ${sent} (${step.reason})`);
        sent++;
        continue;
      }
      const choice = actions < maxActions ? player(board.state, actions + sent) : undefined;
      if (choice === undefined) return { actions, outcome: 'cut-short' };
      if ('fault' in choice) return forfeit(choice.fault);
      if (engine.isPlayerAction?.(choice.action, schedule.player) === false) {
        return forfeit(`Action ${actions} is not the entrant's to take`);
      }
      const step = board.step(choice.action);
      if (!step.ok) return forfeit(`Action ${actions} is against the rules (${step.reason})`);
      actions++;
    } catch (error) {
      if (!(error instanceof StepcadeError)) throw error;
      if (error.code === 'too-large') return { actions, outcome: 'cut-short' };
      if (due !== 'play') throw error;
      return forfeit(messageOf(error));
    }
  }
  return { actions, outcome: 'finished' };
}
