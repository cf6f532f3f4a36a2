// The ticks that are not yet certain. A seat whose input has not come is predicted to do nothing, and the ticks are
// played again if it did something. States are immutable, so going back to one costs nothing.
import type { Match } from './match';
import { type Input, NOTHING, type Outcome, playTick } from './play-tick';

interface Frame extends Outcome {
  /** Every event that some playing of this tick has given. */
  readonly told: readonly unknown[];
}

export type Rollback = ReturnType<typeof createRollback>;

/** `tell` gets the events of each tick as it is played, less those that it had for that tick before. */
export function createRollback(match: Match, tell: (events: readonly unknown[]) => void) {
  /** The ticks for which every input has been played, and the state after them. */
  let confirmed = 0;
  let confirmedState = match.start;
  /** These start at the first tick that is not confirmed. */
  const frames: Frame[] = [];
  const inputs = new Map(match.seats.map((seat): [string, Input[]] => [seat, []]));
  let firstMispredicted = Infinity;

  const inputsOf = (seat: string) => inputs.get(seat) ?? [];
  const stateBefore = (at: number) => (at === 0 ? confirmedState : frames[at - 1].state);
  const outcomeOf = (at: number, state: unknown) => playTick(match, state, (seat) => inputsOf(seat)[at] ?? NOTHING);
  const isOver = () => match.engine.status(confirmedState).over;

  function play(at: number): void {
    const outcome = outcomeOf(at, stateBefore(at));
    const told = frames[at]?.told ?? [];
    const events = outcome.played.flatMap((each) => each.events);
    const news = without(events, told);
    frames[at] = { state: outcome.state, played: outcome.played, told: [...told, ...news] };
    tell(news);
  }

  return {
    /** The state to show, predictions included. */
    state: () => stateBefore(frames.length),
    /** The ticks played, predicted ones included. */
    tick: () => confirmed + frames.length,
    /** Whether the game has ended for certain. */
    isOver,
    /** How many ticks of a seat's inputs have come. */
    known: (seat: string) => confirmed + inputsOf(seat).length,
    /** Takes a seat's input for the first tick that lacks one. */
    add(seat: string, input: Input): void {
      const queue = inputsOf(seat);
      if (input.length > 0) firstMispredicted = Math.min(firstMispredicted, queue.length);
      queue.push(input);
    },
    /** Rolls back to the first tick that was predicted wrongly, and plays on from there to the present. */
    correct(): void {
      for (let at = firstMispredicted; at < frames.length; at++) play(at);
      firstMispredicted = Infinity;
    },
    advance(): void {
      play(frames.length);
    },
    /** The state that is expected at a later tick. */
    foresee(tick: number): unknown {
      let state = stateBefore(frames.length);
      for (let at = frames.length; at < tick - confirmed; at++) state = outcomeOf(at, state).state;
      return state;
    },
    /** Confirms the oldest tick, if all its inputs have been played and the game was not over before it. */
    confirmNext(): Outcome | null {
      const isComplete = match.seats.every((seat) => inputsOf(seat).length > 0) && firstMispredicted > 0;
      const frame = isComplete && !isOver() ? frames.shift() : undefined;
      if (!frame) return null;
      for (const queue of inputs.values()) queue.shift();
      firstMispredicted--;
      confirmed++;
      confirmedState = frame.state;
      return frame;
    },
  };
}

/** The events that are left when each of `told` has taken away one that is equal to it. */
function without(events: readonly unknown[], told: readonly unknown[]): readonly unknown[] {
  if (told.length === 0) return events;
  const unmatched = told.map((event) => JSON.stringify(event));
  const news: unknown[] = [];
  for (const event of events) {
    const at = unmatched.indexOf(JSON.stringify(event));
    if (at < 0) news.push(event);
    else unmatched.splice(at, 1);
  }
  return news;
}
