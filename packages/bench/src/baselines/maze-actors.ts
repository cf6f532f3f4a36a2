// How the actors of the mutable maze move, by the default rules.
import type { Random } from 'stepcade/core';
import { type MazeMap, NONE, OPPOSITE } from './maze-map';

export interface Actor {
  tile: number;
  heading: number;
  /** Thousandths of a tile past its centre. */
  progress: number;
}

export interface Monster extends Actor {
  readonly home: MazeMap['homes'][number];
  mode: 'leaving' | 'roaming' | 'eaten' | 'waiting';
  edible: boolean;
  wait: number;
}

export interface Scene {
  readonly map: MazeMap;
  readonly random: Random;
  eater: Actor;
  steer: number;
}

const EATER_SPEED = 125;
const MONSTER_SPEED = 115;
const EDIBLE_SPEED = 70;
const EATEN_SPEED = 250;
const HOME_TICKS = 120;
const LEAVING_MOVES = 6;
const BUMBLE_ONE_IN = 8;

const passesCentre = ({ progress }: Actor, speed: number) => progress <= 0 && progress + speed > 0;

function advance({ next }: MazeMap, actor: Actor, speed: number): void {
  actor.progress += speed;
  if (actor.progress < 500) return;
  actor.progress -= 1000;
  actor.tile = next[actor.tile][actor.heading];
}

export function turnRound(actor: Actor): void {
  if (actor.heading === NONE) return;
  actor.heading = OPPOSITE[actor.heading];
  actor.progress = 0 - actor.progress;
}

export function moveEater(scene: Scene): void {
  const { map, eater } = scene;
  if (eater.progress !== 0 && scene.steer === OPPOSITE[eater.heading]) {
    turnRound(eater);
    scene.steer = NONE;
  }
  if (passesCentre(eater, EATER_SPEED)) {
    const exits = map.exits[eater.tile];
    if (exits.includes(scene.steer)) {
      eater.heading = scene.steer;
      scene.steer = NONE;
    } else if (!exits.includes(eater.heading)) {
      eater.progress = 0;
      return;
    }
  } else if (eater.progress > 0 && scene.steer === eater.heading) {
    scene.steer = NONE;
  }
  advance(map, eater, EATER_SPEED);
}

export function moveMonster(scene: Scene, monster: Monster): void {
  if (monster.mode === 'waiting') {
    if (--monster.wait === 0) monster.mode = 'leaving';
    return;
  }
  const usualSpeed = monster.edible ? EDIBLE_SPEED : MONSTER_SPEED;
  const speed = monster.mode === 'eaten' ? EATEN_SPEED : usualSpeed;
  if (passesCentre(monster, speed)) {
    monster.heading = monster.mode === 'eaten' ? wayHome(scene.map, monster) : wayOn(scene, monster);
    if (monster.heading === NONE) {
      monster.progress = 0;
      return;
    }
  }
  advance(scene.map, monster, speed);
}

const downhill = ({ next }: MazeMap, moves: readonly number[], tile: number) =>
  next[tile].findIndex((to) => moves[to] === moves[tile] - 1);

function wayHome(map: MazeMap, monster: Monster): number {
  if (monster.tile !== monster.home.tile) return downhill(map, monster.home.moves, monster.tile);
  monster.mode = 'waiting';
  monster.wait = HOME_TICKS;
  return NONE;
}

function wayOn(scene: Scene, monster: Monster): number {
  const { map, random } = scene;
  const { tile } = monster;
  if (monster.mode === 'leaving') {
    const isOut = map.isPastDoors[tile];
    if (isOut && (monster.home.moves[tile] >= LEAVING_MOVES || tile === map.start)) monster.mode = 'roaming';
    else if (!isOut || !monster.edible) return downhill(map, map.toStart, tile);
  }
  const exits = map.onward[tile][monster.heading];
  if (exits.length === 1) return exits[0];
  const best = bestExit(scene, monster, exits);
  if (monster.edible || random.int(BUMBLE_ONE_IN) > 0) return best;
  return random.pick(exits.filter((exit) => exit !== best));
}

/** The exit nearest the eater in a straight line, or for an edible monster the furthest. */
function bestExit({ map, eater }: Scene, { tile, edible }: Monster, exits: readonly number[]): number {
  const target = map.points[eater.tile];
  let best = NONE;
  let least = Infinity;
  for (const exit of exits) {
    const { x, y } = map.points[map.next[tile][exit]];
    const distance = (x - target.x) * (x - target.x) + (y - target.y) * (y - target.y);
    const cost = edible ? -distance : distance;
    if (cost >= least) continue;
    best = exit;
    least = cost;
  }
  return best;
}
