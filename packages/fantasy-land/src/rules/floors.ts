import { openStream, type Random } from '@stepcade/core';
import { ITEM_KINDS, type Item } from '../model/items';
import type { State } from '../model/state';

/** Draws from the stream that decides where things are. */
export function withChance<Result>(state: State, use: (random: Random) => Result): Result {
  const random = openStream(state.key, 'places', state.placed);
  const result = use(random);
  state.placed = random.position;
  return result;
}

/** Any area, or any but one. */
export function anyArea(state: State, except = 0): number {
  const area = 1 + withChance(state, (random) => random.int(state.floors.length - (except > 0 ? 1 : 0)));
  return except > 0 && area >= except ? area + 1 : area;
}

export function setFloor(state: State, area: number, items: readonly Item[]): void {
  const floors = state.floors.slice();
  floors[area - 1] = items;
  state.floors = floors;
}

export function scatter(state: State, items: readonly Item[], except = 0): void {
  const floors = state.floors.slice();
  for (const item of items) {
    const at = anyArea(state, except) - 1;
    floors[at] = [...floors[at], item];
  }
  state.floors = floors;
}

/** Clears the floors and scatters a new game's items, the kinds dealt in turn. */
export function deal(state: State): void {
  state.itemCount = state.config.items;
  state.floors = state.config.world.areas.map(() => []);
  scatter(
    state,
    Array.from({ length: state.itemCount }, (_, index) => ITEM_KINDS[index % ITEM_KINDS.length]),
  );
}
