import type { Ways } from './board';
import { hasExit, NOWHERE } from './headings';

export const UNREACHABLE = 0xffff;

/** Fields are remembered until they hold this many tiles between them, which is 8 MB. */
export const REMEMBERED_TILES = 4_000_000;

/** How many moves each tile is from the nearest of the sources. */
export function spread({ exits, next }: Ways, sources: readonly number[]): Uint16Array {
  const distances = new Uint16Array(exits.length).fill(UNREACHABLE);
  const queue = [...sources];
  for (const source of sources) distances[source] = 0;
  for (let head = 0; head < queue.length; head++) {
    const tile = queue[head];
    for (let heading = 0; heading < 4; heading++) {
      const to = next[4 * tile + heading];
      if (!hasExit(exits[tile], heading) || distances[to] !== UNREACHABLE) continue;
      distances[to] = distances[tile] + 1;
      queue.push(to);
    }
  }
  return distances;
}

export function distancesTo(ways: Ways, target: number): Uint16Array {
  let field = ways.fields.get(target);
  if (!field) {
    field = spread(ways, [target]);
    if (ways.fields.size * field.length > REMEMBERED_TILES) ways.fields.clear();
    ways.fields.set(target, field);
  }
  return field;
}

/** The first heading that leads down a field, or NOWHERE at its source and where it does not reach. */
export function downhill({ exits, next }: Ways, field: Uint16Array, tile: number): number {
  const nearer = field[tile] - 1;
  for (let heading = 0; heading < 4; heading++) {
    if (field[next[4 * tile + heading]] === nearer && hasExit(exits[tile], heading)) return heading;
  }
  return NOWHERE;
}
