// Which session has each seat. One that is opened in a seat that has been played takes it over: the others stop listening
// to the earlier one, and hand back the inputs that they had of it.
import { describe } from '@stepcade/core/internal';
import { type Claim, type History, MOST_LIVES, type Report } from './message';
import type { Rollback } from './rollback';
import type { Terms } from './terms';
import type { SessionFault } from './types';

/** A session claims its seat for this many ticks, so that two that start together are found out. */
const YOUTH = 60;

/** For this many ticks after it was last heard, an ousted session counts as running. */
const CONTEST = 90;

/** What is known of another seat. */
interface Tenancy {
  /** The latest last. */
  readonly lives: string[];
  isTakenOver: boolean;
  isContested: boolean;
  /** The tick from which its history is to be sent, if it is. */
  owed: number | null;
}

/** It only has to differ from the seat's other sessions, and some runtimes have no `crypto`. */
function newLife(): string {
  // biome-ignore lint/plugin: it must differ between runs, and no rule reads it
  const digit = () => Math.floor(16 * Math.random()).toString(16);
  return Array.from({ length: 16 }, digit).join('');
}

export type Seating = ReturnType<typeof createSeating>;

export function createSeating({ player, seats, others }: Terms, rollback: Rollback) {
  const life = player === undefined ? '' : newLife();
  const tenancies = new Map(
    others.map((seat): [string, Tenancy] => [seat, { lives: [], isTakenOver: false, isContested: false, owed: null }]),
  );
  let standing: Claim['standing'] = 'new';
  let hasTakenOver = false;
  /** While catching up: by seat, how many ticks of each seat's inputs it has said that it has. */
  let wanted: Map<string, readonly number[]> | null = null;
  let contestLeft = 0;
  const fault: SessionFault = {
    reason: 'seat-taken',
    player: player ?? '',
    tick: 0,
    message: `Seat ${describe(player)} is open in two places`,
  };

  return {
    tenancies: tenancies as ReadonlyMap<string, Tenancy>,
    isOusted: () => standing === 'ousted',
    isCatchingUp: () => wanted !== null,
    fault: () => (standing === 'ousted' || contestLeft > 0 ? fault : null),
    /** What this session's reports carry. */
    badge: () => (hasTakenOver ? { life } : {}),

    /** Whether a report is from the session that has its seat. If not, that one is told. */
    admits(report: Report): boolean {
      const tenancy = tenancies.get(report.seat);
      if (!tenancy?.isTakenOver || report.life === tenancy.lives.at(-1)) return true;
      tenancy.owed ??= rollback.known(report.seat);
      return false;
    },

    /** For a report of a match that is further on than this session could know. */
    suspect(): void {
      if (standing === 'new' && rollback.tick() === 0) standing = 'late';
    },

    hearClaim(claim: Claim): void {
      const tenancy = tenancies.get(claim.seat);
      if (!tenancy) return;
      const { lives } = tenancy;
      if (!lives.includes(claim.life) && claim.standing !== 'ousted') lives.push(claim.life);
      if (lives.length > MOST_LIVES) lives.shift();
      const isTenant = claim.life === lives.at(-1);
      tenancy.isTakenOver ||= lives.length > 1 || (isTenant && claim.standing === 'late');
      if (!tenancy.isTakenOver) return;
      tenancy.isContested ||= claim.standing === 'ousted';
      tenancy.owed = isTenant ? claim.start : (tenancy.owed ?? rollback.known(claim.seat));
    },

    /** Returns whether the inputs in it are wanted. */
    hearHistory(history: History): boolean {
      if (history.of !== player || standing === 'ousted') return false;
      if (history.life !== life) {
        // Until this one is known, the others still speak of the one before it.
        if (history.earlier.includes(life) || (!hasTakenOver && rollback.tick() >= YOUTH)) standing = 'ousted';
        return false;
      }
      if (history.isContested) contestLeft = CONTEST;
      if (!hasTakenOver && rollback.tick() === 0) {
        wanted = new Map();
        rollback.forget(player);
      }
      hasTakenOver = true;
      wanted?.set(history.seat, history.acks);
      return wanted !== null;
    },

    /** Ends the catching up, once every input that any seat had is here and has been played. */
    settle(ticks: number): void {
      contestLeft -= ticks;
      if (!wanted || wanted.size < others.length) return;
      const isComplete = (acks: readonly number[]) => seats.every((seat, at) => rollback.known(seat) >= acks[at]);
      const isPlayed = rollback.isOver() || rollback.tick() >= Math.min(...seats.map(rollback.known));
      if (isPlayed && [...wanted.values()].every(isComplete)) wanted = null;
    },

    /** What this session has to say of itself, if anything. */
    claim(): Pick<Claim, 'life' | 'standing'> | null {
      const isSettled = standing !== 'ousted' && !wanted && (hasTakenOver || rollback.tick() >= YOUTH);
      return isSettled ? null : { life, standing };
    },
  };
}
