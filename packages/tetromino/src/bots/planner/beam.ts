import { copyOf, hashOf, type Plan } from './plan';

/** Keeps the best plans of those that it is offered, and of those that reach one position only the best. */
export interface Beam {
  /** Copies the plan if it keeps it, so that the caller may use it again. */
  offer(plan: Plan): void;
  /** The plans, best first. */
  best(): Plan[];
}

export function createBeam(width: number): Beam {
  const byPosition = new Map<number, Plan>();
  /** A binary heap with the worst plan on top. */
  const heap: Plan[] = [];

  function sink(from: number, plan: Plan): void {
    let at = from;
    for (let child = 2 * at + 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && heap[child + 1].worth < heap[child].worth) child++;
      if (heap[child].worth >= plan.worth) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = plan;
  }

  function rise(plan: Plan): void {
    let at = heap.length;
    for (let parent = (at - 1) >> 1; at > 0 && heap[parent].worth > plan.worth; parent = (at - 1) >> 1) {
      heap[at] = heap[parent];
      at = parent;
    }
    heap[at] = plan;
  }

  return {
    offer(offered) {
      const isFull = heap.length === width;
      if (isFull && offered.worth <= heap[0].worth) return;
      const hash = hashOf(offered);
      const rival = byPosition.get(hash);
      if (rival && rival.worth >= offered.worth) return;
      const plan = copyOf(offered);
      byPosition.set(hash, plan);
      const at = rival ? heap.indexOf(rival) : -1;
      if (at >= 0) sink(at, plan);
      else if (isFull) sink(0, plan);
      else rise(plan);
    },
    best: () => heap.sort((a, b) => b.worth - a.worth),
  };
}
