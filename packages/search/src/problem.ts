// One decision as a search sees it, whether the game has turns or ticks, and one player or several.
import type { AnyEngine, Random } from '@stepcade/core';
import { describe, isDraw, seatsToMove, winnersOf } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import type { SearchOptions } from './bot';
import { isTick, type Pacing, pacingOf, TICK } from './pacing';

/** What a state is worth to a seat. `outcome` is 1 for a win, -1 for a loss and otherwise 0. */
export interface Verdict {
  readonly outcome: number;
  readonly worth: number;
}

/** Who chooses in a state, and from what. */
export interface Turn {
  /** An index into `choosers`, so 0 is the bot. */
  readonly chooser: number;
  readonly actions: readonly unknown[];
}

export interface Problem extends Omit<Pacing, 'movesAmong'> {
  readonly engine: AnyEngine;
  /** What the bot may choose from now. */
  readonly moves: readonly unknown[];
  /** The seats whose moves are searched: the bot's, and the others if they take turns with it. */
  readonly choosers: readonly (string | undefined)[];
  /** A state that fits the view, with what is hidden drawn afresh. */
  imagine(): unknown;
  /** Null if nobody can choose. */
  turnIn(state: unknown): Turn | null;
  /** For each of the choosers. */
  judge(state: unknown): Verdict[];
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
  const seats = [seat, ...rivals];
  // Where all can act while time runs, nobody waits for a turn, and the other seats are taken to pass.
  const takesTurns = rivals.length > 0 && (!engine.realTime || seats.some((each) => isWaiting(engine, sample, each)));
  const choosers = takesTurns ? seats : [seat];
  const { movesAmong, ...pacing } = pacingOf(engine, legal, {
    isMatch: rivals.length > 0,
    takesTurns,
    pace: options.pace,
  });

  function turnIn(state: unknown): Turn | null {
    const movers: readonly (string | undefined)[] = takesTurns ? seatsToMove(engine, state) : choosers;
    // Of seats that choose at once, the bot goes last, so that it is never credited with two moves for their one.
    for (let chooser = choosers.length - 1; chooser >= 0; chooser--) {
      if (!movers.includes(choosers[chooser])) continue;
      const actions = movesAmong(engine.legalActions(state, choosers[chooser]));
      if (actions.length > 0) return { chooser, actions };
    }
    return takesTurns && engine.realTime && !engine.status(state).over ? { chooser: 0, actions: [TICK] } : null;
  }

  function judge(state: unknown): Verdict[] {
    const outcomes = outcomesIn(state);
    if (!options.evaluate) {
      const scores = seats.map((each) => engine.status(state, each).score);
      return choosers.map((_, at) => ({ outcome: outcomes?.[at] ?? 0, worth: leadOf(scores, at) }));
    }
    const worth = options.evaluate(state, seat);
    if (typeof worth !== 'number' || Number.isNaN(worth)) {
      fail('invalid-argument', 'evaluate', `expected it to return a number, got ${describe(worth)}`);
    }
    // It speaks only for the bot, so the others are taken to want the opposite.
    return choosers.map((_, at) => verdictOf(outcomes?.[at] ?? 0, at === 0 ? worth : -worth));
  }

  /** By seat. Null unless somebody has won or lost. */
  function outcomesIn(state: unknown): number[] | null {
    if (rivals.length === 0) {
      // The end of an arcade game is the loss of all that was still to be scored, which no search sees far enough to count.
      return engine.realTime && !options.evaluate && engine.status(state, seat).over ? [-1] : null;
    }
    const winners: readonly (string | undefined)[] = winnersOf(engine, state);
    return isDraw(winners, seats) ? null : seats.map((each) => (winners.includes(each) ? 1 : -1));
  }

  const moves = movesAmong(legal);
  return { ...pacing, engine, moves: moves.length > 0 ? moves : legal, choosers, imagine, turnIn, judge };
}

/** The seat that these actions are for, where the host has not said. */
function ownerOf(engine: AnyEngine, state: unknown, legal: readonly unknown[]): string | undefined {
  const owns = (seat: string) => legal.every((action) => engine.isPlayerAction?.(action, seat) !== false);
  const movers = seatsToMove(engine, state);
  return movers.find(owns) ?? movers[0];
}

function isWaiting(engine: AnyEngine, state: unknown, seat: string | undefined): boolean {
  const isToMove = seatsToMove(engine, state).some((mover) => mover === seat);
  return !isToMove || engine.legalActions(state, seat).every(isTick);
}

/** A seat's score less half the mean of its rivals', so that it would rather all scored than none. */
function leadOf(scores: readonly number[], at: number): number {
  if (scores.length === 1) return scores[at];
  const others = scores.reduce((sum, score) => sum + score, -scores[at]);
  return scores[at] - others / (scores.length - 1) / 2;
}

const verdictOf = (outcome: number, worth: number): Verdict =>
  Number.isFinite(worth) ? { outcome, worth } : { outcome: outcome || Math.sign(worth), worth: 0 };
