// Bots that play in real time, beside a person or in their place.
import type { Bot } from '@stepcade/core';
import { botSchema, isPromise, type Referee, type Seat, safeInteger, streamAt, ticksIn } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';

export const pilotFields = { bot: botSchema, pace: v.optional(safeInteger()) };

/** A bot that only ever acts must not hold up the frame. */
const MOST_ACTIONS_A_TICK = 16;

/** Lets a bot act, before each tick. `look` gives the game as its next action will meet it. */
export type Pilot = (look: () => Referee, play: (action: unknown) => void) => void;

export function createPilot(
  referee: Referee,
  { bot, pace = 0 }: { readonly bot: Bot<unknown, unknown>; readonly pace?: number },
  seat: Seat,
): Pilot {
  const { engine, seats } = referee;
  const isShared = seats.length > 1;
  const choose = bot();
  const random = streamAt(referee, seat);
  let wait = pace;

  return (look, play) => {
    const isToMove = () => look().toMove().includes(seat);
    // Its pause starts with its turn, or its move would be shown together with the one before.
    if (isShared && !engine.realTime && !isToMove()) {
      wait = pace;
      return;
    }
    for (let count = 0; wait === 0 && count < MOST_ACTIONS_A_TICK; count++) {
      const { state } = look();
      const legal = isToMove() ? engine.legalActions(state, seat) : [];
      if (legal.length === 0) return;
      const action = choose(engine.view(state, seat), legal, random, seat);
      if (isPromise(action)) fail('invalid-argument', 'pilot.bot', 'it must answer at once, not with a promise');
      // Time is the clock's to give, so a bot that asks for ticks is left alone for that long.
      const ticks = engine.realTime ? ticksIn(action) : 0;
      wait = ticks || pace;
      if (ticks === 0) play(action);
    }
    wait = Math.max(0, wait - 1);
  };
}
