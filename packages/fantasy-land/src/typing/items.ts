// The commands that name an item.
import type { Command } from '../model/actions';
import { ITEM_KINDS, type Item, isCharm } from '../model/items';
import { choose, findChoice, withoutArticle } from './choices';
import { commanding, type ParsedCommand, quoted, type Reader, slip, type Typist } from './parsed';

interface Offer<Kind extends Item> {
  readonly items: readonly Kind[];
  command(item: Kind): Command;
  /** The key of the text for when there are no items. */
  readonly none: string;
  /** The key of the text for an item that is not among them. */
  missing(item: Item): string;
}

const labelOf = ({ say }: Typist, item: Item) => say(`item.${item}`);

function chooseItem<Kind extends Item>(typist: Typist, words: string, offer: Offer<Kind>): ParsedCommand {
  if (offer.items.length === 0 && words === '') return slip(typist, offer.none);
  const choices = [...new Set(offer.items)].map((item) => ({
    label: labelOf(typist, item),
    command: offer.command(item),
  }));
  return choose(typist, words, choices, (answer) => {
    // A number is a place among the choices, and names no kind of item.
    if (Number.isFinite(Number(answer))) return choices.length === 0 ? slip(typist, offer.none) : undefined;
    const kinds = ITEM_KINDS.map((item) => ({ label: labelOf(typist, item), item }));
    const meant = findChoice(kinds, withoutArticle(answer));
    if (meant) return slip(typist, offer.missing(meant.item), { item: meant.label });
    return slip(typist, 'slip.item', { word: quoted(answer) });
  });
}

export const take: Reader = (typist, words) =>
  chooseItem(typist, words, {
    items: typist.view.area?.items ?? [],
    command: (item) => ({ type: 'take', item }),
    none: 'slip.nothingHere',
    missing: () => 'slip.notHere',
  });

export const leave: Reader = (typist, words) =>
  chooseItem(typist, words, {
    items: typist.view.you?.items ?? [],
    command: (item) => ({ type: 'leave', item }),
    none: 'screen.emptyHand',
    missing: () => 'slip.notHeld',
  });

export const use: Reader = (typist, words) =>
  chooseItem(typist, words, {
    items: typist.view.you?.items.filter(isCharm) ?? [],
    command: (item) => ({ type: 'use', item }),
    none: 'slip.noCharms',
    missing: (item) => (isCharm(item) ? 'slip.notHeld' : 'slip.notCharm'),
  });

export const search: Reader = (typist, words) => {
  if (words === '') return commanding({ type: 'search' });
  return chooseItem(typist, words.replace(/^for\s+/i, ''), {
    items: ITEM_KINDS,
    command: (item) => ({ type: 'search', item }),
    none: 'screen.nothing',
    missing: () => 'screen.nothing',
  });
};
