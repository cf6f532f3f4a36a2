import { object, oneOf, printable, text } from '@stepcade/core/internal';
import * as v from 'valibot';

/** Every character is of one of two sides. */
export type Side = 'sun' | 'moon';

/** The side that a character seeks, as seen from its own. */
export type Seeks = 'other' | 'same' | 'both';

/** A character that nobody plays. It never moves or attacks by itself. */
export interface Robot {
  readonly name: string;
  readonly side: Side;
  readonly seeks: Seeks;
  /** What it says when it resists. */
  readonly unwilling: string;
  /** What it says on yielding. */
  readonly willing: string;
}

export const LONGEST_NAME = 45;
export const MOST_CHARACTERS = 1000;
export const MOST_BANS = 10_000;
export const LONGEST_BAN = 200;

/** What two names share if they are the same in any letter case, width or spacing, whatever invisible marks they hold. */
export const folded = (name: string): string =>
  name
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();

export const isSoundName = (name: string): boolean =>
  name.length <= LONGEST_NAME && printable(name) === name && folded(name) !== '';

export const isBanned = (name: string, banList: readonly string[]): boolean => {
  const plain = folded(name);
  return banList.some((entry) => folded(entry) !== '' && plain.includes(folded(entry)));
};

const seeksSideOf = (seeker: Pick<Robot, 'side' | 'seeks'>, other: Pick<Robot, 'side'>) =>
  seeker.seeks === 'both' || (seeker.seeks === 'same') === (seeker.side === other.side);

export const areCompatible = (a: Pick<Robot, 'side' | 'seeks'>, b: Pick<Robot, 'side' | 'seeks'>): boolean =>
  seeksSideOf(a, b) && seeksSideOf(b, a);

export const nameSchema = v.pipe(
  text(1, LONGEST_NAME),
  v.check(isSoundName, 'text that is not blank and has no control characters'),
);
export const sideSchema = oneOf(['sun', 'moon']);
export const seeksSchema = oneOf(['other', 'same', 'both']);
export const robotSchema = object({
  name: nameSchema,
  side: sideSchema,
  seeks: seeksSchema,
  unwilling: nameSchema,
  willing: nameSchema,
});

export const BUILT_IN_ROBOTS: readonly Robot[] = [
  {
    name: 'Old Tock',
    side: 'sun',
    seeks: 'both',
    unwilling: 'All in good time, and this is not it.',
    willing: 'Well, wind me up and call me late.',
  },
  {
    name: 'Mistress Kettle',
    side: 'moon',
    seeks: 'other',
    unwilling: 'You will not get me to boil over.',
    willing: 'Oh, bother. Tea, then?',
  },
  {
    name: 'Sir Rustle',
    side: 'sun',
    seeks: 'same',
    unwilling: 'A scarecrow stands his ground!',
    willing: 'That was the last straw.',
  },
  {
    name: 'Pewter Owl',
    side: 'moon',
    seeks: 'both',
    unwilling: 'I do not give a hoot.',
    willing: 'I see the wisdom of yielding.',
  },
  {
    name: 'Button',
    side: 'moon',
    seeks: 'same',
    unwilling: 'I am sewn on very firmly.',
    willing: 'I am quite undone.',
  },
];
