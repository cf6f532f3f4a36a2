import type { Charm } from 'stepcade/fantasy-land';
import {
  charms,
  type FantasyLandReason,
  type FantasyLandView,
  type Item,
  textOf,
  wizardTexts,
} from 'stepcade/fantasy-land';

/** The charms, weakest first. */
export const CHARMS = Object.keys(charms) as Charm[];

/** The charms, and then what blocks them. */
export const ITEMS: readonly Item[] = [...CHARMS, ...new Set(CHARMS.flatMap((charm) => charms[charm].blockedBy))];

export const isCharm = (item: Item): item is Charm => item in charms;

/** A text of the built-in theme. */
export const say = (key: string, details: object = {}): string => textOf(wizardTexts, key, { ...details });

export const reasonText = (reason: FantasyLandReason): string => say(`reason.${reason}`);

export const itemName = (item: Item): string => say(`item.${item}`);

/** What an item is good for. */
export function itemNote(item: Item, { rules }: FantasyLandView): string {
  if (isCharm(item)) return `strength ${rules.strengths[item]}, blocked by ${itemName(charms[item].blockedBy[0])}`;
  const blocked = CHARMS.filter((charm) => charms[charm].blockedBy.includes(item));
  return `blocks ${blocked.map(itemName).join(' and ')}`;
}
