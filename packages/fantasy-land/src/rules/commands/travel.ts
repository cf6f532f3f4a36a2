import type { State, Visit } from '../../model/state';
import type { Direction } from '../../model/world';
import { type Draft, edit, tell } from '../draft';
import { needsDevice, needsPoints, needsTurns, type Rule } from './rule';

const exitOf = (state: State, who: number, way: Direction) =>
  state.config.world.areas[state.characters[who].area - 1][way];

function travel(draft: Draft, who: number, type: 'moved' | 'teleported', area: number, cost: number): void {
  const me = edit(draft, who);
  me.area = area;
  me.turns--;
  me.score -= cost;
  tell(draft, who, { type, area, cost });
}

export const go: Rule<'go'> = {
  refusal: (state, who, { direction }) => (exitOf(state, who, direction) === 0 && 'no-exit') || needsTurns(state, who),
  perform: (draft, who, { direction }) => travel(draft, who, 'moved', exitOf(draft.state, who, direction), 0),
};

export const teleport: Rule<'teleport'> = {
  refusal: (state, who, { area }) =>
    needsDevice(state, who, 'teleporter') ||
    ((area < 1 || area > state.floors.length) && 'no-such-area') ||
    needsTurns(state, who) ||
    needsPoints(state, who, state.config.costs.teleport),
  perform: (draft, who, { area }) => travel(draft, who, 'teleported', area, draft.state.config.costs.teleport),
};

export const map: Rule<'map'> = {
  refusal: (state, who) => needsPoints(state, who, state.config.costs.map),
  perform(draft, who) {
    const me = edit(draft, who);
    const cost = draft.state.config.costs.map;
    me.score -= cost;
    me.visit = { ...(me.visit as Visit), hasMap: true };
    tell(draft, who, { type: 'boughtMap', cost });
  },
};
