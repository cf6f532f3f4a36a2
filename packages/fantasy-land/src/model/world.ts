import { validate } from '@stepcade/core';
import { integer, isFault, list, object, orFault } from '@stepcade/core/internal';
import * as v from 'valibot';
import { nameSchema } from './names';

/**
 * The direction of an exit from an {@link Area}.
 *
 * @category Worlds
 */
export type Direction = 'north' | 'south' | 'east' | 'west' | 'up' | 'down';

/**
 * One room of a {@link World}: `{ name: 'on the porch', north: 2, effect: 1 }`.
 *
 * Each of `north`, `south`, `east`, `west`, `up` and `down` is the number of the area that the exit leads to. Left out
 * or 0, there is no exit that way. An exit may be one-way.
 *
 * @category Worlds
 */
export interface Area extends Readonly<Partial<Record<Direction, number>>> {
  /** Up to 45 characters that follow "You are", such as `standing on the porch`. */
  readonly name: string;
  /**
   * The device that stands here: 1 is a telephone (for `call`), 2 a terminal (for a free `search`), 3 a message reader
   * (for `snoop`), and 4 a teleporter.
   *
   * @defaultValue `0`, for none
   */
  readonly effect?: number;
}

/**
 * A map of rooms and exits as plain JSON, for {@link FantasyLandOptions.world}.
 *
 * Every area must be reachable from every other, which {@link checkWorld} checks.
 *
 * @category Worlds
 */
export interface World {
  /** Its title, of 1 to 45 characters. */
  readonly name: string;
  /** Its 10 to 200 areas. They are numbered from 1, so `areas[0]` is area 1, where players start. */
  readonly areas: readonly Area[];
}

export type FullWorld = { readonly name: string; readonly areas: readonly Required<Area>[] };

export const WAYS: readonly Direction[] = ['north', 'south', 'east', 'west', 'up', 'down'];
export const OPPOSITE = { north: 'south', south: 'north', east: 'west', west: 'east', up: 'down', down: 'up' } as const;
export const EFFECTS = [null, 'telephone', 'terminal', 'reader', 'teleporter'] as const;
export const MOST_AREAS = 200;

const exit = v.optional(integer(0, 1_000_000), 0);

export const worldSchema = object({
  $schema: v.exactOptional(v.string('expected text')),
  name: nameSchema,
  areas: list(
    object({
      name: nameSchema,
      north: exit,
      south: exit,
      east: exit,
      west: exit,
      up: exit,
      down: exit,
      effect: v.optional(integer(0, 4), 0),
    }),
    10,
    MOST_AREAS,
  ),
});

export const titleCase = (name: string): string =>
  name.toLowerCase().replace(/(?<=^|\s)\S/gu, (first) => first.toUpperCase());

/**
 * Validates a world, as for a map editor, and returns its faults instead of throwing.
 *
 * If the world has the wrong shape, it reports the first such fault. Otherwise it reports every exit that leads
 * nowhere, and every area that cannot be reached from area 1 or has no way back.
 *
 * @param world - Anything, such as parsed JSON.
 * @returns The faults. There are none if it is a valid {@link World}.
 *
 * @example
 * ```ts
 * import { checkWorld, thistledown } from 'stepcade/fantasy-land';
 *
 * const areas = [...thistledown.areas, { name: 'in the attic', down: 1 }];
 * console.log(checkWorld({ name: 'Thistledown', areas }));
 * // => [ { path: 'areas[55]', message: 'area 56 (in the attic) cannot be reached from area 1' } ]
 * ```
 *
 * @category Worlds
 */
export function checkWorld(world: unknown): {
  /** The faulty field, such as `areas[3].north`. */
  readonly path: string;
  /** What is wrong with it. */
  readonly message: string;
}[] {
  const checked = orFault(() => validate(worldSchema, world, 'invalid-file'));
  return isFault(checked) ? [{ path: checked.path, message: checked.message }] : faultsOf(checked);
}

export function faultsOf({ areas }: FullWorld): { path: string; message: string }[] {
  const exits = areas.flatMap((area, index) =>
    WAYS.filter((way) => area[way] > 0).map((way) => ({ from: index + 1, way, to: area[way] })),
  );
  const linked = (start: 'from' | 'to', end: 'from' | 'to') => {
    const found = new Set([1]);
    for (const area of found) for (const link of exits) if (link[start] === area) found.add(link[end]);
    return found;
  };
  const [reached, returning] = [linked('from', 'to'), linked('to', 'from')];
  const broken = exits
    .filter(({ to }) => to > areas.length)
    .map(({ from, way, to }) => ({
      path: `areas[${from - 1}].${way}`,
      message: `the ${way} exit of area ${from} leads to area ${to}, but there are only ${areas.length}`,
    }));
  const cutOff = areas.flatMap(({ name }, index) => {
    const problem = !reached.has(index + 1)
      ? 'cannot be reached from area 1'
      : !returning.has(index + 1) && 'has no way back to area 1';
    return problem ? [{ path: `areas[${index}]`, message: `area ${index + 1} (${name}) ${problem}` }] : [];
  });
  return [...broken, ...cutOff];
}
