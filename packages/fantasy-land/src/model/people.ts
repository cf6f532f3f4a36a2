import { object, oneOf } from '@stepcade/core/internal';
import { nameSchema } from './names';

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

export const MOST_CHARACTERS = 1000;
export const MOST_BANS = 10_000;
export const LONGEST_BAN = 200;

const seeksSideOf = (seeker: Pick<Robot, 'side' | 'seeks'>, other: Pick<Robot, 'side'>) =>
  seeker.seeks === 'both' || (seeker.seeks === 'same') === (seeker.side === other.side);

export const areCompatible = (a: Pick<Robot, 'side' | 'seeks'>, b: Pick<Robot, 'side' | 'seeks'>): boolean =>
  seeksSideOf(a, b) && seeksSideOf(b, a);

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
