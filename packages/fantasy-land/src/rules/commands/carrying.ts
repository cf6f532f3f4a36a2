import { countBlockers, type Item, isCharm, withoutOne } from '../../model/items';
import type { State } from '../../model/state';
import { edit, tell } from '../draft';
import { setFloor } from '../floors';
import { needsPoints, type Refusal, type Rule } from './rule';

const priceOf = (state: State, item: Item) => (isCharm(item) ? 0 : state.config.costs.defensiveItem);

export function needsRoom({ characters, config }: State, who: number, item: Item): Refusal {
  const { items } = characters[who];
  if (items.length >= config.handSize) return 'hand-full';
  return !isCharm(item) && countBlockers(items) >= config.defensiveLimit && 'defensive-limit';
}

export const take: Rule<'take'> = {
  refusal(state, who, { item }) {
    if (!state.floors[state.characters[who].area - 1].includes(item)) return 'not-here';
    return needsRoom(state, who, item) || needsPoints(state, who, priceOf(state, item));
  },
  perform(draft, who, { item }) {
    const { state } = draft;
    const me = edit(draft, who);
    const cost = priceOf(state, item);
    setFloor(state, me.area, withoutOne(state.floors[me.area - 1], item));
    me.items = [...me.items, item];
    me.score -= cost;
    tell(draft, who, { type: 'took', item, cost });
  },
};

export const leave: Rule<'leave'> = {
  refusal: (state, who, { item }) => !state.characters[who].items.includes(item) && 'not-held',
  perform(draft, who, { item }) {
    const me = edit(draft, who);
    setFloor(draft.state, me.area, [...draft.state.floors[me.area - 1], item]);
    me.items = withoutOne(me.items, item);
    tell(draft, who, { type: 'left', item, cost: 0 });
  },
};
