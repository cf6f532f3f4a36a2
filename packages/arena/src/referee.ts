import { StepcadeError } from '@stepcade/core';
import { messageOf } from '@stepcade/core/internal';
import { type Board, createHost, type Setup } from './board';
import type { Choice } from './bot-player';
import type { Play } from './waiting';

/** Chooses the action at that index of the game's replay. It returns nothing once it has no more to play. */
export type Player = (state: unknown, index: number) => Choice | Promise<Choice> | undefined;

interface Ruling {
  readonly actions: number;
  readonly outcome: 'finished' | 'cut-short' | 'forfeit';
  readonly reason?: string;
}

/** Has the host and the entrant take their turns until the game ends, is cut short or is forfeited. */
export function* referee(setup: Setup, board: Board, player: Player, maxActions: number): Play<Ruling> {
  const host = createHost(setup, board);
  let actions = 0;
  try {
    for (; host.act(); actions++) {
      const asked = actions < maxActions ? player(board.state, actions + host.sent) : undefined;
      if (asked === undefined) return { actions, outcome: 'cut-short' };
      const choice = asked instanceof Promise ? yield asked : asked;
      const reason = 'fault' in choice ? choice.fault : faultIn(setup, board, choice.action, actions);
      if (reason !== null) return { actions, outcome: 'forfeit', reason };
    }
  } catch (error) {
    if (!isTooLarge(error)) throw error;
    return { actions, outcome: 'cut-short' };
  }
  return { actions, outcome: 'finished' };
}

function faultIn({ engine, schedule }: Setup, board: Board, action: unknown, index: number): string | null {
  if (engine.isPlayerAction?.(action, schedule.player) === false) return `Action ${index} is not the entrant's to take`;
  return refusalOf(() => board.step(action), index);
}

/** Takes a step, and says why the rules refuse it, or null. Some actions are malformed only in their game. */
export function refusalOf(take: () => ReturnType<Board['step']>, index: number): string | null {
  try {
    const step = take();
    return step.ok ? null : `Action ${index} is against the rules (${step.reason})`;
  } catch (error) {
    if (!(error instanceof StepcadeError) || isTooLarge(error)) throw error;
    return messageOf(error);
  }
}

/** Whether a recorded game has reached a replay's limits. */
export const isTooLarge = (error: unknown): boolean => error instanceof StepcadeError && error.code === 'too-large';
