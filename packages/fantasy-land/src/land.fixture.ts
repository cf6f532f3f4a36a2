import { fantasyLand, hostView } from '@stepcade/fantasy-land';
import { driver } from '@stepcade/harness';

/** Ten areas in a ring, with the four effects in areas 2 to 5. */
export const RING = {
  name: 'Ring',
  areas: Array.from({ length: 10 }, (_, at) => ({
    name: `IN room ${at + 1}`,
    east: ((at + 1) % 10) + 1,
    effect: at < 5 ? at : 0,
  })),
};

export const TOCK = { name: 'Tock', side: 'sun', seeks: 'both', unwilling: 'No.', willing: 'Yes.' };

export const command = (player, type, fields) => ({ type: 'command', player, command: { type, ...fields } });

/** An empty ring on 10 January, in which ann and bo have joined and ann is logged in. */
export function land(options, seed) {
  const world = Object.assign(driver(fantasyLand)({ world: RING, robots: [], items: 0, ...options }, seed), {
    do: (...args) => world.play(command(...args)),
    refuses: (...args) => world.refusal(command(...args)),
    host: (type, fields) => world.play({ type, ...fields }),
    day: (date, ...players) =>
      world.play(
        { type: 'newDay', date },
        players.map((player) => ({ type: 'login', player })),
      ),
    set: (player, changes) => world.host('correct', { player, changes }),
    of: (name) => hostView(world.state).characters.find((character) => character.name === name),
    seenBy: (player) => fantasyLand.view(world.state, player),
    lying: () => hostView(world.state).floors.flatMap((floor, at) => floor.map((item) => [item, at + 1])),
    /** Conjures items into a hand, or with a number onto that area's floor. */
    give(target, ...items) {
      const save = JSON.parse(JSON.stringify(world.state));
      (save.floors[target - 1] ?? save.characters[save.roster.findIndex(({ name }) => name === target)].items).push(
        ...items,
      );
      world.state = fantasyLand.parseState({ ...save, itemCount: save.itemCount + items.length });
      return world;
    },
    /** Has ann bring an opponent to yield. */
    beat: (name = 'bo') =>
      world.give('ann', 'vines').do('ann', 'challenge', { name }).do('ann', 'use', { item: 'vines' }),
  });
  return world
    .day('2024-01-10')
    .host('join', { player: 'ann' })
    .host('join', { player: 'bo', side: 'moon' })
    .host('login', { player: 'ann' });
}
