// A user's game, made on the kit. Its golden files hold the kit to the saves, hashes and dice that it gives such a game.
import { openStream } from '@stepcade/core';
import { accept, addCapped, defineEngine, reject } from '@stepcade/core/kit';
import * as v from 'valibot';

const SEATS = ['north', 'south'];

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Roll for as long as you dare, and then bank the pot. A one loses it. */
export const pig = defineEngine({
  id: 'pig',
  options: v.strictObject({ target: v.optional(count, 50) }),
  state: v.strictObject({
    turn: v.picklist([0, 1]),
    pot: count,
    banked: v.pipe(v.array(count), v.length(SEATS.length)),
    rolls: count,
  }),
  actions: { roll: { player: v.picklist(SEATS) }, bank: { player: v.picklist(SEATS) } },
  init: () => ({ turn: 0, pot: 0, banked: [0, 0], rolls: 0 }),
  step(state, { type, player }) {
    if (player !== SEATS[state.turn]) return reject(state, 'not-your-turn');
    const passed = { turn: state.turn === 0 ? 1 : 0, pot: 0 } as const;
    if (type === 'bank') {
      const banked = state.banked.map((sum, seat) => (seat === state.turn ? addCapped(sum, state.pot) : sum));
      return accept({ ...state, ...passed, banked }, [{ type: 'banked', points: state.pot }]);
    }
    const points = 1 + openStream(state.key, `roll ${state.rolls}`).int(6);
    const outcome = points === 1 ? passed : { pot: addCapped(state.pot, points) };
    return accept({ ...state, ...outcome, rolls: addCapped(state.rolls, 1) }, [{ type: 'rolled', points }]);
  },
  legalActions: ({ turn }, player = SEATS[turn]) =>
    player === SEATS[turn] ? (['roll', 'bank'] as const).map((type) => ({ type, player })) : [],
  seats: () => SEATS,
  toMove: ({ turn }) => [SEATS[turn]],
  isOver: ({ banked, config }) => banked.some((sum) => sum >= config.target),
  score: ({ banked }, player = SEATS[0]) => banked[SEATS.indexOf(player)],
  view: ({ turn, pot, banked, config }) => ({ turn, pot, banked, target: config.target }),
  render: ({ turn, pot, banked }) => `${banked.join(' to ')}, with ${pot} in the pot for ${SEATS[turn]}`,
  imagine: ({ target, ...seen }) => ({ ...seen, rolls: 0, config: { target } }),
});
