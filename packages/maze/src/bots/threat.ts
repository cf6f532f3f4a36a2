import { derivedFrom } from '@stepcade/core/kit';
import { actorOf } from '../model/imagine';
import type { MazeView } from '../model/view';
import { hasExit, onlyExit, onwardExits, withExits, withoutExits } from '../paths/headings';
import type { Network, Ways } from '../paths/network';
import { TILE } from '../rules/movement';
import { wayOut } from './driving';

/** A monster is followed for this many moves, and taken to be no threat beyond. */
const REACH = 60;
const NEVER = 1e9;
const REMEMBERED_TILES = 8_000_000;

const knownFields = derivedFrom((_: Network) => new Map<number, Uint8Array>());

/** How soon a monster that leaves a tile by one of these ways can be in each other, never turning back. 0 is not at all. */
function movesFrom({ exits, next }: Ways, start: number, firstWays: number): Uint8Array {
  const moves = new Uint8Array(exits.length);
  const taken = new Uint8Array(exits.length);
  const queue = [{ tile: start, ways: firstWays, count: 0 }];
  for (const { tile, ways, count } of queue) {
    for (let heading = 0; heading < 4 && count < REACH; heading++) {
      if (!hasExit(withoutExits(ways, taken[tile]), heading)) continue;
      const to = next[4 * tile + heading];
      moves[to] ||= count + 1;
      queue.push({ tile: to, ways: onwardExits(exits[to], heading), count: count + 1 });
    }
    taken[tile] = withExits(taken[tile], ways);
  }
  return moves;
}

function rememberedMoves(network: Network, tile: number, ways: number): Uint8Array {
  const known = knownFields(network);
  const moves = known.get(16 * tile + ways) ?? movesFrom(network.throughDoors, tile, ways);
  if (known.size * moves.length > REMEMBERED_TILES) known.clear();
  known.set(16 * tile + ways, moves);
  return moves;
}

/** Gives for a tile the earliest tick at which a dangerous monster could be in it, whatever its brain. */
export function threatIn(network: Network, view: MazeView): (tile: number) => number {
  const { monster: speed, edible: slowSpeed } = view.speeds;
  const threats = view.monsters
    .filter(({ mode }) => mode !== 'eaten')
    .map((monster) => {
      const actor = actorOf(network, monster);
      const { tile, heading, progress } = actor;
      const harmlessFor = monster.mode === 'edible' || monster.mode === 'blinking' ? view.edibleTicks : 0;
      // An edible monster is slow until it turns dangerous, which sets all its times back.
      const lag = harmlessFor * Math.max(0, 1 - slowSpeed / speed);
      const ways = progress > 0 ? onlyExit(heading) : onwardExits(network.throughDoors.exits[tile], heading);
      const offset = lag + (wayOut(actor, heading) - TILE) / speed;
      return { tile, harmlessFor, offset, moves: rememberedMoves(network, tile, ways) };
    });
  return (tile) => {
    let earliest = NEVER;
    for (const threat of threats) {
      const moves = threat.moves[tile];
      const arrival = tile === threat.tile ? 0 : moves === 0 ? NEVER : threat.offset + (moves * TILE) / speed;
      earliest = Math.min(earliest, Math.max(arrival, threat.harmlessFor));
    }
    return earliest;
  };
}
