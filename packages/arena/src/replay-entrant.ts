// A person's replays, as the choices of a player in a tournament.
import { verifyReplay } from '@stepcade/core';
import { isFault, orFault, parseReplayText, type Referee, scheduleOf } from '@stepcade/core/internal';
import { derivedFrom } from '@stepcade/core/kit';
import type { Player } from './play';
import type { GameSettings } from './settings';

/** Sorts an entrant's replays by the seed that each claims. Those that claim none cannot count for any game. */
const sortBySeed = derivedFrom((replays: readonly unknown[]) => {
  const bySeed = new Map<string, unknown[]>();
  let unreadable = '';
  for (const replay of [...replays]) {
    const document = typeof replay === 'string' ? orFault(() => parseReplayText(replay)) : replay;
    const { seed } = Object(document);
    if (isFault(document)) unreadable ||= document.message;
    else if (typeof seed !== 'string' && typeof seed !== 'number') unreadable ||= 'it has no seed';
    else bySeed.set(`${seed}`, [...(bySeed.get(`${seed}`) ?? []), replay]);
  }
  return { bySeed, unreadable };
});

/** Plays the one replay that was entered for the referee's game. */
export function replaying(referee: Referee, replays: readonly unknown[], settings: GameSettings): Player['choose'] {
  const { engine, seed, config } = referee;
  const { schedule = scheduleOf(engine), limits } = settings;
  const forfeiting = (fault: string) => () => ({ fault });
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

  const { actions, forfeit } = verdict.replay;
  let played = 0;
  return () => {
    const index = played++ + referee.position().sent;
    if (index < actions.length) return { action: actions[index] };
    if (forfeit !== undefined) return { fault: forfeit };
    return engine.scoreNeverFalls ? undefined : { fault: 'The replay stops early, in a game whose score can fall' };
  };
}
