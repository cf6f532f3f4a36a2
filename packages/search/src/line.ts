// A line of play in a beam. It is played in several imagined states at once, with the same moves in each, so that it
// cannot lean on what only one of them holds.
import type { Random } from '@stepcade/core';
import type { Problem, Verdict } from './problem';

/** Ends the replies of a seat that could keep the turn for ever. */
const MOST_REPLIES = 16;

/** Its verdict is the mean over its states. */
export interface Line extends Verdict {
  readonly first: unknown;
  readonly states: readonly unknown[];
  /** The sums of its verdicts after each move, which are greater for a line that gains sooner. */
  readonly sooner: Verdict;
  /** How many moves it has made. A line that has ended falls behind. */
  readonly length: number;
}

const NOTHING: Verdict = { outcome: 0, worth: 0 };

const byVerdict = (a: Verdict, b: Verdict) => b.outcome - a.outcome || b.worth - a.worth;

/** The best first. Of lines that are worth the same, that is the one that gains sooner, or else goes on. */
export const byPromise = (a: Line, b: Line): number =>
  byVerdict(a, b) || byVerdict(a.sooner, b.sooner) || b.length - a.length;

export function startingLine(problem: Problem, samples: number): Line {
  const states = Array.from({ length: samples }, () => problem.imagine());
  return { ...NOTHING, first: undefined, states, sooner: NOTHING, length: 0 };
}

/** The bot's actions in the first of a line's states where it has any. */
export function movesAfter(problem: Problem, { states }: Line): readonly unknown[] {
  for (const state of states) {
    const turn = problem.turnIn(state);
    if (turn?.chooser === 0) return turn.actions;
  }
  return [];
}

/** A line with each of the moves added, or the line itself if none can be. A state that rejects a move sits it out. */
export function extended(problem: Problem, line: Line, moves: readonly unknown[], random: Random): Line[] {
  const lines: Line[] = [];
  for (const move of moves) {
    const played = line.states.map((state) => problem.play(state, move));
    if (played.every((state) => state === undefined)) continue;
    const states = played.map((state, at) => (state ? afterReplies(problem, state, random) : line.states[at]));
    lines.push(judged(problem, { ...line, first: line.first ?? move, states, length: line.length + 1 }));
  }
  return lines.length > 0 ? lines : [judged(problem, line)];
}

function judged(problem: Problem, { first, states, sooner, length }: Line): Line {
  const sum = states.map((state) => problem.judge(state)[0]).reduce(added);
  const mean = { outcome: sum.outcome / states.length, worth: sum.worth / states.length };
  return { outcome: mean.outcome, worth: mean.worth, first, states, sooner: added(sooner, mean), length };
}

const added = (a: Verdict, b: Verdict): Verdict => ({ outcome: a.outcome + b.outcome, worth: a.worth + b.worth });

/** Lets the other seats move until it is the bot's turn. Each takes what is worst for the bot at once. */
function afterReplies(problem: Problem, start: unknown, random: Random): unknown {
  let state = start;
  for (let count = 0; problem.choosers.length > 1 && count < MOST_REPLIES; count++) {
    const turn = problem.turnIn(state);
    if (!turn || turn.chooser === 0) break;
    const reached = random.shuffle(turn.actions).flatMap((action) => problem.play(state, action) ?? []);
    const replies = reached.map((next) => ({ state: next, verdict: problem.judge(next)[0] }));
    state = replies.reduce((worst, reply) => (byVerdict(reply.verdict, worst.verdict) > 0 ? reply : worst)).state;
  }
  return state;
}
