// One decision as a search sees it, whether the game has turns or ticks, and one player or several.
import type { AnyEngine, Random } from '@stepcade/core';
import { describe, seatsToMove, winnersOf } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import type { SearchOptions } from './options';
import { type Pacing, pacingOf } from './pacing';

/** What a state is worth to the bot. `outcome` is 1 for a win, -1 for a loss and otherwise 0. */
export interface Verdict {
  readonly outcome: number;
  readonly worth: number;
}

/** Who chooses in a state, and from what. */
export interface Turn {
  readonly isOwn: boolean;
  readonly actions: readonly unknown[];
}

export interface Problem extends Pacing {
  /** Whether seats take turns, so that the bot must reckon with their replies. */
  readonly hasReplies: boolean;
  /** A state that fits the view, with what is hidden drawn afresh. */
  imagine(): unknown;
  /** Null if nobody can choose. */
  turnIn(state: unknown): Turn | null;
  judge(state: unknown): Verdict;
}

export interface Question {
  readonly view: unknown;
  readonly legal: readonly unknown[];
  readonly random: Random;
  readonly seat: string | undefined;
}

export function problemOf(engine: AnyEngine, options: SearchOptions<unknown>, question: Question): Problem {
  const { view, legal, random } = question;
  const viewer = question.seat ?? engine.schedule?.player;
  const imagine = () => engine.imagine?.(view, random, viewer);
  const sample = imagine();
  const seat = viewer ?? ownerOf(engine, sample, legal);
  const rivals = engine.seats?.(sample).filter((other) => other !== seat) ?? [];
  const hasTicks = engine.realTime === true;
  // In real time nobody waits for a turn, and the other seats are taken to pass.
  const hasReplies = rivals.length > 0 && !hasTicks;
  const { evaluate = (state) => leadOf(engine, state, seat, rivals) } = options;

  function turnIn(state: unknown): Turn | null {
    const movers = hasReplies ? seatsToMove(engine, state) : [seat];
    if (movers.length === 0) return null;
    // Of seats that choose at once, the bot goes last, so that it is never credited with two moves for their one.
    const mover = movers.find((other) => other !== seat) ?? seat;
    const actions = engine.legalActions(state, mover);
    return actions.length > 0 ? { isOwn: mover === seat, actions } : null;
  }

  function outcomeIn(state: unknown): number {
    if (rivals.length > 0) return outcomeOf(winnersOf(engine, state), seat, rivals);
    // The end of an arcade game is the loss of all that was still to be scored, which no search sees far enough to count.
    return hasTicks && !options.evaluate && engine.status(state, seat).over ? -1 : 0;
  }

  function judge(state: unknown): Verdict {
    const worth = evaluate(state, seat);
    if (typeof worth !== 'number' || Number.isNaN(worth)) {
      fail('invalid-argument', 'evaluate', `expected it to return a number, got ${describe(worth)}`);
    }
    const outcome = outcomeIn(state);
    return Number.isFinite(worth) ? { outcome, worth } : { outcome: outcome || Math.sign(worth), worth: 0 };
  }

  const pacing = pacingOf(engine, sample, legal, { hasTicks, isMatch: rivals.length > 0, pace: options.pace });
  return { ...pacing, hasReplies, imagine, turnIn, judge };
}

/** A state that a move has led to. */
export interface Reached {
  readonly state: unknown;
  readonly verdict: Verdict;
}

/** Undefined if the action is no move in this state. */
export function reach(problem: Problem, from: unknown, action: unknown): Reached | undefined {
  const state = problem.play(from, action);
  return state === undefined ? undefined : { state, verdict: problem.judge(state) };
}

/** The seat that these actions are for, where the host has not said. */
function ownerOf(engine: AnyEngine, state: unknown, legal: readonly unknown[]): string | undefined {
  const owns = (seat: string) => legal.every((action) => engine.isPlayerAction?.(action, seat) !== false);
  const movers = seatsToMove(engine, state);
  return movers.find(owns) ?? movers[0];
}

function leadOf(engine: AnyEngine, state: unknown, seat: string | undefined, rivals: readonly string[]): number {
  const scoreOf = (player?: string) => engine.status(state, player).score;
  return scoreOf(seat) - (rivals.length > 0 ? Math.max(...rivals.map(scoreOf)) : 0);
}

/** No winner, or all, is a draw. */
function outcomeOf(winners: readonly string[], seat: string | undefined, rivals: readonly string[]): number {
  if (winners.length === 0 || winners.length > rivals.length) return 0;
  return winners.some((winner) => winner === seat) ? 1 : -1;
}
