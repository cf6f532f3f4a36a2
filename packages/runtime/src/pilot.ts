import type { Bot, Seed } from '@stepcade/core';
import { botStream, ticksIn } from '@stepcade/core/internal';

/** A bot that only ever acts must not hold up the frame. */
const MOST_ACTIONS_A_TICK = 16;

/** Plays a bot in real time. The function that it returns is called before each tick. */
export function createPilot<View, Action>(
  { bot, pace = 0 }: { readonly bot: Bot<View, Action>; readonly pace?: number },
  seed: Seed,
  look: () => { view: View; legal: readonly Action[] },
  act: (action: Action) => void,
): () => void {
  const choose = bot();
  const random = botStream(seed);
  let wait = pace;
  return () => {
    for (let count = 0; wait === 0 && count < MOST_ACTIONS_A_TICK; count++) {
      const { view, legal } = look();
      if (legal.length === 0) return;
      const action = choose(view, legal, random);
      // Time is the clock's to give, so a bot that asks for ticks is left alone for that long.
      wait = ticksIn(action) || pace;
      if (ticksIn(action) === 0) act(action);
    }
    wait = Math.max(0, wait - 1);
  };
}
