// What counts as one move. In a game of turns it is an action. In real time a lone key or tick changes too little to
// judge, and a search over those would see nothing, or put every hard choice off for ever.
import type { AnyEngine } from '@stepcade/core';
import { mergedTick, ticksIn } from '@stepcade/core/internal';

const SOLO_PACE = 8;
const MATCH_PACE = 20;
export const TICK = { type: 'tick' };

export interface Pacing {
  /** Those of a seat's legal actions that begin a move. */
  movesAmong(legal: readonly unknown[]): readonly unknown[];
  /** The state after a move, or undefined if it is rejected. */
  play(state: unknown, move: unknown): unknown;
  /** The actions that the bot sends to make a move. */
  actionsFor(move: unknown): unknown[];
}

interface Timing {
  readonly isMatch: boolean;
  /** Whether seats wait for each other, as they may under a clock too. */
  readonly takesTurns: boolean;
  readonly pace: number | undefined;
}

export const isTick = (action: unknown): boolean => ticksIn(action) > 0;

/** `legal` are the bot's actions now. */
export function pacingOf(engine: AnyEngine, legal: readonly unknown[], timing: Timing): Pacing {
  const { isMatch, takesTurns, pace = isMatch ? MATCH_PACE : SOLO_PACE } = timing;
  function after(state: unknown, action: unknown): unknown {
    const step = engine.step(state, action);
    return step.ok ? step.state : undefined;
  }
  const alone = (move: unknown) => [move];
  if (!engine.realTime) return { movesAmong: (actions) => actions, play: after, actionsFor: alone };

  const wait = (pace > 1 && mergedTick(engine, { type: 'tick', n: pace - 1 }, TICK)) || { ...TICK };
  const waited = (state: unknown) => state && (after(state, wait) ?? state);

  if (takesTurns) {
    // Time passes only while nobody has anything else to do.
    const play: Pacing['play'] = (state, move) => (isTick(move) ? waited(state) : after(state, move));
    return { movesAmong: (actions) => actions.filter((action) => !isTick(action)), play, actionsFor: alone };
  }

  const isPlacement = (action: unknown) => engine.isPlacement?.(action) === true;
  if (legal.some(isPlacement)) {
    const play: Pacing['play'] = isMatch ? (state, move) => waited(after(state, move)) : after;
    return { movesAmong: (actions) => actions.filter(isPlacement), play, actionsFor: alone };
  }

  // In a match, and where ticks are not the player's, the host makes time pass.
  const sendsTicks = !isMatch && legal.some(isTick);
  return {
    movesAmong: (actions) => actions,
    play: (state, move) => waited(isTick(move) ? state : after(state, move)),
    actionsFor(move) {
      if (!sendsTicks) return [move];
      return isTick(move) ? [wait] : [move, wait];
    },
  };
}
