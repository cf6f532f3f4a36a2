import type { Json } from '@stepcade/core';
import { requireView } from '@stepcade/core/internal';
import { headingOf } from '../paths/headings';
import { indexOf, type Network, networkOf } from '../paths/network';
import { candiesAt } from './candies';
import { type Tile, trustedLayout } from './layout';
import type { Actor, Monster } from './state';
import type { ActorView, MazeView } from './view';

export const actorOf = ({ layout }: Network, actor: ActorView): Actor => ({
  tile: indexOf(layout, actor),
  heading: headingOf(actor.direction),
  progress: actor.progress,
});

function errandOf({ mode, leaving }: MazeView['monsters'][number]): Monster['errand'] {
  if (mode === 'eaten' || mode === 'waiting') return mode;
  return leaving ? 'leaving' : 'roaming';
}

/** A game with this view. Only the brains' dice are hidden, and those follow from the new key. */
export function imagine(view: MazeView, readMemory: (saved: unknown) => Json) {
  requireView(view, 'layout');
  const { config, edibleTicks, phase, phaseTicks, score, lives, level } = view;
  const network = networkOf(trustedLayout(view.layout));
  const { layout, candyAt } = network;
  // In demo mode the eater stays at its start, unseen.
  const eater = view.eater ?? { ...(layout.eater as Tile), direction: null, progress: 0, steer: null };
  const monsters = view.monsters.map(
    (monster): Monster => ({
      ...actorOf(network, monster),
      errand: errandOf(monster),
      edible: monster.mode === 'edible' || monster.mode === 'blinking',
      wait: monster.waitTicks,
      memory: readMemory(monster.memory),
    }),
  );
  const left = view.candies.map((candy) => candyAt[indexOf(layout, candy)]);
  return {
    config,
    drawn: 0,
    eater: { ...actorOf(network, eater), steer: headingOf(eater.steer) },
    monsters,
    candies: candiesAt(left, network.candies.length),
    opening: view.openingTicks,
    edibleTicks,
    ladder: view.monstersEaten,
    phase,
    phaseTicks,
    score,
    lives,
    level,
    ...(view.bonus && { bonusTicks: view.bonus.ticks }),
  };
}
