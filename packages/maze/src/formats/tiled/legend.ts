import { validate } from '@stepcade/core';
import { list, object } from '@stepcade/core/internal';
import * as v from 'valibot';
import { MOST_MONSTERS, type Tile, tileSchema } from '../../model/layout';
import type { Role } from '../marks';
import { addMark, entriesOf, failEntry } from '../marks';
import { ID_BITS } from './map';

/**
 * What the tiles of a Tiled map mean, and optionally where the actors start:
 * `{ 7: '.', 14: ' ', eater: { x: 1, y: 1 } }`.
 *
 * @category Layouts
 */
export interface TiledLegend {
  /**
   * A character of {@link parseMaze}'s format for each global tile id (GID). Ids that are left out are walls, except 0,
   * an empty cell, which is floor.
   */
  readonly [id: number]: string;
  /**
   * The tile where the eater starts.
   *
   * @defaultValue the one that the map marks
   */
  readonly eater?: Tile;
  /**
   * The monsters' homes: up to 64 tiles.
   *
   * @defaultValue those that the map marks
   */
  readonly monsters?: readonly Tile[];
}

/** A checked legend. */
export interface Legend {
  readonly marks: ReadonlyMap<number, string>;
  /** A role that has starts here takes none from the map. */
  readonly starts: Readonly<Record<Role, readonly Tile[] | undefined>>;
}

const startsSchema = object({
  eater: v.optional(tileSchema),
  monsters: v.optional(list(tileSchema, 0, MOST_MONSTERS)),
});

const isId = ([key]: [string, unknown]) => /^\d+$/.test(key);

export function readLegend(legend: TiledLegend): Legend {
  const entries = entriesOf(legend);
  const marks = new Map<number, string>();
  for (const entry of entries.filter(isId)) {
    const [key] = entry;
    if (Number(key) > ID_BITS) failEntry(key, `expected a tile id without its flip bits, from 0 to ${ID_BITS}`);
    addMark(marks, Number(key), entry);
  }
  const others = Object.fromEntries(entries.filter((entry) => !isId(entry)));
  const { eater, monsters } = validate(startsSchema, others, 'invalid-argument', 'legend');
  return { marks, starts: { eater: eater && [eater], monster: monsters } };
}
