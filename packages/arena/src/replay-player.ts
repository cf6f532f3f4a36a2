// A person's replay, behind the same function that the referee calls for a bot.
import { type Limits, StepcadeError, verifyReplay } from '@stepcade/core';
import { parseReplayText } from '@stepcade/core/internal';
import { derivedFrom } from '@stepcade/core/kit';
import type { Setup } from './board';
import type { Player } from './referee';

/** An entrant, and the game as that entrant plays it. */
export interface Seat {
  readonly setup: Setup;
  readonly player: Player;
}

/** Sorts an entrant's replays by the seed that each claims. Those that claim none cannot count for any game. */
const sortBySeed = derivedFrom((replays: readonly unknown[]) => {
  const bySeed = new Map<string, unknown[]>();
  let unreadable = '';
  for (const replay of [...replays]) {
    try {
      const seed = ((typeof replay === 'string' ? parseReplayText(replay) : replay) as { seed?: unknown } | null)?.seed;
      if (typeof seed !== 'string' && typeof seed !== 'number') unreadable ||= 'it has no seed';
      else bySeed.set(`${seed}`, [...(bySeed.get(`${seed}`) ?? []), replay]);
    } catch (error) {
      if (!(error instanceof StepcadeError)) throw error;
      unreadable ||= error.message;
    }
  }
  return { bySeed, unreadable };
});

export function replaySeat(setup: Setup, replays: readonly unknown[], limits: Partial<Limits> | undefined): Seat {
  const { engine, seed, config, schedule } = setup;
  const forfeiting = (fault: string): Seat => ({ setup, player: () => ({ fault }) });
  // Only a frozen list is sorted once for all games: any other may have changed since the last call.
  const { bySeed, unreadable } = sortBySeed(Object.isFrozen(replays) ? replays : [...replays]);
  const entered = bySeed.get(`${seed}`) ?? [];
  if (entered.length > 1) return forfeiting(`${entered.length} replays were entered for this game`);
  if (entered.length === 0) {
    return forfeiting(`No replay was entered for this game${unreadable && `; one was unreadable: ${unreadable}`}`);
  }
  const verdict = verifyReplay(engine, entered[0], {
    seed,
    config,
    schedule,
    rulesVersion: engine.rulesVersion,
    limits,
  });
  if (!verdict.ok) return forfeiting(verdict.message);
  const { replay } = verdict;
  return {
    setup,
    player: (_state, index) => (index < replay.actions.length ? { action: replay.actions[index] } : undefined),
  };
}
