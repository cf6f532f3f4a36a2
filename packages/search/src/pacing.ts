// What counts as one move. In a game of turns it is an action. In real time a lone key or tick changes too little to
// judge, and a search over those would see nothing, or put every hard choice off for ever.
import type { AnyEngine } from '@stepcade/core';
import { mergedTick, ticksIn } from '@stepcade/core/internal';

const SOLO_PACE = 8;
const MATCH_PACE = 20;
const TICK = { type: 'tick' };

export interface Pacing {
  /** Those of the legal actions that begin a move. */
  readonly moves: readonly unknown[];
  /** The state after a move, or undefined if the action is rejected or begins none. */
  play(state: unknown, action: unknown): unknown;
  /** The actions that the bot sends to make a move. */
  actionsFor(move: unknown): unknown[];
}

interface Timing {
  readonly hasTicks: boolean;
  readonly isMatch: boolean;
  readonly pace: number | undefined;
}

const isTick = (action: unknown) => ticksIn(action) > 0;

export function pacingOf(engine: AnyEngine, sample: unknown, legal: readonly unknown[], timing: Timing): Pacing {
  const { hasTicks, isMatch, pace = isMatch ? MATCH_PACE : SOLO_PACE } = timing;
  function after(state: unknown, action: unknown, leastEvents = 0): unknown {
    const step = engine.step(state, action);
    return step.ok && step.events.length >= leastEvents ? step.state : undefined;
  }
  if (!hasTicks) return { moves: legal, play: after, actionsFor: (move) => [move] };

  const wait = (pace > 1 && mergedTick(engine, { type: 'tick', n: pace - 1 }, TICK)) || { ...TICK };
  const waited = (state: unknown) => state && (after(state, wait) ?? state);

  // A key has one event or none, and a placement several. Where most actions are placements, the keys add nothing.
  const placed = (state: unknown, action: unknown) => (isTick(action) ? undefined : after(state, action, 2));
  const placements = legal.filter((action) => placed(sample, action) !== undefined);
  if (2 * placements.length > legal.length) {
    const play: Pacing['play'] = isMatch ? (state, action) => waited(placed(state, action)) : placed;
    return { moves: placements, play, actionsFor: (move) => [move] };
  }

  // In a match, and where ticks are not the player's, the host makes time pass.
  const sendsTicks = !isMatch && legal.some(isTick);
  return {
    moves: legal,
    play: (state, action) => waited(isTick(action) ? state : after(state, action)),
    actionsFor(move) {
      if (!sendsTicks) return [move];
      return isTick(move) ? [wait] : [move, wait];
    },
  };
}
