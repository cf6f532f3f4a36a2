// Whose action is whose. `step` is not told who acts, so this is the one check between a seat and the game.
import type { AnyEngine } from '../contract';
import { seatsToMove } from '../seats';
import { ticksIn } from '../ticks';
import { isContainer, isSameJson, typeOf } from '../values';

/** A seat's name. A solo game's one seat may have none, and in a game of several, none stands for any player. */
export type Seat = string | undefined;

export interface Table {
  readonly engine: AnyEngine;
  readonly seats: readonly Seat[];
  /** Whether a host acts in this game, by a schedule. */
  readonly hasHost: boolean;
}

/** Whether a seat may take a checked action on a state. The rules may still forbid it. */
export function mayTake(table: Table, state: unknown, seat: Seat, action: unknown): boolean {
  const { engine, seats } = table;
  const isShared = seats.length > 1;
  // Among several seats time is the clock's to give, and a replay does not say who acted.
  if (isShared && engine.realTime && ticksIn(action) > 0) return seat === undefined;
  if (engine.isPlayerAction?.(action, seat) === false) return false;
  if (!isShared) return !isHosts(table, state, [seat], action);
  return seat === undefined ? !isHosts(table, state, seats, action) : isSeats(table, state, seat, action);
}

/** An engine that does not tell the host's actions from the players' leaves it to the types that it lists for them. */
function isHosts({ engine, hasHost }: Table, state: unknown, seats: readonly Seat[], action: unknown): boolean {
  if (!hasHost || engine.isPlayerAction || engine.status(state).over) return false;
  const listsType = (seat: Seat) => engine.legalActions(state, seat).some((legal) => typeOf(legal) === typeOf(action));
  return !seats.some(listsType);
}

function isSeats(table: Table, state: unknown, seat: string, action: unknown): boolean {
  const { engine, seats } = table;
  const movers: readonly Seat[] = seatsToMove(engine, state);
  const isMover = movers.includes(seat);
  const rivals = seats.filter((other) => other !== seat && engine.isPlayerAction?.(action, other) !== false);
  if (isMover && rivals.length === 0) return true;

  const lists = (player: Seat) => isListed(engine, engine.legalActions(state, player), action);
  // The rules take an action that names nobody for the mover's, so out of turn it must be listed for this seat alone.
  if (lists(seat)) return isMover || !rivals.some((other) => movers.includes(other) && lists(other));

  // A list need not hold every amount or text. Such an action is the mover's, unless anything points to another seat.
  const couldBeTheirs = (other: Seat) => movers.includes(other) || lists(other) || mentions(action, other);
  return isMover && !rivals.some(couldBeTheirs) && !isHosts(table, state, [seat], action);
}

function isListed(engine: AnyEngine, legal: readonly unknown[], action: unknown): boolean {
  if (legal.some((listed) => isSameJson(listed, action))) return true;
  // A checked action has its defaults filled in, and a listed one need not.
  return legal.some((listed) => typeOf(listed) === typeOf(action) && isSameJson(engine.parseAction(listed), action));
}

function mentions(value: unknown, seat: Seat): boolean {
  if (!isContainer(value)) return value === seat;
  return Object.values(value).some((inner) => mentions(inner, seat));
}
