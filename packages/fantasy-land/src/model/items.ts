import { deepFreeze } from '@stepcade/core/kit';

/**
 * An item to attack with, which one use spends. {@link charms} has their strengths.
 *
 * @category Duels
 */
export type Charm = 'spark' | 'ember' | 'mirage' | 'lullaby' | 'thunderbolt' | 'frost' | 'siren-song' | 'vines';

/**
 * A defensive item. While it is held, it blocks certain {@link charms}, and is never spent.
 *
 * @category Duels
 */
export type Blocker = 'damp-cloak' | 'true-sight' | 'wax-plugs' | 'force-field' | 'hearthstone' | 'sickle';

/**
 * Anything that a character can carry: a charm or a defensive item.
 *
 * @category Duels
 */
export type Item = Charm | Blocker;

/**
 * The built-in weapons table: each charm's strength, and the defensive item that blocks it.
 *
 * Every world and {@link resolveEncounter} use it. Spread it into {@link createDuel} to add items of your own.
 *
 * | Charm | Strength | Blocked by |
 * | --- | --- | --- |
 * | `spark`, `ember` | 2 | `damp-cloak` |
 * | `mirage` | 3 | `true-sight` |
 * | `lullaby` | 5 | `wax-plugs` |
 * | `thunderbolt` | 7 | `force-field` |
 * | `frost` | 8 | `hearthstone` |
 * | `siren-song` | 9 | `wax-plugs` |
 * | `vines` | 10 | `sickle` |
 *
 * @example
 * ```ts
 * import { charms } from 'stepcade/fantasy-land';
 *
 * console.log(charms.frost); // => { strength: 8, blockedBy: [ 'hearthstone' ] }
 * ```
 *
 * @category Duels
 */
export const charms: Readonly<
  Record<
    Charm,
    {
      /** The resistance that it takes away. */
      readonly strength: number;
      /** The one defensive item that blocks it. */
      readonly blockedBy: readonly [Blocker];
    }
  >
> = deepFreeze({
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
