// A card game of four seats with hidden hands: stepcade play examples/games/hearts.mjs
// Everyone passes three cards to the left, one at a time. Then follow suit if you can, and avoid taking tricks with
// hearts in them, at a point each, or with the queen of spades, at 13. The fewest points win.
import { openStream } from 'stepcade/core';
import { accept, defineEngine, reject } from 'stepcade/kit';
import * as v from 'valibot';

/** @import { BotOf, Game, Random, StateOf } from 'stepcade/core' */

const SEATS = ['north', 'east', 'south', 'west'];
const RANKS = [...'23456789TJQKA'];
const DECK = [...'♣♦♠♥'].flatMap((suit) => RANKS.map((rank) => rank + suit));
const PASSED = 3;

const card = v.picklist(DECK);
const seat = v.picklist(SEATS);
const cardsBySeat = v.record(seat, v.array(card));
const fields = v.strictObject({
  deal: v.number(),
  hands: cardsBySeat,
  // The cards that each has put aside to pass, until all have chosen.
  passing: v.nullable(cardsBySeat),
  trick: v.array(v.strictObject({ seat, card })),
  gone: v.array(card),
  turn: seat,
  points: v.record(seat, v.number()),
});

/** @typedef {v.InferOutput<typeof fields>} Table */

/** @template Value @param {(seat: string) => Value} valueAt */
const bySeat = (valueAt) => Object.fromEntries(SEATS.map((seat) => [seat, valueAt(seat)]));

/** @param {string} seat @param {number} places */
const leftOf = (seat, places = 1) => SEATS[(SEATS.indexOf(seat) + places) % SEATS.length];

/** @param {string[]} cards */
const sorted = (cards) => DECK.filter((card) => cards.includes(card));

/** @param {string} card */
const rankOf = (card) => RANKS.indexOf(card[0]);

/** @param {string} card */
const pointsOf = (card) => (card === 'Q♠' ? 13 : Number(card[1] === '♥'));

/** @param {string} key @param {number} deal @returns {Omit<Table, 'points'>} */
function dealt(key, deal) {
  const deck = openStream(key, 'deals', deal).shuffle(DECK);
  const hands = bySeat(() => sorted(deck.splice(0, 13)));
  return { deal, hands, passing: bySeat(() => []), trick: [], gone: [], turn: leftOf('north', deal) };
}

/** @param {Table} table */
const toMove = ({ passing, turn }) => (passing ? SEATS.filter((seat) => passing[seat].length < PASSED) : [turn]);

/** Follow suit, and lead no heart until one has been played. @param {Table} table @param {string} seat */
function choicesOf(table, seat) {
  if (!toMove(table).includes(seat)) return [];
  const { hands, passing, trick, gone } = table;
  const hand = hands[seat];
  if (passing) return hand;
  const isBroken = gone.some((card) => card[1] === '♥');
  const proper = hand.filter((card) => (trick[0] ? card[1] === trick[0].card[1] : isBroken || card[1] !== '♥'));
  return proper.length > 0 ? proper : hand;
}

/** The highest card of the suit that was led. @param {Table['trick']} trick */
const bestOf = (trick) =>
  trick.reduce((best, next) => (next.card[1] === best.card[1] && rankOf(next.card) > rankOf(best.card) ? next : best));

/** Deals the cards that a viewer cannot see. @param {ReturnType<typeof viewOf>} view @param {Random} random */
function guess({ seat: viewer, hand, aside, held, passed, trick, gone }, random) {
  const seen = [...hand, ...aside, ...gone, ...trick.map(({ card }) => card)];
  const unseen = random.shuffle(DECK.filter((card) => !seen.includes(card)));
  return {
    hands: bySeat((seat) => (seat === viewer ? [...hand] : sorted(unseen.splice(0, held[seat])))),
    passing: passed && bySeat((seat) => (seat === viewer ? [...aside] : unseen.splice(0, passed[seat]))),
  };
}

/** @param {Table & { config: { deals: number } }} table @param {string} [seat] */
function viewOf({ config, deal, hands, passing, trick, gone, turn, points }, seat = '') {
  return {
    seat: seat || null,
    hand: [...(hands[seat] ?? [])],
    aside: [...(passing?.[seat] ?? [])],
    held: bySeat((other) => hands[other].length),
    passed: passing && bySeat((other) => passing[other].length),
    trick: trick.map((played) => ({ ...played })),
    gone: [...gone],
    points: { ...points },
    turn,
    deal,
    deals: config.deals,
  };
}

