import { openStream, type Seed, seedKey, validate } from '@stepcade/core';
import { integer, object } from '@stepcade/core/internal';
import * as v from 'valibot';
import { nameSchema } from '../model/names';
import { type Direction, MOST_AREAS, WAYS, type World } from '../model/world';
import { type DraftArea, join } from './sketch';

const MOODS = [
  'mossy',
  'windy',
  'silver',
  'sleepy',
  'crooked',
  'sunlit',
  'echoing',
  'forgotten',
  'tangled',
  'painted',
  'misty',
  'humming',
  'frosty',
  'amber',
  'upside-down',
];
const PLACES = [
  'in the * orchard',
  'on the * bridge',
  'by the * pond',
  'at the * gate',
  'in the * library',
  'on the * stair',
  'in the * kitchen',
  'under the * arch',
  'in the * meadow',
  'at the * mill',
  'in the * cave',
  'on the * terrace',
  'by the * fountain',
  'in the * workshop',
  'at the * crossroads',
];

/** Steps on a grid of two floors. */
const STEPS: Record<Direction, readonly number[]> = {
  north: [0, -1, 0],
  south: [0, 1, 0],
  east: [1, 0, 0],
  west: [-1, 0, 0],
  up: [0, 0, 1],
  down: [0, 0, -1],
};

const optionsSchema = v.optional(
  object({ name: v.optional(nameSchema, 'The Wandering Lands'), areas: v.optional(integer(10, MOST_AREAS), 55) }),
  {},
);

/**
 * Generates a valid world from a seed, on up to two floors, with loops to wander around and all four devices.
 *
 * @param seed - A safe integer or any text. The same seed and options give the same world.
 * @param options - Its name and size.
 * @returns The world, for {@link FantasyLandOptions.world}.
 * @throws `invalid-seed`, if the seed is malformed; `invalid-argument`, if an option is.
 *
 * @example
 * ```ts
 * import { generateWorld } from 'stepcade/fantasy-land';
 *
 * const { areas } = generateWorld('autumn', { name: 'Little Hollow', areas: 12 });
 * console.log(areas.length, areas[0]);
 * // => 12 { name: 'in the echoing kitchen', south: 2, north: 3 }
 * ```
 *
 * @category Worlds
 */
export function generateWorld(
  seed: Seed,
  options?: {
    /**
     * Its title, of 1 to 45 characters.
     *
     * @defaultValue `'The Wandering Lands'`
     */
    readonly name?: string;
    /**
     * How many areas it has, from 10 to 200.
     *
     * @defaultValue `55`
     */
    readonly areas?: number;
  },
): World {
  const { name, areas: count } = validate(optionsSchema, options, 'invalid-argument');
  const random = openStream(seedKey(seed), 'world');
  const names = random.shuffle(PLACES.flatMap((place) => MOODS.map((mood) => place.replace('*', mood))));
  const areas: DraftArea[] = [{ name: names[0] }];
  const spots = [[0, 0, 0]];
  const numberAt = new Map([[`${spots[0]}`, 1]]);

  while (areas.length < count) {
    const from = 1 + random.int(areas.length);
    const way = WAYS[random.int(12) === 0 ? 4 + random.int(2) : random.int(4)];
    const spot = spots[from - 1].map((at, axis) => at + STEPS[way][axis]);
    if (spot[2] < 0 || spot[2] > 1) continue;
    const known = numberAt.get(`${spot}`);
    if (known && random.int(4) > 0) continue; // now and then a second way in, which makes a loop
    if (!known) {
      numberAt.set(`${spot}`, areas.push({ name: names[areas.length] }));
      spots.push(spot);
    }
    join(areas, from, way, known ?? areas.length);
  }
  const withEffects = random.shuffle(areas.slice(1)).slice(0, 4 * Math.ceil(count / 40));
  for (const [index, area] of withEffects.entries()) area.effect = 1 + (index % 4);
  return { name, areas };
}
