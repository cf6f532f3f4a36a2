// Where each monster goes.
import { openStream } from '@stepcade/core';
import { awayFrom, towards } from '../brains/choices';
import { type Sight, sightOf } from '../brains/sight';
import { countCandies } from '../model/candies';
import { type Course, toHome } from '../model/course';
import type { MazeEvent } from '../model/events';
import type { Speeds } from '../model/options';
import type { Monster, State } from '../model/state';
import { downhill, UNREACHABLE } from '../paths/distances';
import { DIRECTIONS, isJunction, NOWHERE, onwardExits, soleHeading } from '../paths/headings';
import { advance, passesCentre, poseOf } from './movement';
import { isCornerPhase } from './rounds';

export const isPastDoors = (course: Course, { tile }: Monster): boolean =>
  course.toStartInTheOpen[tile] !== UNREACHABLE;

export const isHarmless = ({ errand }: Monster): boolean => errand === 'eaten' || errand === 'waiting';

export function moveMonster(course: Course, state: State, index: number, speeds: Speeds, events: MazeEvent[]): void {
  const monster = state.monsters[index];
  if (monster.errand === 'waiting') {
    if (--monster.wait > 0) return;
    monster.errand = 'leaving';
    events.push({ type: 'revived', monster: index });
    return;
  }
  const speed = speedOf(course, monster, speeds);
  if (passesCentre(monster, speed)) {
    monster.heading = monster.errand === 'eaten' ? wayHome(course, state, index, events) : wayOn(course, state, index);
    if (monster.heading === NOWHERE) {
      monster.progress = 0;
      return;
    }
  }
  advance(course, monster, speed);
}

function speedOf({ tunnels }: Course, { errand, edible, tile }: Monster, speeds: Speeds): number {
  if (errand === 'eaten') return speeds.eaten;
  const speed = edible ? speeds.edible : speeds.monster;
  return tunnels?.has(tile) ? Math.min(speed, speeds.tunnel ?? speed) : speed;
}

function wayHome(course: Course, state: State, index: number, events: MazeEvent[]): number {
  const monster = state.monsters[index];
  if (monster.tile !== course.homes[index]) return downhill(course.throughDoors, toHome(course, index), monster.tile);
  monster.errand = 'waiting';
  monster.wait = state.config.homeTicks;
  events.push({ type: 'home', monster: index });
  return NOWHERE;
}

function wayOn(course: Course, state: State, index: number): number {
  const monster = state.monsters[index];
  if (monster.errand === 'leaving') {
    const { toStart, start } = course;
    const isOut = isPastDoors(course, monster);
    const movesOut = toHome(course, index)[monster.tile];
    if (isOut && (movesOut >= state.config.leavingMoves || monster.tile === start)) monster.errand = 'roaming';
    // One that is walled in finds no way downhill, and so stays put.
    else if (!isOut || !monster.edible) return downhill(course.throughDoors, toStart, monster.tile);
  }
  const exits = onwardExits(course.open.exits[monster.tile], monster.heading);
  if (exits === 0) return NOWHERE;
  return isJunction(exits) ? chooseAtJunction(course, state, index) : soleHeading(exits);
}

function chooseAtJunction(course: Course, state: State, index: number): number {
  const poses = state.monsters.map((monster) => poseOf(course, monster));
  const sight = sightOf(course, state.config, poseOf(course, state.eater), poses, index);
  if (state.monsters[index].edible) return DIRECTIONS.indexOf(awayFrom(sight, sight.eater).direction);
  const phase = isCornerPhase(state) ? 'corners' : 'chase';
  const isOwn = course.hasOwnBrain[index];
  if (phase === 'corners' && !(isOwn && state.config.ownScatter)) {
    return DIRECTIONS.indexOf(towards(sight, sight.corner).direction);
  }
  // The built-in brains read neither, and counting takes time.
  return think(course, state, isOwn ? { ...sight, phase, candiesLeft: countCandies(state.candies) } : sight);
}

function think(course: Course, state: State, sight: Sight): number {
  const { index } = sight;
  const monster = state.monsters[index];
  const random = openStream(state.key, 'brains', state.drawn);
  const thought = course.brains[index](sight, monster.memory, random);
  state.drawn = random.position;
  monster.memory = thought.memory;
  return DIRECTIONS.indexOf(thought.direction);
}
