// Keeps peers level. One that started sooner, or whose clock is faster, predicts more ticks than the other does and
// takes all the rollbacks. It lets a tick go by now and then, until both predict alike.

/** Jitter is averaged out over about this many ticks. */
const SMOOTHING = 30;

/** At most one tick in this many is let go, which a player hardly notices. */
const SPACING = 8;

export function createPacer() {
  /** By seat: how many ticks this peer is ahead of it. */
  const leads = new Map<string, number>();
  let sinceSkip = 0;
  return {
    /** Notes, once a tick, how many ticks of a seat's we predict, and how many of ours it does. */
    observe(seat: string, ours: number, theirs: number): void {
      const lead = leads.get(seat) ?? 0;
      leads.set(seat, lead + ((ours - theirs) / 2 - lead) / SMOOTHING);
    },
    /** Whether to let this tick go by. */
    skips(): boolean {
      sinceSkip++;
      if (sinceSkip < SPACING || Math.max(...leads.values()) < 1) return false;
      sinceSkip = 0;
      for (const [seat, lead] of leads) leads.set(seat, lead - 1);
      return true;
    },
  };
}
