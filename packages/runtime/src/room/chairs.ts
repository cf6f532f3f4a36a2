// Where each seat of a room stands in the game. All but the clock follows from the actions alone, so a room that is
// resumed knows which moment a client's message was meant for.
import { isSameJson, type Played, type Referee, type Seat, ticksIn } from '@stepcade/core/internal';
import type { Act } from './messages';

/** A seat may take this many actions at once, and so many more a second, unless its turn ends in between. */
const BURST = 600;
const ACTIONS_A_SECOND = 120;

export interface Chair {
  readonly seat: Seat;
  isToMove: boolean;
  /** How many of its turns have ended. */
  turn: number;
  /** How many actions it has taken. In real time, where clients do not wait for answers, how many it has sent. */
  count: number;
  latest: unknown;
  /** The room's time at which its present choice began. */
  since: number;
  allowance: number;
}

export const chairAt = (seat: Seat): Chair => ({
  seat,
  isToMove: false,
  turn: 0,
  count: 0,
  latest: undefined,
  since: 0,
  allowance: BURST,
});

/** Notes who is to move now. */
export function passTurns(chairs: readonly Chair[], movers: readonly Seat[], time: number): void {
  for (const chair of chairs) {
    const isToMove = movers.includes(chair.seat);
    if (isToMove === chair.isToMove) continue;
    chair.isToMove = isToMove;
    chair.since = time;
    chair.allowance = BURST;
    if (!isToMove) chair.turn++;
  }
}

/** Notes an action of a turn-based game. One that is followed from a replay does not say whose it was. */
export function countAction(referee: Referee, chairs: readonly Chair[], played: Played, time: number): void {
  const { action, before, seat, isHosts } = played;
  if (isHosts) return;
  const isAuthor = (chair: Chair) =>
    seat === undefined ? referee.may(chair.seat, action, before) : chair.seat === seat;
  const chair = chairs.find(isAuthor);
  if (!chair) return;
  chair.count++;
  chair.latest = action;
  chair.since = time;
}

export function refill(chair: Chair, ms: number): void {
  chair.allowance = Math.min(BURST, chair.allowance + (ms * ACTIONS_A_SECOND) / 1000);
}

export interface Refusal {
  readonly reason: string;
  readonly message: string;
}

const TOO_LATE = { reason: 'too-late', message: 'The action was meant for an earlier turn' };
const REPEATED = { reason: 'repeated', message: 'The action has been played already' };
const TOO_FAST = { reason: 'too-fast', message: 'The seat is sending too many actions' };
const NOT_YOURS = { reason: 'not-your-turn', message: "The action is not this seat's to take now" };

/** Plays what a client has sent, or says why not. It throws for a malformed action. */
export function playAct(referee: Referee, chair: Chair, act: Act): Refusal | null {
  const { engine } = referee;
  const action = engine.parseAction(act.action);
  if (engine.realTime) {
    if (act.count < chair.count) return REPEATED;
    chair.count = Math.min(act.count, chair.count + BURST) + 1;
    if (ticksIn(action) > 0) return NOT_YOURS;
  } else if (act.count === chair.count - 1 && isSameJson(action, chair.latest)) {
    return REPEATED;
  } else if (act.count !== chair.count || act.turn !== chair.turn) {
    return TOO_LATE;
  }
  if (chair.allowance < 1) return TOO_FAST;
  if (!referee.may(chair.seat, action)) return NOT_YOURS;
  chair.allowance--;
  const step = referee.take(chair.seat, action);
  if (step.ok) return null;
  chair.allowance++;
  return { reason: step.reason, message: `The rules forbid the action (${step.reason})` };
}

/** What a seat may choose from. An engine need not say whose turn it is here, and time is the room's to give. */
export function legalFor(referee: Referee, { seat, isToMove }: Chair): readonly unknown[] {
  const { engine, state } = referee;
  if (referee.isOver()) return [];
  const listed = engine.legalActions(state, seat);
  const legal = engine.realTime ? listed.filter((action) => ticksIn(action) === 0) : listed;
  return isToMove ? legal : legal.filter((action) => referee.may(seat, engine.parseAction(action)));
}
