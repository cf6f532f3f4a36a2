// A fight with items of its own: stepcade play examples/games/skirmish.mjs
// A knight of the toy box meets one foe after another. Each may hide a shield or an umbrella, and drops a prize.
import { openStream } from 'stepcade/core';
import { createDuel } from 'stepcade/fantasy-land';
import { accept, defineEngine, reject } from 'stepcade/kit';
import * as v from 'valibot';

const fight = createDuel({
  items: {
    sword: { strength: 4, blockedBy: ['shield'], spent: false },
    pillow: { strength: 2, spent: false },
    balloon: { strength: 9, blockedBy: ['umbrella'] },
  },
});

const WEAPONS = /** @type {const} */ (['sword', 'pillow', 'balloon']);
const FOES = 8;
const COCOA = 8;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const items = v.array(v.picklist([...WEAPONS, 'shield', 'umbrella', 'cocoa']));
const fighter = v.strictObject({ resistance: count, experience: count, items });

/** @typedef {v.InferOutput<typeof fighter>} Fighter */

/** Each foe has a stream of its own. @param {string} key @param {number} number @returns {Fighter} */
function foeNumbered(key, number) {
  const guard = openStream(key, `foe ${number}`).pick(/** @type {const} */ (['shield', 'umbrella']));
  return { resistance: 6 + number, experience: 20 * number, items: ['pillow', guard] };
}

const engine = defineEngine({
  id: 'skirmish',
  state: v.strictObject({ hero: fighter, foe: fighter, beaten: count }),
  actions: { strike: { item: v.picklist(WEAPONS) }, drink: {} },
  init: ({ key }) => ({
    hero: { resistance: 30, experience: 0, items: ['sword', 'pillow', 'balloon', 'cocoa'] },
    foe: foeNumbered(key, 0),
    beaten: 0,
  }),
  step(state, action) {
    const { hero, foe } = state;
    const held = hero.items.indexOf(action.type === 'drink' ? 'cocoa' : action.item);
    if (held < 0) return reject(state, 'not-held');
    if (action.type === 'drink') {
      const warmed = { ...hero, resistance: hero.resistance + COCOA, items: hero.items.filter((_, at) => at !== held) };
      return accept({ ...state, hero: warmed }, [{ type: 'drank' }]);
    }

    const blow = fight({ attacker: hero, defender: foe, use: [action.item] });
    const struck = /** @type {const} */ ({ type: 'struck', ...blow.rounds[0] });
    if (blow.yielded) {
      const beaten = state.beaten + 1;
      const prize = beaten % 2 === 0 ? 'cocoa' : 'balloon';
      /** @type {Fighter} */
      const winner = { ...blow.attacker, experience: hero.experience + 25, items: [...blow.attacker.items, prize] };
      return accept({ ...state, hero: winner, foe: foeNumbered(state.key, beaten), beaten }, [
        struck,
        { type: 'won', prize },
      ]);
    }
    const reply = fight({ attacker: blow.defender, defender: blow.attacker, use: ['pillow'] });
    return accept({ ...state, hero: reply.defender, foe: reply.attacker }, [
      struck,
      { type: 'hit', ...reply.rounds[0] },
    ]);
  },
  legalActions({ hero }) {
    const strikes = WEAPONS.filter((item) => hero.items.includes(item)).map(
      (item) => /** @type {const} */ ({ type: 'strike', item }),
    );
    return hero.items.includes('cocoa') ? [...strikes, { type: 'drink' }] : strikes;
  },
  isOver: ({ hero, beaten }) => hero.resistance === 0 || beaten >= FOES,
  score: ({ hero, beaten }) => 100 * beaten + hero.resistance,
  // The foe's hand is a secret, which a blocked blow gives away.
  view: ({ hero, foe, beaten }) => ({
    resistance: hero.resistance,
    items: [...hero.items],
    foe: foe.resistance,
    beaten,
  }),
  render: ({ resistance, items, foe, beaten }) =>
    [`You: ${resistance}, with ${items.join(', ')}`, `Foe: ${foe}`, `Beaten: ${beaten} of ${FOES}`].join('\n'),
});

/** Tries the sword on each foe, and changes weapon if that is blocked. @type {import('stepcade/core').BotOf<typeof engine>} */
const prober = () => {
  let last = { foe: Infinity, beaten: 0 };
  let hasShield = false;
  return (view) => {
    hasShield = view.beaten === last.beaten && (hasShield || view.foe > last.foe);
    last = view;
    if (view.items.includes('cocoa')) return { type: 'drink' };
    if (!hasShield) return { type: 'strike', item: 'sword' };
    return { type: 'strike', item: view.items.includes('balloon') ? 'balloon' : 'pillow' };
  };
};

export default { engine, title: 'Skirmish', bots: { prober }, maxActions: 200, pace: 45 };