export const hearts = defineEngine({
  id: 'hearts',
  options: v.strictObject({ deals: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100)), 1) }),
  state: fields,
  // All four pass at once, so an action says whose it is.
  actions: { pass: { seat, card }, play: { seat, card } },
  isPlayerAction: (action, player = action.seat) => action.seat === player,
  init: ({ key }) => ({ ...dealt(key, 0), points: bySeat(() => 0) }),
  step(state, { type, seat, card }) {
    if (type !== (state.passing ? 'pass' : 'play')) return reject(state, 'not-now');
    if (!choicesOf(state, seat).includes(card)) return reject(state, 'not-that-card');
    const hands = { ...state.hands, [seat]: state.hands[seat].filter((held) => held !== card) };

    if (state.passing) {
      const passing = { ...state.passing, [seat]: [...state.passing[seat], card] };
      const passed = { type: 'passed', seat, card };
      if (toMove({ ...state, passing }).length > 0) return accept({ ...state, hands, passing }, [passed]);
      const swapped = bySeat((taker) => sorted([...hands[taker], ...passing[leftOf(taker, 3)]]));
      return accept({ ...state, hands: swapped, passing: null }, [passed]);
    }

    const trick = [...state.trick, { seat, card }];
    const played = { type: 'played', seat, card };
    if (trick.length < SEATS.length) return accept({ ...state, hands, trick, turn: leftOf(seat) }, [played]);

    const cards = trick.map(({ card }) => card);
    const turn = bestOf(trick).seat;
    const cost = cards.reduce((sum, card) => sum + pointsOf(card), 0);
    const points = { ...state.points, [turn]: state.points[turn] + cost };
    const next = { ...state, hands, trick: [], gone: [...state.gone, ...cards], turn, points };
    const took = { type: 'took', seat: turn, points: cost };
    if (next.gone.length < DECK.length || state.deal + 1 === state.config.deals) return accept(next, [played, took]);
    return accept({ ...next, ...dealt(state.key, state.deal + 1) }, [played, took, { type: 'dealt' }]);
  },
  seats: () => SEATS,
  toMove,
  legalActions(state, seat = '') {
    const type = state.passing ? /** @type {const} */ ('pass') : /** @type {const} */ ('play');
    return choicesOf(state, seat).map((card) => ({ type, seat, card }));
  },
  isOver: ({ gone }) => gone.length === DECK.length,
  score: ({ points }, seat = '') => 0 - (points[seat] ?? 0),
  view: viewOf,
  visibleEvents: (events, seat) => events.filter((event) => event.type !== 'passed' || event.seat === seat),
  imagine(view, random) {
    const { deal, deals, trick, gone, turn, points } = structuredClone(view);
    return { ...guess(view, random), deal, trick, gone, turn, points, config: { deals } };
  },
  render({ hand, aside, passed, trick, points, turn }) {
    const table = trick.map(({ seat, card }) => `${seat} ${card}`).join(', ');
    return [
      `Points: ${SEATS.map((seat) => `${seat} ${points[seat]}`).join(', ')}`,
      passed ? `Passing: ${aside.join(' ')}` : `Trick: ${table || 'none yet'}. It is ${turn}'s turn`,
      `Hand: ${hand.join(' ')}`,
    ].join('\n');
  },
});

/**
 * For the laws: the same game, but for the cards that a seat cannot see.
 * @param {StateOf<typeof hearts>} state @param {string | undefined} seat @param {Random} random
 */
export const disguise = (state, seat, random) => ({ ...state, ...guess(viewOf(state, seat), random) });

/** Plays any card. @type {BotOf<typeof hearts>} */
export const random = () => (_view, legal, random) => random.pick(legal);

/** Gets rid of its worst card whenever that cannot take the trick, and otherwise plays low. @type {BotOf<typeof hearts>} */
export const ducker = () => (view, legal) => {
  /** @param {{ card: string }} action */
  const danger = ({ card }) => rankOf(card) + pointsOf(card);
  const lowFirst = legal.toSorted((a, b) => danger(a) - danger(b));
  const safe = lowFirst.filter((action) => view.passed || bestOf([...view.trick, action]) !== action);
  return safe.at(-1) ?? lowFirst[0];
};

/** @type {Game<typeof hearts>} */
export default { engine: hearts, title: 'Hearts', bots: { ducker, random } };
