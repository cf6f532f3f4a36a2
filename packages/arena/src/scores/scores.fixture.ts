import { createScoreTable, submitScore } from '@stepcade/arena';
import { recordReplay } from '@stepcade/core';
import { accept, defineEngine } from '@stepcade/core/kit';
import * as v from 'valibot';

/** Walk three steps, or fall. A note is a point, and may be of any size. */
export const walk = defineEngine({
  id: 'walk',
  state: v.strictObject({ at: v.number(), fallen: v.boolean(), notes: v.number() }),
  actions: { step: { by: v.picklist([1, 2]) }, fall: {}, note: { text: v.unknown() }, gust: {} },
  init: () => ({ at: 0, fallen: false, notes: 0 }),
  step(state, action) {
    if (action.type === 'note') return accept({ ...state, notes: state.notes + 1 });
    if (action.type === 'fall') return accept({ ...state, fallen: true });
    return accept({ ...state, at: state.at + (action.by ?? 1) });
  },
  tick: (state) => accept(state),
  legalActions: () => [{ type: 'step', by: 1 }],
  isOver: ({ at, fallen }) => at >= 3 || fallen,
  isPlayerAction: ({ type }) => type !== 'gust',
  score: ({ notes }) => notes,
  scoreNeverFalls: true,
  view: ({ at }) => ({ at, home: at >= 3 }),
  render: ({ at }) => `${at}`,
});

export const tick = (n) => ({ type: 'tick', n });
export const step = (by) => ({ type: 'step', by });
export const notes = (count, text = '') => Array(count).fill({ type: 'note', text });

export const tableOf = (rules) => createScoreTable(walk, { name: 'Club', seed: null, ...rules });

export function enter(table, name, actions, { seed = 1, ...terms } = {}) {
  const replay = recordReplay(walk, { seed, actions, limits: terms.limits, schedule: terms.schedule });
  return submitScore(walk, table, { name, replay, ...terms });
}

/** A table after each of these `[name, actions]` has been offered. */
export const filled = (table, games) =>
  games.reduce((before, [name, actions, terms]) => enter(before, name, actions, terms).table, table);

export const namesIn = (table) => table.entries.map(({ name }) => name);
