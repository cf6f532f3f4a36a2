// A session's course from frame to frame: when it plays on, when it waits, and when it has stopped.
import type { Step } from '@stepcade/core';
import { createChecksums } from './checksums';
import { createInbox } from './inbox';
import { FURTHEST_LEAD, type Message } from './message';
import { playerOutbox, RETRY, spectatorOutbox } from './outbox';
import { createOwnInputs, rejected } from './own-inputs';
import { createPacer } from './pacer';
import { createRollback, type Outcome } from './rollback';
import { createSeating } from './seating';
import type { Terms } from './terms';

/** Actions are kept through a wait this short. After a longer one they would land on a player who has looked away. */
const LONGEST_HICCUP = 30;

/** A spectator lets this many ticks pile up, to play smoothly through jitter, and skips ahead past more. */
const SPECTATORS_BUFFER = 15;

/** A session that hears this many messages with no frame between them is in a hidden tab. */
const MISSED_FRAMES = 8;

interface Hooks {
  /** A tick has passed while the match could not be played. */
  whileWaiting(): void;
  /** A tick is about to be played, and this seat may act. */
  beforeTick(): void;
  onPredicted(events: readonly unknown[]): void;
  onConfirmed(outcome: Outcome): void;
}

export function createPeer(terms: Terms, timing: { inputDelay: number; maxPrediction: number }, hooks: Hooks) {
  const { player, others } = terms;
  const rollback = createRollback(terms, hooks.onPredicted);
  const checksums = createChecksums(terms);
  const seating = createSeating(terms, rollback);
  const inbox = createInbox(terms, rollback, checksums, seating);
  const pacer = createPacer();
  const own = player === undefined ? null : createOwnInputs(terms, rollback, player, timing.inputDelay);
  const sources = { terms, rollback, inbox, checksums, seating };
  const outbox = player === undefined ? spectatorOutbox(sources) : playerOutbox(sources, player);
  let waitingFor = others;
  let waited = others.length > 0 ? Infinity : 0;
  /** What `inbox.heard` was at the last frame, and when the others were last followed. */
  let heardAtFrame = 0;
  let heardAtFollowing = 0;

  const hasStopped = () => rollback.isOver() || checksums.fault() !== null || seating.isOusted();
  const isWatching = () => !own || seating.isCatchingUp();
  /** How many ticks have been played without a seat's inputs. Below 0, its inputs are ahead. */
  const predicted = (seat: string) => rollback.tick() - rollback.known(seat);
  const holdsUp = (seat: string) => !inbox.progress.has(seat) || predicted(seat) >= (own ? timing.maxPrediction : 0);

  function confirm(): void {
    for (let outcome = rollback.confirmNext(); outcome; outcome = rollback.confirmNext()) {
      checksums.confirm(outcome);
      hooks.onConfirmed(outcome);
    }
  }

  function isAhead(): boolean {
    for (const [seat, { tick, ack, isFollowing }] of inbox.progress) {
      pacer.observe(seat, predicted(seat), isFollowing ? predicted(seat) : tick - ack);
    }
    return pacer.skips();
  }

  function passTick(isPaced: boolean): void {
    waitingFor = others.filter(holdsUp);
    waited = waitingFor.length > 0 ? waited + 1 : 0;
    if (waited > LONGEST_HICCUP) hooks.whileWaiting();
    if (waitingFor.length > 0 || (own && isPaced && isAhead())) return;
    hooks.beforeTick();
    own?.seal();
    rollback.advance();
    confirm();
  }

  /** Plays the match so far, for a session that has taken its seat over. */
  function catchUp(): void {
    while (!hasStopped() && terms.seats.every((seat) => predicted(seat) < 0)) {
      rollback.advance();
      confirm();
    }
  }

  /** The ticks that a spectator must play at once to be only a little behind. */
  const backlog = () => (own ? 0 : -Math.max(...others.map(predicted)) - SPECTATORS_BUFFER);

  /** The ticks that would make this peer level with the players that get frames. */
  function arrears(): number {
    const leaders = [...inbox.progress].filter(([, { isFollowing }]) => !isFollowing);
    return Math.max(0, ...leaders.map(([seat, { tick, ack }]) => tick - ack - predicted(seat)));
  }

  function run(ticks: number, { due, isFollowing }: { due: number; isFollowing: boolean }): Message[] {
    const before = rollback.tick();
    if (!hasStopped()) {
      rollback.correct();
      confirm();
    }
    if (seating.isCatchingUp()) catchUp();
    else for (let left = ticks; left > 0 && !hasStopped(); left--) passTick(!isFollowing);
    seating.settle(due);
    return outbox({ due, isFollowing, hasAdvanced: rollback.tick() > before, hasStopped: hasStopped() });
  }

  return {
    state: rollback.state,
    isOver: rollback.isOver,
    fault: () => checksums.fault() ?? seating.fault() ?? inbox.fault(),
    waitingFor: () => (hasStopped() ? [] : waitingFor),
    expectedGame: own?.expectedGame ?? (() => rollback.refereeAt(rollback.foresee(0))),
    receive: inbox.receive,

    /** Takes a checked action of this seat. A move in a game of turns keeps, however long the others take. */
    act(action: unknown): Step<unknown, unknown> {
      if (!own) return rejected(rollback.state(), 'not-your-turn');
      const isStalled = terms.engine.realTime ? waited > LONGEST_HICCUP : waited === Infinity;
      if (hasStopped() || isWatching() || isStalled) return rejected(rollback.state(), 'not-running');
      return own.gather(action);
    },

    /** Plays what has come in and the ticks that are due, and returns the messages to send. */
    frame(due: number): Message[] {
      heardAtFrame = inbox.heard();
      return run(Math.max(due, backlog()), { due, isFollowing: false });
    },

    /** The same after a message, if frames have stopped. Otherwise null. */
    follow(): Message[] | null {
      const heard = inbox.heard();
      if (!own || heard - heardAtFrame < MISSED_FRAMES || heard === heardAtFollowing) return null;
      heardAtFollowing = heard;
      return run(Math.min(arrears(), FURTHEST_LEAD), { due: RETRY, isFollowing: true });
    },
  };
}
