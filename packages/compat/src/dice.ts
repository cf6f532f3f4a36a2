import type { Random } from 'stepcade/core';
import type { Build } from './builds';

export interface Dice extends Omit<Random, 'position'> {
  /** Both ends are included. */
  between(least: number, most: number): number;
  oneIn(chances: number): boolean;
  list<Item>(length: number, make: () => Item): Item[];
  /** About a third of the fields, so that defaults are met as often as options. */
  someOf<Fields extends object>(fields: Fields): Partial<Fields>;
}

/** They draw from the release, so that no change to today's build can change what is asked of it. */
export function openDice(release: Build, seed: string): Dice {
  const random = release.core.openStream(release.core.seedKey(seed), 'compat');
  const oneIn = (chances: number) => random.int(chances) === 0;
  return {
    int: (bound) => random.int(bound),
    pick: (items) => random.pick(items),
    shuffle: (items) => random.shuffle(items),
    between: (least, most) => least + random.int(most - least + 1),
    oneIn,
    list: (length, make) => Array.from({ length }, make),
    someOf<Fields extends object>(fields: Fields) {
      const kept = Object.entries(fields).filter(() => oneIn(3));
      return Object.fromEntries(kept) as Partial<Fields>;
    },
  };
}
