import type { Bot, Random } from '@stepcade/core';
import type { MazeAction } from '../model/actions';
import { actorOf } from '../model/imagine';
import { trustedLayout } from '../model/layout';
import type { Actor } from '../model/state';
import type { MazeView } from '../model/view';
import { DIRECTIONS, headingsIn, opposite } from '../paths/headings';
import { type Network, networkOf } from '../paths/network';
import { HALF_TILE } from '../rules/movement';

/** The eater on its way into a tile, with a choice to make. */
export interface Situation {
  readonly view: MazeView;
  readonly network: Network;
  readonly eater: Actor;
  /** The headings that lead out of its tile. */
  readonly exits: readonly number[];
  readonly tilesSinceReversal: number;
  readonly random: Random;
}

/** How far an actor has to go to leave its tile by an exit. */
export const wayOut = ({ heading, progress }: Actor, exit: number): number =>
  HALF_TILE + (exit === opposite(heading) ? progress : -progress);

/** Makes a bot that chooses an exit from each tile, steers if it must, and lets time pass until the next tile. */
export const driving =
  (choose: (situation: Situation) => number): Bot<MazeView, MazeAction> =>
  () => {
    let pending: MazeAction | null = null;
    let tilesSinceReversal = Infinity;
    return (view, _legal, random) => {
      const planned = pending;
      pending = null;
      if (planned) return planned;
      if (!view.eater) return { type: 'tick', n: 60 };
      const network = networkOf(trustedLayout(view.layout));
      const eater = actorOf(network, view.eater);
      const exits = headingsIn(network.open.exits[eater.tile]);
      if (view.openingTicks > 0 || exits.length === 0) return { type: 'tick', n: Math.max(1, view.openingTicks) };

      const exit = choose({ view, network, eater, exits, tilesSinceReversal, random });
      tilesSinceReversal = exit === opposite(eater.heading) ? 0 : tilesSinceReversal + 1;
      const wait: MazeAction = { type: 'tick', n: Math.max(1, Math.ceil(wayOut(eater, exit) / view.speeds.eater)) };
      if (exit === eater.heading && !view.eater.steer) return wait;
      pending = wait;
      return { type: 'steer', direction: DIRECTIONS[exit] };
    };
  };
