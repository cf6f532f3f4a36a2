import { firstHeading, hasExit, NOWHERE, withoutFirstExit } from './headings';
import type { Ways } from './network';

export const UNREACHABLE = 0xffff;

/** Fields are remembered until they hold this many tiles between them, which is 8 MB. */
export const REMEMBERED_TILES = 4_000_000;

/** A breadth-first search that goes only as far as it is asked to, and can be taken up again. */
export interface Field {
  /** Moves to the nearest source. UNREACHABLE also stands for a tile that the search has not come to yet. */
  readonly distances: Uint16Array;
  /** The tiles that it has come to and not yet looked beyond, nearest first. */
  frontier: Uint16Array;
}

/** No tile, so a search for it goes everywhere. */
const EVERYWHERE = -1;

function startField({ exits }: Ways, sources: readonly number[]): Field {
  const distances = new Uint16Array(exits.length).fill(UNREACHABLE);
  const frontier: number[] = [];
  for (const source of sources) {
    if (distances[source] !== UNREACHABLE) continue; // a repeat, or an aim beyond the maze
    distances[source] = 0;
    frontier.push(source);
  }
  return { distances, frontier: new Uint16Array(frontier) };
}

/** Goes on until the goal has its distance, by when every nearer tile has too. */
function extend({ exits, next, queue }: Ways, field: Field, goal: number): Uint16Array {
  const { distances, frontier } = field;
  if (frontier.length === 0) return distances;
  queue.set(frontier);
  let head = 0;
  let tail = frontier.length;
  while (head < tail && queue[head] !== goal) {
    const tile = queue[head++];
    const further = distances[tile] + 1;
    for (let rest = exits[tile]; rest !== 0; rest = withoutFirstExit(rest)) {
      const to = next[4 * tile + firstHeading(rest)];
      if (distances[to] !== UNREACHABLE) continue;
      distances[to] = further;
      queue[tail++] = to;
    }
  }
  field.frontier = queue.slice(head, tail);
  return distances;
}

function rememberedField(ways: Ways, target: number): Field {
  let field = ways.fields.get(target);
  if (!field) {
    field = startField(ways, [target]);
    if (ways.fields.size * ways.exits.length > REMEMBERED_TILES) {
      ways.fields.clear();
      ways.hasOverflowed = true;
    }
    ways.fields.set(target, field);
  }
  return field;
}

/** How many moves each tile is from the nearest of the sources. */
export function spread(ways: Ways, sources: readonly number[]): Uint16Array {
  return extend(ways, startField(ways, sources), EVERYWHERE);
}

/** How many moves each tile is from a target. */
export function distancesTo(ways: Ways, target: number): Uint16Array {
  return extend(ways, rememberedField(ways, target), EVERYWHERE);
}

/** The same, but sure to be filled in only for `from` and the tiles that are nearer than it. */
export function distancesAsFarAs(ways: Ways, target: number, from: number): Uint16Array {
  const field = rememberedField(ways, target);
  return field.distances[from] === UNREACHABLE ? extend(ways, field, from) : field.distances;
}

/** The first heading that leads down a field, or NOWHERE at its source and where it does not reach. */
export function downhill({ exits, next }: Ways, field: Uint16Array, tile: number): number {
  const nearer = field[tile] - 1;
  for (let heading = 0; heading < 4; heading++) {
    if (field[next[4 * tile + heading]] === nearer && hasExit(exits[tile], heading)) return heading;
  }
  return NOWHERE;
}
