// A session's course from frame to frame: when it plays on, when it waits, and when it has stopped.
import type { Step } from '@stepcade/core';
import { createChecksums } from './checksums';
import { createInbox } from './inbox';
import type { Message } from './message';
import { playerOutbox, spectatorOutbox } from './outbox';
import { createOwnInputs, rejected } from './own-inputs';
import { createPacer } from './pacer';
import { createRollback, type Outcome } from './rollback';
import type { Terms } from './terms';

/** Actions are kept through a wait this short. After a longer one they would land on a player who has looked away. */
const LONGEST_HICCUP = 30;

/** A spectator lets this many ticks pile up, to play smoothly through jitter, and skips ahead past more. */
const SPECTATORS_BUFFER = 15;

interface Hooks {
  /** A tick is about to be played, and this seat may act. */
  beforeTick(): void;
  onPredicted(events: readonly unknown[]): void;
  onConfirmed(outcome: Outcome): void;
}

export function createPeer(terms: Terms, timing: { inputDelay: number; maxPrediction: number }, hooks: Hooks) {
  const { player, others } = terms;
  const rollback = createRollback(terms, hooks.onPredicted);
  const checksums = createChecksums(terms);
  const inbox = createInbox(terms, rollback, checksums);
  const pacer = createPacer();
  const own = player === undefined ? null : createOwnInputs(terms, rollback, player, timing.inputDelay);
  const sources = { terms, rollback, inbox, checksums };
  const outbox = own && player !== undefined ? playerOutbox(sources, player, own.sealed) : spectatorOutbox(sources);
  const maxPrediction = own ? timing.maxPrediction : 0;
  let waitingFor = others;
  let waited = others.length > 0 ? Infinity : 0;

  const hasStopped = () => rollback.isOver() || checksums.fault() !== null;
  /** How many ticks have been played without a seat's inputs. Below 0, its inputs are ahead. */
  const predicted = (seat: string) => rollback.tick() - rollback.known(seat);
  const holdsUp = (seat: string) => !inbox.progress.has(seat) || predicted(seat) >= maxPrediction;

  function confirm(): void {
    for (let outcome = rollback.confirmNext(); outcome; outcome = rollback.confirmNext()) {
      checksums.confirm(outcome);
      hooks.onConfirmed(outcome);
    }
  }

  function isAhead(): boolean {
    for (const [seat, { tick, ack }] of inbox.progress) pacer.observe(seat, predicted(seat), tick - ack);
    return pacer.skips();
  }

  function passTick(): void {
    waitingFor = others.filter(holdsUp);
    waited = waitingFor.length > 0 ? waited + 1 : 0;
    if (waitingFor.length > 0 || (own && isAhead())) return;
    hooks.beforeTick();
    own?.seal();
    rollback.advance();
    confirm();
  }

  /** The ticks that a spectator must play at once to be only a little behind. */
  const backlog = () => (own ? 0 : -Math.max(...others.map(predicted)) - SPECTATORS_BUFFER);

  return {
    state: rollback.state,
    isOver: rollback.isOver,
    fault: () => checksums.fault() ?? inbox.fault(),
    waitingFor: () => (hasStopped() ? [] : waitingFor),
    expectedGame: own?.expectedGame ?? (() => rollback.refereeAt(rollback.foresee(0))),
    receive: inbox.receive,
    /** Takes a checked action of this seat. */
    act(action: unknown): Step<unknown, unknown> {
      if (!own) return rejected(rollback.state(), 'not-your-turn');
      if (hasStopped() || waited > LONGEST_HICCUP) return rejected(rollback.state(), 'not-running');
      return own.gather(action);
    },
    /** Plays what has come in and the ticks that are due, and returns the messages to send. */
    run(due: number): Message[] {
      const before = rollback.tick();
      if (!hasStopped()) {
        rollback.correct();
        confirm();
      }
      for (let left = Math.max(due, backlog()); left > 0 && !hasStopped(); left--) passTick();
      return outbox({ due, hasAdvanced: rollback.tick() > before, hasStopped: hasStopped() });
    },
  };
}
