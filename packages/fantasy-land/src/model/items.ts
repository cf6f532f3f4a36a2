import { deepFreeze } from '@stepcade/core/kit';

/** An item to attack with. */
export type Charm = 'spark' | 'ember' | 'mirage' | 'lullaby' | 'thunderbolt' | 'frost' | 'siren-song' | 'vines';

/** A defensive item. */
export type Blocker = 'damp-cloak' | 'true-sight' | 'wax-plugs' | 'force-field' | 'hearthstone' | 'sickle';

/** Anything that can be carried. */
export type Item = Charm | Blocker;

/**
 * The built-in table of {@link resolveEncounter} and of every world: each charm's strength, and what blocks it.
 *
 * @example
 * ```ts
 * import { charms, createDuel } from 'stepcade/fantasy-land';
 *
 * export const duelWithStaffs = createDuel({ items: { ...charms, staff: { strength: 1, spent: false } } });
 * ```
 */
export const charms: Readonly<Record<Charm, { readonly strength: number; readonly blockedBy: readonly [Blocker] }>> =
  deepFreeze({
    spark: { strength: 2, blockedBy: ['damp-cloak'] },
    ember: { strength: 2, blockedBy: ['damp-cloak'] },
    mirage: { strength: 3, blockedBy: ['true-sight'] },
    lullaby: { strength: 5, blockedBy: ['wax-plugs'] },
    thunderbolt: { strength: 7, blockedBy: ['force-field'] },
    frost: { strength: 8, blockedBy: ['hearthstone'] },
    'siren-song': { strength: 9, blockedBy: ['wax-plugs'] },
    vines: { strength: 10, blockedBy: ['sickle'] },
  });

export const blockerOf = (charm: Charm): Blocker => charms[charm].blockedBy[0];

export const CHARM_KINDS = Object.keys(charms) as Charm[];
export const BLOCKER_KINDS = [...new Set(CHARM_KINDS.map(blockerOf))];

/** In the order in which they are dealt. */
export const ITEM_KINDS: readonly Item[] = [...CHARM_KINDS, ...BLOCKER_KINDS];

export const isCharm = (item: Item): item is Charm => CHARM_KINDS.includes(item as Charm);

export const countBlockers = (items: readonly Item[]): number =>
  items.reduce((count, item) => count + (isCharm(item) ? 0 : 1), 0);

export function withoutOne<Name>(items: readonly Name[], item: Name): Name[] {
  const at = items.indexOf(item);
  return items.filter((_, index) => index !== at);
}
