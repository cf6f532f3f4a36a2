import type { AnyEngine, Bot, Seed } from '@stepcade/core';
import { botSchema, botStream, isPromise, safeInteger, seatsToMove, ticksIn } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';

export const pilotFields = { bot: botSchema, pace: v.optional(safeInteger()) };

/** A bot that only ever acts must not hold up the frame. */
const MOST_ACTIONS_A_TICK = 16;

/** The game that a pilot looks at and acts in. */
export interface Cockpit<Action> {
  getState(): unknown;
  play(action: Action): void;
}

/** Lets a bot act. It is called before each tick. */
export type Pilot<Action> = (game: Cockpit<Action>) => void;

/** Plays a bot in real time, as `player`. */
export function createPilot<View, Action>(
  engine: AnyEngine,
  { bot, pace = 0 }: { readonly bot: Bot<View, Action>; readonly pace?: number },
  seed: Seed,
  player: string | undefined,
): Pilot<Action> {
  const choose = bot();
  const random = botStream(seed, engine.seats ? player : undefined);
  const takesTurns = engine.seats !== undefined && engine.realTime !== true;
  const mayChoose = (state: unknown) => !engine.seats || seatsToMove(engine, state).some((seat) => seat === player);
  let wait = pace;
  return ({ getState, play }) => {
    // Its pause starts with its turn, or its move would be shown together with the one before.
    if (takesTurns && !mayChoose(getState())) {
      wait = pace;
      return;
    }
    for (let count = 0; wait === 0 && count < MOST_ACTIONS_A_TICK; count++) {
      const state = getState();
      const legal = engine.legalActions(state, player) as readonly Action[];
      if (legal.length === 0 || !mayChoose(state)) return;
      const action = choose(engine.view(state, player) as View, legal, random, player);
      if (isPromise(action)) fail('invalid-argument', 'pilot.bot', 'it must answer at once, not with a promise');
      // Time is the clock's to give, so a bot that asks for ticks is left alone for that long.
      wait = ticksIn(action) || pace;
      if (ticksIn(action) === 0) play(action);
    }
    wait = Math.max(0, wait - 1);
  };
}
