import { StepcadeError, validate } from '@stepcade/core';
import { integer, list, object } from '@stepcade/core/internal';
import * as v from 'valibot';
import { nameSchema } from './names';

/** A way out of an area. */
export type Direction = 'north' | 'south' | 'east' | 'west' | 'up' | 'down';

/** One place in a world. Each way holds the number of the area that it leads to. Left out or 0, there is none. */
export interface Area extends Readonly<Partial<Record<Direction, number>>> {
  /** Up to 45 characters that follow "You are", such as `standing on the porch`. */
  readonly name: string;
  /** 1 is a telephone, 2 a terminal, 3 a message reader and 4 a teleporter. Left out or 0, there is none. */
  readonly effect?: number;
}

/** A world as plain JSON. Its 10 to 200 areas are numbered from 1, which is where players start. */
export interface World {
  readonly name: string;
  readonly areas: readonly Area[];
}

export type FullWorld = { readonly name: string; readonly areas: readonly Required<Area>[] };

export const WAYS: readonly Direction[] = ['north', 'south', 'east', 'west', 'up', 'down'];
export const OPPOSITE = { north: 'south', south: 'north', east: 'west', west: 'east', up: 'down', down: 'up' } as const;
export const EFFECTS = [null, 'telephone', 'terminal', 'reader', 'teleporter'] as const;
export const MOST_AREAS = 200;

const exit = v.optional(integer(0, 1_000_000), 0);

export const worldSchema = object({
  $schema: v.exactOptional(v.string('text')),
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

/** Finds all that is wrong with a world: its layout, exits that lead nowhere, and areas that cannot be reached or left. */
export function checkWorld(world: unknown): { readonly path: string; readonly message: string }[] {
  try {
    return faultsOf(validate(worldSchema, world, 'invalid-file'));
  } catch (error) {
    if (!(error instanceof StepcadeError)) throw error;
    return [{ path: error.path, message: error.message }];
  }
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
