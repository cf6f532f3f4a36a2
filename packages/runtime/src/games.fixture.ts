import { accept, defineEngine, reject } from '@stepcade/core/kit';
import { createLiveGame } from '@stepcade/runtime';
import * as v from 'valibot';

/** A live game whose `run` lets that many ticks pass, a frame for each. */
export function live(engine, options) {
  const game = createLiveGame(engine, { seed: 1, ...options });
  let frames = 0;
  game.frame(0);
  const run = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) game.frame((++frames * 1000) / 60);
  };
  return Object.assign(game, { run, view: () => game.getSnapshot().view });
}

/** A turn-based game whose actions name no seat. Whoever takes the last of 21 stones wins. */
export const nim = defineEngine({
  id: 'nim',
  state: v.strictObject({ left: v.number(), turn: v.string() }),
  actions: { take: { count: v.picklist([1, 2, 3]) } },
  init: () => ({ left: 21, turn: 'a' }),
  step(state, { count }) {
    if (count > state.left) return reject(state, 'too-many');
    const next = { ...state, left: state.left - count, turn: state.turn === 'a' ? 'b' : 'a' };
    return accept(next, [{ type: 'took', seat: state.turn, count }]);
  },
  seats: () => ['a', 'b'],
  legalActions: ({ left, turn }, player = turn) =>
    player === turn ? [1, 2, 3].filter((count) => count <= left).map((count) => ({ type: 'take', count })) : [],
  isOver: ({ left }) => left === 0,
  score: ({ left, turn }, player) => (left === 0 && player !== turn ? 1 : 0),
  view: ({ left, turn }) => ({ left, turn }),
  render: ({ left }) => `${left}`,
});

export const take = (count) => ({ type: 'take', count });

export const anyMove = () => (_view, legal, random) => random.pick(legal);

/** An action of versus. */
export const input = (player, type, more = {}) => ({ type: 'input', player, input: { type, ...more } });
