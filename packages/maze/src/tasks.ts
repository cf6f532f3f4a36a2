// The game for a learner, tile by tile.
import type { BuiltInTask } from '@stepcade/core';
import type { Reader } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { wayOut } from './bots/driving';
import { type Candies, forEachChange } from './model/candies';
import { isSolid, trustedLayout } from './model/layout';
import type { Monster, State } from './model/state';
import { DIRECTIONS, hasExit } from './paths/headings';
import { indexOf, networkOf } from './paths/network';
import { speedAt } from './rules/levels';
import { isHarmless } from './rules/monsters';

// A tile's number has a bit for each thing that is on it. To the eater, a door is a wall.
const WALL = 1;
const CANDY = 2;
const SUPER_CANDY = 4;
const EATER = 8;
const DANGEROUS = 16;
const EDIBLE = 32;
const HARMLESS = 64;
const BONUS = 128;
const LASTING = WALL | CANDY | SUPER_CANDY;

const STEERS = DIRECTIONS.map((direction) => ({ type: 'steer', direction }));

const bitOf = (monster: Monster) => (isHarmless(monster) ? HARMLESS : monster.edible ? EDIBLE : DANGEROUS);

function openTiles({ config }: State): Reader<State> {
  if (config.demo) fail('invalid-option', 'demo', 'there is no eater for a learner to steer');
  const { layout, candies, open } = networkOf(trustedLayout(config.layout));
  const walls = [...layout.tiles.join('')].map((mark) => (isSolid(mark) || mark === '-' ? WALL : 0));
  const cells = walls.length;

  return {
    Numbers: Uint8Array,
    size: cells + 3 + layout.monsters.length,
    actionCount: STEERS.length,
    waitIn: ({ opening }) => opening > 0 && { type: 'tick', n: opening },
    lens(numbers, mask) {
      // Only what has changed is drawn again.
      let drawnCandies: Candies = [];
      let drawn: State | null = null;
      numbers.set(walls);
      function flipCandy(index: number): void {
        numbers[indexOf(layout, candies[index])] ^= candies[index].super ? SUPER_CANDY : CANDY;
      }

      return {
        actionsFor(heading, { eater, level }) {
          const ticks = Math.ceil(wayOut(eater, heading) / speedAt(config, level, config.speeds.eater));
          return [STEERS[heading], { type: 'tick', n: Math.max(1, ticks) }];
        },
        write(state) {
          const { eater, monsters } = state;
          if (drawn) {
            numbers[drawn.eater.tile] &= LASTING;
            for (const { tile } of drawn.monsters) numbers[tile] &= LASTING;
          }
          if (config.bonus) {
            const tile = indexOf(layout, config.bonus.at);
            numbers[tile] = (numbers[tile] & LASTING) | (state.bonusTicks ? BONUS : 0);
          }
          if (state.candies !== drawnCandies) forEachChange(drawnCandies, state.candies, flipCandy);
          drawnCandies = state.candies;
          drawn = state;
          numbers[eater.tile] |= EATER;
          numbers[cells] = Math.min(255, state.lives);
          numbers[cells + 1] = Math.min(255, Math.ceil(state.edibleTicks / 6));
          numbers[cells + 2] = eater.heading;
          for (let at = 0; at < monsters.length; at++) {
            numbers[monsters[at].tile] |= bitOf(monsters[at]);
            numbers[cells + 3 + at] = monsters[at].heading;
          }
          for (let heading = 0; heading < STEERS.length; heading++)
            mask[heading] = hasExit(open.exits[eater.tile], heading) ? 1 : 0;
        },
      };
    },
  };
}

export const tasks: Record<'tiles', BuiltInTask> = { tiles: { open: openTiles } };
