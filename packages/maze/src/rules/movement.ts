import type { Pose } from '../brains/sight';
import type { Actor, Eater } from '../model/state';
import { directionOf, hasExit, NOWHERE, opposite } from '../paths/headings';
import type { Network } from '../paths/network';

export const TILE = 1000;
export const HALF_TILE = 500;

/** Whether this tick takes the actor past its tile's centre, where it can choose its way. */
export const passesCentre = ({ progress }: Actor, speed: number): boolean => progress <= 0 && progress + speed > 0;

export function advance(network: Network, actor: Actor, speed: number): void {
  actor.progress += speed;
  if (actor.progress < HALF_TILE) return;
  actor.progress -= TILE;
  actor.tile = network.open.next[4 * actor.tile + actor.heading];
}

/** This can leave `progress` at 500, which the same tick's move puts right. */
export function turnRound(actor: Actor): void {
  if (actor.heading === NOWHERE) return;
  actor.heading = opposite(actor.heading);
  actor.progress = 0 - actor.progress;
}

/** The eater reverses at any moment, turns otherwise at centres, and stops at walls. */
export function moveEater(network: Network, eater: Eater, speed: number): void {
  const exits = network.open.exits[eater.tile];
  if (eater.progress !== 0 && eater.steer === opposite(eater.heading)) {
    turnRound(eater);
    eater.steer = NOWHERE;
  }
  if (passesCentre(eater, speed)) {
    if (hasExit(exits, eater.steer)) {
      eater.heading = eater.steer;
      eater.steer = NOWHERE;
    } else if (!hasExit(exits, eater.heading)) {
      eater.progress = 0;
      return;
    }
  } else if (eater.progress > 0 && eater.steer === eater.heading) {
    eater.steer = NOWHERE;
  }
  advance(network, eater, speed);
}

export function poseOf({ points }: Network, { tile, heading }: Actor): Pose {
  return { x: points[tile].x, y: points[tile].y, direction: directionOf(heading) };
}
