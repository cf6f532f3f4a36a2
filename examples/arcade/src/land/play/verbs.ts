// Each verb has one button and one key for good. Only what it can be done to changes.
import { type Command, charms, type Direction, type FantasyLandView, type Item } from 'stepcade/fantasy-land';
import { CHARMS, ITEMS, itemName, itemNote, reasonText, say } from '../texts';

/** One way to carry out a verb. */
export interface Offer {
  readonly command: Command;
  /** What it is done to. */
  readonly label: string;
  readonly note?: string;
  readonly key?: string;
}

/** Something that a player can do. With one offer it is done at once, and with more the player is asked which. */
export interface Verb {
  readonly label: string;
  readonly key: string;
  readonly offers: (view: FantasyLandView) => Offer[];
  /** What its button names, if that is not its one offer. */
  readonly object?: (view: FantasyLandView) => string | undefined;
  /** What its offers are listed under, if that is not its label. */
  readonly title?: (view: FantasyLandView) => string | undefined;
  /** What to say if there are no offers. */
  readonly none?: string;
}

const plain = (label: string, key: string, command: Command): Verb => ({
  label,
  key,
  offers: () => [{ command, label: '' }],
});

const way = (label: string, key: string, direction: Direction) => plain(label, key, { type: 'go', direction });

/** The six ways to go. */
export const WAYS: readonly Verb[] = [
  way('West', 'arrowleft', 'west'),
  way('North', 'arrowup', 'north'),
  way('South', 'arrowdown', 'south'),
  way('East', 'arrowright', 'east'),
  way('Up', 'u', 'up'),
  way('Down', 'd', 'down'),
];

/** A digit always stands for the same charm. */
export const CHARM_KEYS = new Map(CHARMS.map((charm, at) => [charm, `${at + 1}`]));

const aboutItem = (item: Item, view: FantasyLandView) => ({ label: itemName(item), note: itemNote(item, view) });

function itemOffers(type: 'take' | 'leave', items: readonly Item[], view: FantasyLandView): Offer[] {
  const among = ITEMS.filter((item) => items.includes(item));
  return among.map((item) => ({ command: { type, item }, ...aboutItem(item, view) }));
}

function searches(view: FantasyLandView): Offer[] {
  const items = ITEMS.map((item): Offer => ({ command: { type: 'search', item }, ...aboutItem(item, view) }));
  return [{ command: { type: 'search' }, label: 'Other wizards' }, ...items];
}

function casts(view: FantasyLandView): Offer[] {
  const held = CHARMS.filter((charm) => view.you?.items.includes(charm));
  return held.map((item) => {
    const isFutile = view.encounter?.shown.includes(charms[item].blockedBy[0]);
    const note = `${itemNote(item, view)}${isFutile ? ', which they have' : ''}`;
    return { command: { type: 'use', item }, label: itemName(item), note, key: CHARM_KEYS.get(item) };
  });
}

const DEVICES = {
  telephone: { name: 'telephone', title: 'Call' },
  reader: { name: 'ear trumpet', title: 'Use' },
  terminal: { name: 'terminal', title: 'Search for' },
  teleporter: { name: 'teleporter', title: 'Teleport to' },
};

const deviceAt = ({ area }: FantasyLandView) => (area?.effect ? DEVICES[area.effect] : undefined);

function deviceUses(view: FantasyLandView): Offer[] {
  switch (view.area?.effect) {
    case 'telephone':
      return [1, 2].map((service) => ({ command: { type: 'call', service }, label: `Line ${service}` }));
    case 'reader':
      return [{ command: { type: 'snoop' }, label: 'the ear trumpet' }];
    case 'terminal':
      return searches(view);
    case 'teleporter':
      return (view.map?.areas ?? []).map(({ name }, at) => ({
        command: { type: 'teleport', area: at + 1 },
        label: `#${at + 1}`,
        note: name,
      }));
    default:
      return [];
  }
}

/** All else that is done with a choice or a single press, in the order of the buttons. */
export const VERBS: readonly Verb[] = [
  {
    label: 'Take',
    key: 't',
    offers: (view) => itemOffers('take', view.area?.items ?? [], view),
    none: say('slip.nothingHere'),
  },
  {
    label: 'Put down',
    key: 'p',
    offers: (view) => itemOffers('leave', view.you?.items ?? [], view),
    none: say('screen.emptyHand'),
  },
  { label: 'Search', key: 's', offers: searches, title: () => 'Search for' },
  {
    label: 'Use',
    key: 'v',
    offers: deviceUses,
    object: (view) => deviceAt(view)?.name,
    title: (view) => deviceAt(view)?.title,
    none: reasonText('no-device'),
  },
  {
    label: 'Challenge',
    key: 'c',
    offers: ({ area }) => area?.others.map(({ name }) => ({ command: { type: 'challenge', name }, label: name })) ?? [],
    none: say('slip.nobodyHere'),
  },
  { label: 'Cast', key: 'a', offers: casts, none: say('slip.noCharms') },
  plain('Withdraw', 'w', { type: 'withdraw' }),
  {
    label: 'Ending',
    key: 'e',
    offers: () =>
      [1, 2, 3, 4].map((choice) => ({ command: { type: 'ending', choice }, label: say(`ending.${choice}`) })),
  },
  plain('Protect', 'b', { type: 'protect' }),
  plain('Read', 'r', { type: 'read' }),
];
