// Where each monster goes.
import { type Json, openStream, serialize } from '@stepcade/core';
import { deepFreeze, describe, fail, parseJson } from '@stepcade/core/internal';
import { DIRECTIONS, NOWHERE, onwardExits } from './board';
import { awayFrom, towards } from './brains';
import type { Course } from './course';
import { distancesTo, downhill, UNREACHABLE } from './distances';
import type { MazeEvent } from './events';
import { speedAt } from './levels';
import { advance, passesCentre, poseOf } from './movement';
import { isCornerPhase } from './schedule';
import { type Sight, sightOf } from './sight';
import type { Monster, State } from './state';

export const isPastDoors = (course: Course, { tile }: Monster): boolean =>
  course.toStartInTheOpen[tile] !== UNREACHABLE;

export const isHarmless = ({ errand }: Monster): boolean => errand === 'eaten' || errand === 'waiting';

export function moveMonster(course: Course, state: State, index: number, events: MazeEvent[]): void {
  const monster = state.monsters[index];
  if (monster.errand === 'waiting') {
    if (--monster.wait > 0) return;
    monster.errand = 'leaving';
    events.push({ type: 'revived', monster: index });
    return;
  }
  const { speeds } = state.config;
  const base = monster.errand === 'eaten' ? speeds.eaten : monster.edible ? speeds.edible : speeds.monster;
  const speed = speedAt(state.config, state.level, base);
  if (passesCentre(monster, speed)) {
    monster.heading = monster.errand === 'eaten' ? wayHome(course, state, index, events) : wayOn(course, state, index);
    if (monster.heading === NOWHERE) {
      monster.progress = 0;
      return;
    }
  }
  advance(course, monster, speed);
}

function wayHome({ throughDoors, homes }: Course, state: State, index: number, events: MazeEvent[]): number {
  const monster = state.monsters[index];
  if (monster.tile !== homes[index])
    return downhill(throughDoors, distancesTo(throughDoors, homes[index]), monster.tile);
  monster.errand = 'waiting';
  monster.wait = state.config.homeTicks;
  events.push({ type: 'home', monster: index });
  return NOWHERE;
}

function wayOn(course: Course, state: State, index: number): number {
  const monster = state.monsters[index];
  if (monster.errand === 'leaving') {
    const { toStart, homes, start } = course;
    const isOut = isPastDoors(course, monster);
    const movesOut = distancesTo(course.throughDoors, homes[index])[monster.tile];
    if (isOut && (movesOut >= state.config.leavingMoves || monster.tile === start)) monster.errand = 'roaming';
    // One that is walled in finds no way downhill, and so stays put.
    else if (!isOut || !monster.edible) return downhill(course.throughDoors, toStart, monster.tile);
  }
  const exits = onwardExits(course.open.exits[monster.tile], monster.heading);
  if (exits === 0) return NOWHERE;
  const isJunction = (exits & (exits - 1)) !== 0;
  return isJunction ? chooseAtJunction(course, state, index) : 31 - Math.clz32(exits);
}

function chooseAtJunction(course: Course, state: State, index: number): number {
  const poses = state.monsters.map((monster) => poseOf(course, monster));
  const sight = sightOf(course, state.config, poseOf(course, state.eater), poses, index);
  if (state.monsters[index].edible) return DIRECTIONS.indexOf(awayFrom(sight, sight.eater));
  if (isCornerPhase(state)) return DIRECTIONS.indexOf(towards(sight, sight.corner));
  return think(course, state, sight);
}

function think(course: Course, state: State, sight: Sight): number {
  const { index } = sight;
  const monster = state.monsters[index];
  const allowed = onwardExits(course.open.exits[monster.tile], monster.heading);
  const random = openStream(state.key, 'brains', state.drawn);
  const thought = course.brains[index](sight, monster.memory, random);
  const heading = DIRECTIONS.indexOf(thought?.direction);
  if (heading < 0 || (allowed & (1 << heading)) === 0) {
    const name = describe(state.config.brains[index % state.config.brains.length]);
    fail('invalid-argument', 'brains', `${name} chose ${describe(thought?.direction)}, which is not one of its exits`);
  }
  state.drawn = random.position;
  if (thought.memory !== monster.memory) monster.memory = keptMemory(thought.memory);
  return heading;
}

/** A frozen copy with sorted keys: a brain can neither change an earlier state through it, nor tell that it was saved. */
export function keptMemory(memory: unknown): Json {
  if (memory === null || memory === undefined) return null;
  // Wrapped as deep as it lies in a state, so that one which nests too deep to be loaded is refused here.
  return deepFreeze((parseJson(serialize([[[memory]]])) as Json[][][])[0][0][0]);
}
