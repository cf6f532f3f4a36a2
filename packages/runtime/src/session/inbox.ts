// Where messages come in. One is checked whole before any of it is used, so a refused one leaves no trace in the game.
import { describe, messageOf, ticksIn } from '@stepcade/core/internal';
import type { Checksums } from './checksums';
import {
  FURTHEST_LEAD,
  fitsInTick,
  type History,
  LONGEST_BACKLOG,
  type Message,
  parseMessage,
  type Report,
  setupDifference,
} from './message';
import type { Input, Rollback } from './rollback';
import type { Seating } from './seating';
import type { Terms } from './terms';
import type { Receipt, SessionFault } from './types';

/** The most requests of spectators that wait for an answer. One that is dropped is made again. */
const MOST_REQUESTS = 16;

/** The latest that another seat has said: the ticks that it has played, and how many of our inputs it has. */
interface Progress {
  readonly tick: number;
  readonly ack: number;
  /** Whether it gets no frames, and so sets no pace. */
  readonly isFollowing: boolean;
}

type Refusal = Extract<Receipt, { ok: false }>;

const refusal = (reason: Refusal['reason'], message: string): Refusal => ({ ok: false, reason, message });

export type Inbox = ReturnType<typeof createInbox>;

export function createInbox(terms: Terms, rollback: Rollback, checksums: Checksums, seating: Seating) {
  const { engine, seats, player, others } = terms;
  const progress = new Map<string, Progress>();
  const mismatches = new Map<string, SessionFault>();
  /** The ticks that spectators have asked for inputs from. */
  const requests = new Set<number>();
  let hasGap = false;
  let heard = 0;

  const ackIn = ({ acks }: Report) => (player === undefined ? 0 : acks[seats.indexOf(player)]);

  function checkSetup({ seat, setup }: Exclude<Message, { type: 'request' }>): Refusal | null {
    const difference = setupDifference(setup, terms.setup);
    if (!difference) return null;
    const message = `Seat ${describe(seat)} ${difference}`;
    // A seat that has agreed already is playing our game, and this is a stray from another.
    const isNews = !progress.has(seat) && mismatches.get(seat)?.message !== message;
    if (isNews) mismatches.set(seat, { reason: 'wrong-setup', player: seat, tick: 0, message });
    return refusal('wrong-setup', message);
  }

  function checkTicks(report: Report): Refusal | null {
    const { tick, start, inputs, acks, checksum } = report;
    if (acks.length !== seats.length) return refusal('malformed', `Expected acks for ${seats.length} seats`);
    if (checksum.tick > tick) return refusal('malformed', 'The checksum is of a tick that its sender has not played');
    if (player === undefined || seating.isCatchingUp()) return null;
    const sent = rollback.known(player);
    const isAhead = Math.max(tick, start + inputs.length) > sent + FURTHEST_LEAD;
    const knowsTooMuch = Math.max(ackIn(report), checksum.tick) > sent;
    if (!isAhead && !knowsTooMuch) return null;
    seating.suspect();
    return refusal('too-far-ahead', 'The message is from a tick that cannot have come');
  }

  function checkInputs(seat: string, inputs: readonly Input[]): Refusal | null {
    if (!inputs.every(fitsInTick)) return refusal('malformed', 'The actions of one tick are past the limit');
    const isForeign = (action: unknown) => ticksIn(action) > 0 || engine.isPlayerAction?.(action, seat) === false;
    if (!inputs.some((input) => input.some(isForeign))) return null;
    return refusal('wrong-seat', `Seat ${describe(seat)} sent an action that is not its own`);
  }

  /** Takes those of a seat's inputs that are new. */
  function takeInputs(seat: string, { start, inputs: given }: Report | History): Refusal | null {
    const known = rollback.known(seat);
    const room = Math.max(0, rollback.tick() + LONGEST_BACKLOG - known);
    const unseen = start > known ? [] : given.slice(known - start, known - start + room);
    const inputs = unseen.map((input) => input.map((action) => engine.parseAction(action)));
    const fault = checkInputs(seat, inputs);
    if (fault) return fault;
    for (const input of inputs) rollback.add(seat, input);
    if (start > known) hasGap = true;
    return null;
  }

  function takeReport(report: Report): Receipt {
    const { seat, tick, checksum, isFollowing = false } = report;
    if (!seating.admits(report)) return refusal('wrong-seat', `Seat ${describe(seat)} has a later session`);
    const fault = checkTicks(report) ?? takeInputs(seat, report);
    if (fault) return fault;
    const before = progress.get(seat) ?? { tick: 0, ack: 0 };
    progress.set(seat, { tick: Math.max(before.tick, tick), ack: Math.max(before.ack, ackIn(report)), isFollowing });
    mismatches.delete(seat);
    checksums.hear(seat, checksum);
    return { ok: true };
  }

  function takeHistory(history: History): Receipt {
    if (history.acks.length !== seats.length) return refusal('malformed', `Expected acks for ${seats.length} seats`);
    return (seating.hearHistory(history) && takeInputs(history.of, history)) || { ok: true };
  }

  function takeRequest(start: number): Receipt {
    const canAnswer = player !== undefined && start < rollback.known(player);
    if (canAnswer && requests.size < MOST_REQUESTS) requests.add(start);
    return { ok: true };
  }

  function take(text: unknown, from: unknown): Receipt {
    const message = parseMessage(text);
    if (message.type === 'request') return takeRequest(message.start);
    if (message.seat !== from || !others.includes(from)) {
      const sender = typeof from === 'number' ? `the number ${from}: seats are text` : describe(from);
      return refusal('wrong-seat', `A message for seat ${describe(message.seat)} is not taken from ${sender}`);
    }
    const fault = checkSetup(message);
    if (fault) return fault;
    if (message.type !== 'history' && !message.isFollowing) heard++;
    if (message.type === 'report') return takeReport(message);
    if (message.type === 'history') return takeHistory(message);
    seating.hearClaim(message);
    return { ok: true };
  }

  return {
    /** By seat, for those that have been heard from. */
    progress: progress as ReadonlyMap<string, Progress>,
    fault: (): SessionFault | null => [...mismatches.values()][0] ?? null,
    receive(text: unknown, from: unknown): Receipt {
      try {
        return take(text, from);
      } catch (error) {
        return refusal('malformed', messageOf(error));
      }
    },
    /** How many messages have come from players that get frames. */
    heard: () => heard,
    /** The oldest request that is not yet answered. */
    nextRequest(): number | undefined {
      const [start] = requests;
      requests.delete(start);
      return start;
    },
    /** Whether inputs have come that skip some, since this was last asked. */
    foundGap(): boolean {
      const found = hasGap;
      hasGap = false;
      return found;
    },
  };
}
