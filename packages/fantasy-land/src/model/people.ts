import { object, oneOf } from '@stepcade/core/internal';
import { nameSchema } from './names';

/**
 * A character's faction. It affects only searches and texts, and not who may duel: see {@link Seeks}.
 *
 * @category Hosting
 */
export type Side = 'sun' | 'moon';

/**
 * Which {@link Side} a character likes to meet: the `other` one, the `same` as their own, or `both`.
 *
 * Two characters who each seek the other's side are *compatible*, and can find each other with `search`.
 *
 * @category Hosting
 */
export type Seeks = 'other' | 'same' | 'both';

/**
 * A non-player character (NPC) for players to duel. It only defends, and is moved whenever a player logs in alone.
 *
 * Give robots to {@link FantasyLandOptions.robots}. {@link parseRobot} reads one from a file.
 *
 * @category Hosting
 */
export interface Robot {
  /** Its name, of 1 to 45 characters, which no other robot has. */
  readonly name: string;
  /** Its faction. */
  readonly side: Side;
  /** The side that it seeks. */
  readonly seeks: Seeks;
  /** What it says when a charm does not finish it, in 1 to 45 characters. */
  readonly unwilling: string;
  /** What it says when it yields, in 1 to 45 characters. */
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
