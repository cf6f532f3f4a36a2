import * as v from 'valibot';
import { accept, reject } from '.';

/** A game in which to count to `goal`, a point a step. Each tick takes a point away. */
export const counter = {
  id: 'counter',
  options: v.strictObject({ goal: v.optional(v.number(), 5), tags: v.optional(v.array(v.string()), []) }),
  state: v.strictObject({ count: v.number() }),
  actions: { add: { by: v.optional(v.picklist([1, 2, 3]), 1) } },
  init: () => ({ count: 0 }),
  step: (state, { by }) =>
    by === 3 ? reject(state, 'greedy') : accept({ ...state, count: state.count + by }, [{ type: 'added' }]),
  tick: (state, ticks) => accept({ ...state, count: state.count - ticks }),
  legalActions: () => [{ type: 'add' }],
  isOver: ({ count, config }) => count >= config.goal,
  score: ({ count }) => count,
  view: ({ count, config }) => ({ count, config }),
  render: ({ count }) => `${count}`,
  imagine: (view) => view,
};
