/** An item to attack with. */
export type Charm = 'spark' | 'ember' | 'mirage' | 'lullaby' | 'thunderbolt' | 'frost' | 'siren-song' | 'vines';

/** A defensive item. */
export type Blocker = 'damp-cloak' | 'true-sight' | 'wax-plugs' | 'force-field' | 'hearthstone' | 'sickle';

/** Anything that can be carried. */
export type Item = Charm | Blocker;

export const CHARMS: Readonly<Record<Charm, { readonly strength: number; readonly blocker: Blocker }>> = {
  spark: { strength: 2, blocker: 'damp-cloak' },
  ember: { strength: 2, blocker: 'damp-cloak' },
  mirage: { strength: 3, blocker: 'true-sight' },
  lullaby: { strength: 5, blocker: 'wax-plugs' },
  thunderbolt: { strength: 7, blocker: 'force-field' },
  frost: { strength: 8, blocker: 'hearthstone' },
  'siren-song': { strength: 9, blocker: 'wax-plugs' },
  vines: { strength: 10, blocker: 'sickle' },
};

export const CHARM_KINDS = Object.keys(CHARMS) as Charm[];
export const BLOCKER_KINDS = [...new Set(Object.values(CHARMS).map(({ blocker }) => blocker))];

/** In the order in which they are dealt. */
export const ITEM_KINDS: readonly Item[] = [...CHARM_KINDS, ...BLOCKER_KINDS];

export const isCharm = (item: Item): item is Charm => CHARM_KINDS.includes(item as Charm);

export const countBlockers = (items: readonly Item[]): number =>
  items.reduce((count, item) => count + (isCharm(item) ? 0 : 1), 0);

export function withoutOne(items: readonly Item[], item: Item): Item[] {
  const at = items.indexOf(item);
  return items.filter((_, index) => index !== at);
}
