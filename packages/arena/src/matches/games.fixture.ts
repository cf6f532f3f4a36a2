import { openStream } from '@stepcade/core';
import { accept, defineEngine, reject } from '@stepcade/core/kit';
import * as v from 'valibot';

const SEATS = ['a', 'b'];
const other = (seat) => (seat === 'a' ? 'b' : 'a');

/** Take one or two sticks in turn. Whoever takes the last one wins. */
export const sticks = defineEngine({
  id: 'sticks',
  state: v.object({ left: v.number(), turn: v.string() }),
  actions: { take: { count: v.picklist([1, 2]) } },
  init: ({ key }) => ({ left: 10 + openStream(key, 'pile').int(9), turn: 'a' }),
  step: (state, { count }) =>
    count > state.left
      ? reject(state, 'too-few')
      : accept({ ...state, left: state.left - count, turn: other(state.turn) }),
  legalActions: ({ left }) => [1, 2].filter((count) => count <= left).map((count) => ({ type: 'take', count })),
  isOver: ({ left }) => left === 0,
  score: () => 0,
  seats: () => SEATS,
  toMove: ({ turn }) => [turn],
  winners: ({ turn }) => [other(turn)],
  view: ({ left }) => ({ left }),
  render: ({ left }) => `${left}`,
});

export const perfect = () => (view) => ({ type: 'take', count: view.left % 3 || 1 });

export const anyLegal = () => (_view, legal, random) => random.pick(legal);

/** In real time, both seats grab at three coins for 100 ticks. Whoever has more wins. */
export const coins = defineEngine({
  id: 'coins',
  state: v.object({ owners: v.array(v.nullable(v.string())), ticks: v.number() }),
  actions: { grab: { player: v.picklist(SEATS), coin: v.picklist([0, 1, 2]) } },
  init: () => ({ owners: [null, null, null], ticks: 0 }),
  step: (state, { player, coin }) =>
    state.owners[coin] ? reject(state, 'taken') : accept({ ...state, owners: state.owners.with(coin, player) }),
  tick: (state, ticks) => accept({ ...state, ticks: Math.min(100, state.ticks + ticks) }),
  legalActions: ({ owners }, player) => owners.flatMap((owner, coin) => (owner ? [] : { type: 'grab', player, coin })),
  isPlayerAction: (action, player) => player === undefined || action.player === player,
  isOver: ({ ticks }) => ticks === 100,
  score: ({ owners }, player) => owners.filter((owner) => owner === player).length,
  seats: () => SEATS,
  view: ({ owners, ticks }) => ({ owners: [...owners], ticks }),
  render: ({ owners }) => owners.join(),
});
