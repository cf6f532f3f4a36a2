import type { AnyEngine, Seed } from '@stepcade/core';
import { createPilot, type Pilot } from '../pilot';
import { requireSeat } from '../require-seat';
import { isOwnAction } from '../seats';
import type { LiveOptions } from './options';

/** The bots of a live game. */
export interface Crew<Action> {
  readonly pace: number;
  readonly fly: Pilot<Action>;
  /** Whether they play against the person, and not in the person's place. */
  readonly isOpponent: boolean;
  /** Whether a checked action is an opponent's to take at this state, and not the person's. */
  isOpponents(state: unknown, action: Action): boolean;
}

export function crewOf<View, Action>(
  game: { readonly engine: AnyEngine; readonly seed: Seed; readonly player: string | undefined },
  start: unknown,
  pilot: NonNullable<LiveOptions<unknown, Action, View>['pilot']>,
): Crew<Action> {
  const { engine, seed, player } = game;
  const seats = engine.seats?.(start);
  const seat = pilot.player ?? player;
  requireSeat(seats, pilot.player, 'pilot.player');
  const flown = seat === undefined && seats ? seats : [seat];
  const pilots = flown.map((each) => createPilot(engine, pilot, seed, each));
  const opponent = seats && seat !== player ? seat : undefined;
  return {
    pace: pilot.pace ?? 0,
    fly(cockpit) {
      for (const each of pilots) each(cockpit);
    },
    isOpponent: opponent !== undefined,
    isOpponents(state, action) {
      if (opponent === undefined || !isOwnAction(engine, state, action, opponent)) return false;
      return player === undefined || !isOwnAction(engine, state, action, player);
    },
  };
}
