import { Break, type Facts } from './break';
import type { Pair } from './builds';
import { firstDifference } from './difference';

export function requireSame({ release, today }: Pair<unknown>, facts: Facts): void {
  const found = firstDifference(release, today);
  if (!found) return;
  throw new Break('Today differs from the release', {
    ...facts,
    path: found.path.replace(/^\./, '') || '(the whole value)',
    release: JSON.stringify(found.release),
    today: JSON.stringify(found.today),
  });
}

/** Does the same work on both sides. Only today's failure is a break: the release's is a fault in the check. */
export function onBoth<Side, Result>(sides: Pair<Side>, facts: Facts, work: (side: Side) => Result): Pair<Result> {
  const release = work(sides.release);
  try {
    return { release, today: work(sides.today) };
  } catch (error) {
    throw new Break('Today throws where the release does not', { ...facts, error: String(error) });
  }
}

/** Requires the same result of both sides, and returns the release's. */
export function compare<Side, Result>(sides: Pair<Side>, facts: Facts, work: (side: Side) => Result): Result {
  const results = onBoth(sides, facts, work);
  requireSame(results, facts);
  return results.release;
}
