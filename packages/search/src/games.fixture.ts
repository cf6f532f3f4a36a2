import { openStream, seedKey } from '@stepcade/core';
import { accept, defineEngine } from '@stepcade/kit';
import * as v from 'valibot';

/** One choice: `sure` points, or `prize` if a hidden die of ten sides shows less than `odds`. */
export const wager = defineEngine({
  id: 'wager',
  options: v.strictObject({ sure: v.number(), prize: v.number(), odds: v.number() }),
  state: v.strictObject({ score: v.nullable(v.number()) }),
  actions: { keep: {}, bet: {} },
  init: () => ({ score: null }),
  step(state, { type }) {
    const { sure, prize, odds } = state.config;
    const isLucky = openStream(state.key, 'die').int(10) < odds;
    return accept({ ...state, score: type === 'keep' ? sure : isLucky ? prize : 0 });
  },
  legalActions: () => [{ type: 'keep' }, { type: 'bet' }],
  isOver: ({ score }) => score !== null,
  score: ({ score }) => score ?? 0,
  view: ({ score, config }) => ({ score, config }),
  render: ({ score }) => `${score}`,
  imagine: (view) => view,
});

/** Two seats take 1 to 3 sticks in turn, and whoever takes the last loses, although sticks are the score. */
export const sticks = defineEngine({
  id: 'sticks',
  options: v.strictObject({ sticks: v.number() }),
  state: v.strictObject({ left: v.number(), turn: v.string(), taken: v.record(v.string(), v.number()) }),
  actions: { take: { count: v.number() } },
  init: ({ config }) => ({ left: config.sticks, turn: 'a', taken: { a: 0, b: 0 } }),
  step(state, { count }) {
    const { left, turn, taken } = state;
    const next = turn === 'a' ? 'b' : 'a';
    return accept({ ...state, left: left - count, turn: next, taken: { ...taken, [turn]: taken[turn] + count } });
  },
  seats: () => ['a', 'b'],
  toMove: ({ turn }) => [turn],
  winners: ({ turn }) => [turn],
  legalActions: ({ left }) => [1, 2, 3].filter((count) => count <= left).map((count) => ({ type: 'take', count })),
  isOver: ({ left }) => left === 0,
  score: ({ taken }, player) => taken[player] ?? 0,
  view: ({ left, turn, taken, config }) => ({ left, turn, taken, config }),
  render: ({ left }) => `${left}`,
  imagine: (view) => view,
});

/** A real-time game in which a leap scores a point and ends it. */
export const cliff = defineEngine({
  id: 'cliff',
  state: v.strictObject({ leapt: v.boolean() }),
  actions: { leap: {} },
  init: () => ({ leapt: false }),
  step: (state) => accept({ ...state, leapt: true }),
  tick: (state) => accept(state),
  legalActions: () => [{ type: 'leap' }, { type: 'tick' }],
  isOver: ({ leapt }) => leapt,
  score: ({ leapt }) => Number(leapt),
  view: ({ leapt }) => ({ leapt }),
  render: ({ leapt }) => `${leapt}`,
  imagine: (view) => view,
});

/** A fresh bot's first action in a state. */
export function choiceOf(engine, bot, state, seat) {
  return bot()(engine.view(state, seat), engine.legalActions(state, seat), openStream(seedKey(1), 'bot'), seat);
}

/**
 * A game of turns from a table of positions. Each is `{ seat, moves }`, where a move leads to a position, or by an open
 * die to one of a list; or an end, `{ winners, scores }`. A seat sees the position's `shown`, or else its name.
 */
export function gameOf(seats, positions) {
  const shownAt = (at) => positions[at].shown ?? at;
  return defineEngine({
    id: 'table',
    state: v.strictObject({ at: v.string(), waits: v.number() }),
    actions: { move: { name: v.string() } },
    init: () => ({ at: 'start', waits: 0 }),
    step(state, { name }) {
      const at = openStream(state.key, 'die').pick([positions[state.at].moves[name]].flat());
      return accept({ ...state, at, waits: state.waits + Number(name === 'wait') });
    },
    ...(seats && {
      seats: () => seats,
      toMove: ({ at }) => [positions[at].seat],
      winners: ({ at }) => positions[at].winners ?? [],
    }),
    legalActions: ({ at }) => Object.keys(positions[at].moves).map((name) => ({ type: 'move', name })),
    isOver: ({ at }) => !positions[at].moves,
    score: ({ at, waits }, seat = 'a') =>
      (positions[at].scores?.[seat] ?? 0) + (seat === 'a' ? waits * (positions.start.pay ?? 0) : 0),
    view: ({ at, waits }) => ({ shown: shownAt(at), waits }),
    render: ({ shown }) => shown,
    imagine: ({ shown, waits }, random) => ({
      at: random.pick(Object.keys(positions).filter((at) => shownAt(at) === shown)),
      waits,
    }),
  });
}

/** Seven sticks, and whoever takes the last wins. One who lets the clock run out loses. */
export const timedSticks = (more) =>
  defineEngine({
    id: 'timed-sticks',
    state: v.strictObject({ left: v.number(), turn: v.string(), clock: v.number() }),
    actions: { take: { count: v.number() } },
    init: () => ({ left: 7, turn: 'a', clock: 600 }),
    step: (state, { count }) =>
      accept({ ...state, left: state.left - count, turn: state.turn === 'a' ? 'b' : 'a', clock: 600 }),
    tick: (state, ticks) => accept({ ...state, clock: Math.max(0, state.clock - ticks) }),
    seats: () => ['a', 'b'],
    winners: ({ turn }) => [turn === 'a' ? 'b' : 'a'],
    legalActions({ left, turn }, seat) {
      const counts = [1, 2, 3].filter((count) => count <= left && seat === turn);
      return [...counts.map((count) => ({ type: 'take', count })), { type: 'tick' }];
    },
    isOver: ({ left, clock }) => left === 0 || clock === 0,
    score: () => 0,
    view: ({ left, turn, clock }) => ({ left, turn, clock }),
    render: ({ left }) => `${left}`,
    imagine: (view) => view,
    ...more,
  });
