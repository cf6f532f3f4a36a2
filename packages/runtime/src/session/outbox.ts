// What a peer has to say, and when.
import type { Checksums } from './checksums';
import type { Inbox } from './inbox';
import { LONGEST_MESSAGE, type Message, MOST_TICKS, PROTOCOL } from './message';
import type { Input, Rollback } from './rollback';
import type { Seating } from './seating';
import type { Terms } from './terms';

/** Ticks between messages that only repeat, ask or answer. */
export const RETRY = 6;

/** The same once the game has stopped. A peer may still lack its last inputs, and nothing says when none does. */
const RETRY_WHEN_STOPPED = 30;

/** What happened in a frame. */
export interface Activity {
  /** The ticks of the clock, whether or not they were played. */
  readonly due: number;
  readonly hasAdvanced: boolean;
  readonly hasStopped: boolean;
  /** Whether it was no frame, but a message that came in place of one. */
  readonly isFollowing: boolean;
}

/** Is called after each frame, and returns the messages to send. */
export type Outbox = (activity: Activity) => Message[];

interface Sources {
  readonly terms: Terms;
  readonly rollback: Rollback;
  readonly inbox: Inbox;
  readonly checksums: Checksums;
  readonly seating: Seating;
}

/** A player says who has which seat, and either asks for the match so far or reports on it. */
export function playerOutbox(sources: Sources, seat: string): Outbox {
  const { terms, rollback, seating } = sources;
  const asking = spectatorOutbox(sources);
  const reporting = reportsOutbox(sources, seat);
  const header = { protocol: PROTOCOL, setup: terms.setup, seat } as const;
  let sinceClaims = Infinity;

  function claims({ isFollowing }: Activity): Message[] {
    const claim = seating.claim();
    const messages: Message[] = [];
    if (claim) messages.push({ ...header, type: 'claim', ...claim, start: rollback.known(seat), ...mark(isFollowing) });
    for (const [of, tenancy] of seating.tenancies) {
      const { owed: start, isContested, lives } = tenancy;
      if (start === null || seating.isOusted()) continue;
      const tenants = { life: lives[lives.length - 1], earlier: lives.slice(0, -1), isContested };
      const inputs = page(rollback.inputsOf(of), start);
      messages.push({
        ...header,
        type: 'history',
        of,
        ...tenants,
        start,
        inputs,
        acks: terms.seats.map(rollback.known),
      });
      tenancy.owed = null;
      tenancy.isContested = false;
    }
    return messages;
  }

  return (activity) => {
    const messages = seating.isOusted() ? [] : (seating.isCatchingUp() ? asking : reporting)(activity);
    sinceClaims += activity.due;
    if (sinceClaims < RETRY) return messages;
    sinceClaims = 0;
    return [...messages, ...claims(activity)];
  };
}

const mark = (isFollowing: boolean) => (isFollowing ? { isFollowing } : {});

/** Reports each tick that is played, and answers those who ask for earlier ones. */
function reportsOutbox({ terms, rollback, inbox, checksums, seating }: Sources, seat: string): Outbox {
  let sinceReport = Infinity;
  let sinceAnswer = Infinity;
  let hadStopped = false;

  const firstUnacknowledged = () =>
    Math.min(rollback.known(seat), ...terms.others.map((other) => inbox.progress.get(other)?.ack ?? 0));

  return ({ due, hasAdvanced, hasStopped, isFollowing }) => {
    const reportFrom = (start: number): Message => ({
      protocol: PROTOCOL,
      type: 'report',
      setup: terms.setup,
      seat,
      tick: rollback.tick(),
      start,
      inputs: page(rollback.inputsOf(seat), start),
      acks: terms.seats.map(rollback.known),
      checksum: checksums.toSend(),
      ...seating.badge(),
      ...mark(isFollowing),
    });
    const messages: Message[] = [];
    sinceReport += due;
    sinceAnswer += due;
    if (hasAdvanced || hasStopped !== hadStopped || sinceReport >= (hasStopped ? RETRY_WHEN_STOPPED : RETRY)) {
      messages.push(reportFrom(firstUnacknowledged()));
      sinceReport = 0;
    }
    hadStopped = hasStopped;
    const requested = sinceAnswer >= RETRY ? inbox.nextRequest() : undefined;
    if (requested !== undefined) {
      messages.push(reportFrom(requested));
      sinceAnswer = 0;
    }
    return messages;
  };
}

/** A spectator says nothing while inputs flow, and asks for those that it lacks when they do not. */
export function spectatorOutbox({ terms, rollback, inbox }: Sources): Outbox {
  let sinceRequest = Infinity;
  let sinceAdvance = Infinity;
  return ({ due, hasAdvanced, hasStopped }) => {
    sinceRequest += due;
    sinceAdvance = hasAdvanced ? 0 : sinceAdvance + due;
    if (hasStopped || sinceRequest < RETRY) return [];
    if (!inbox.foundGap() && sinceAdvance < RETRY) return [];
    sinceRequest = 0;
    return [{ protocol: PROTOCOL, type: 'request', start: Math.min(...terms.seats.map(rollback.known)) }];
  };
}

/** As many inputs from `start` on as fit in a message, with room to spare for its other fields. */
function page(inputs: readonly Input[], start: number): unknown[][] {
  const taken: unknown[][] = [];
  let length = 0;
  for (const input of inputs.slice(start, start + MOST_TICKS)) {
    length += JSON.stringify(input).length + 1;
    if (length > LONGEST_MESSAGE / 2) break;
    taken.push([...input]);
  }
  return taken;
}
