// The ticks that are not yet certain. A seat whose input has not come is predicted to do nothing, and the ticks are
// played again if it did something. States are immutable, so going back to one costs nothing.
import { createReferee, type Played, type Position, type Referee } from '@stepcade/core/internal';
import type { Terms } from './terms';

/** One seat's checked actions for one tick. */
export type Input = readonly unknown[];

export const NOTHING: Input = [];

/** What came of a tick. */
export interface Outcome {
  readonly position: Position;
  readonly played: readonly Played[];
}

interface Frame extends Outcome {
  /** Every event that some playing of this tick has given. */
  readonly told: readonly unknown[];
}

export type Rollback = ReturnType<typeof createRollback>;

/** `tell` gets the events of each tick as it is played, less those that it had for that tick before. */
export function createRollback(terms: Terms, tell: (events: readonly unknown[]) => void) {
  const { engine, seed, config, seats, player } = terms;
  let played: Played[] = [];
  /** It keeps no log, and is put wherever a tick is to be tried. */
  const referee = createReferee(engine, { seed, config, onPlayed: (each) => played.push(each) });
  /** The ticks for which every input has been played, and the position after them. */
  let confirmed = 0;
  let confirmedPosition = terms.start;
  /** These start at the first tick that is not confirmed. */
  const frames: Frame[] = [];
  /** By seat and tick, for the whole game, since a peer that joins late may ask for any. */
  const inputs = new Map(terms.seats.map((seat): [string, Input[]] => [seat, []]));
  let firstMispredicted = Infinity;

  const inputsOf = (seat: string) => inputs.get(seat) ?? [];
  const positionBefore = (at: number) => (at === 0 ? confirmedPosition : frames[at - 1].position);
  const isOver = () => confirmedPosition.isEnded || engine.status(confirmedPosition.state).over;

  function refereeAt(position: Position): Referee {
    referee.goTo(position);
    played = [];
    return referee;
  }

  /** Plays each seat's input in seat order, and then lets the tick pass. What is forbidden by then is dropped. */
  function outcomeOf(at: number, before: Position): Outcome {
    refereeAt(before);
    for (const seat of seats) {
      for (const action of inputsOf(seat)[confirmed + at] ?? NOTHING) tryAction(referee, seat, action);
    }
    referee.tick(1);
    return { position: referee.position(), played };
  }

  function play(at: number): void {
    const outcome = outcomeOf(at, positionBefore(at));
    const told = frames[at]?.told ?? [];
    const events = outcome.played.flatMap((each) => engine.visibleEvents(each.events, player));
    const news = without(events, told);
    frames[at] = { ...outcome, told: [...told, ...news] };
    tell(news);
  }

  return {
    /** The state to show, predictions included. */
    state: () => positionBefore(frames.length).state,

    /** A referee to try actions with, until the next call of anything here. */
    refereeAt,
    /** The ticks played, predicted ones included. */
    tick: () => confirmed + frames.length,
    /** Whether the game has ended for certain. */
    isOver,
    /** How many ticks of a seat's inputs have come. */
    known: (seat: string) => inputsOf(seat).length,
    inputsOf: (seat: string): readonly Input[] => inputsOf(seat),
    /** Only before the first tick. */
    forget: (seat: string) => void inputs.set(seat, []),
    /** Takes a seat's input for the first tick that lacks one. */
    add(seat: string, input: Input): void {
      const queue = inputsOf(seat);
      if (input.length > 0) firstMispredicted = Math.min(firstMispredicted, queue.length - confirmed);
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
    /** The position that is expected at a later tick. */
    foresee(tick: number): Position {
      let position = positionBefore(frames.length);
      for (let at = frames.length; at < tick - confirmed; at++) position = outcomeOf(at, position).position;
      return position;
    },
    /** Confirms the oldest tick, if all its inputs have been played and the game was not over before it. */
    confirmNext(): Outcome | null {
      const isComplete = terms.seats.every((seat) => inputsOf(seat).length > confirmed) && firstMispredicted > 0;
      const frame = isComplete && !isOver() ? frames.shift() : undefined;
      if (!frame) return null;
      firstMispredicted--;
      confirmed++;
      confirmedPosition = frame.position;
      return frame;
    },
  };
}

/** Some actions are malformed only in their game, and make it throw. Every peer drops such a one alike. */
function tryAction(referee: Referee, seat: string, action: unknown): void {
  try {
    referee.act(seat, action);
  } catch {
    // It is dropped.
  }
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
