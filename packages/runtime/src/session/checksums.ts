// Finds a desync: confirmed ticks have the same inputs everywhere, so they must have the same hash.
import { describe, winnersOf } from '@stepcade/core/internal';
import type { Checksum } from './message';
import { FURTHEST_LEAD } from './message';
import type { Outcome } from './rollback';
import { shortHash, type Terms } from './terms';
import type { SessionFault } from './types';

/** A hash is sent for every 15th tick, and for the last. */
const SPACING = 15;

/** Confirmed ticks are kept this long, since a peer may be that far behind. */
const KEPT = 2 * FURTHEST_LEAD;

/** The most hashes of one seat that wait for their tick to be confirmed here. */
const MOST_WAITING = 16;

export type Checksums = ReturnType<typeof createChecksums>;

export function createChecksums({ engine, start, seats, others }: Terms) {
  /** By tick. The count of actions tells apart games that differ for a moment and then agree again. */
  const recent = new Map<number, { readonly state: unknown; readonly actions: number; hash?: string }>();
  const waiting = new Map(others.map((seat) => [seat, new Map<number, string>()]));
  let latest = 0;
  let actions = 0;
  let isOver = engine.status(start.state).over;
  let desync: { readonly fault: SessionFault; readonly ours: Checksum } | null = null;
  recent.set(0, { state: start.state, actions });

  /** Rules may also differ in what they make of a state: its scores, its end and its winners. */
  function hashOf(state: unknown, actionCount: number): string {
    const statuses = seats.map((seat) => engine.status(state, seat));
    return shortHash([actionCount, engine.fingerprint(state), statuses, winnersOf(engine, state)]);
  }

  function checksumAt(tick: number): Checksum | null {
    const kept = recent.get(tick);
    if (!kept) return null;
    kept.hash ??= hashOf(kept.state, kept.actions);
    return { tick, hash: kept.hash };
  }

  /** Compares the hashes that can be compared by now. One from after the end of our game cannot be right. */
  function compare(seat: string, theirs: Map<number, string>): void {
    for (const [tick, hash] of theirs) {
      if (tick > latest && !isOver) continue;
      theirs.delete(tick);
      const ours = checksumAt(Math.min(tick, latest));
      if (!ours || (ours.tick === tick && ours.hash === hash)) continue;
      const message = `The game of seat ${describe(seat)} differs from this one by tick ${ours.tick}`;
      desync ??= { fault: { reason: 'desync', player: seat, tick: ours.tick, message }, ours };
    }
  }

  return {
    fault: () => desync?.fault ?? null,
    /** What to send. After a desync it stays the hash that differed, so that the other side finds it too. */
    toSend: () => desync?.ours ?? (checksumAt(isOver ? latest : latest - (latest % SPACING)) as Checksum),
    /** Takes the next confirmed tick. */
    confirm({ position, played }: Outcome): void {
      const { state, isEnded } = position;
      latest++;
      actions += played.length;
      isOver = isEnded || engine.status(state).over;
      recent.set(latest, { state, actions });
      recent.delete(latest - KEPT);
      for (const [seat, theirs] of waiting) compare(seat, theirs);
    },
    /** Takes a peer's hash. */
    hear(seat: string, { tick, hash }: Checksum): void {
      const theirs = waiting.get(seat);
      if (!theirs || (tick > latest && theirs.size >= MOST_WAITING)) return;
      theirs.set(tick, hash);
      compare(seat, theirs);
    },
  };
}
