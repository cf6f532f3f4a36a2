// The start of a game, a level and a life.

import { allCandies } from '../model/candies';
import type { Course } from '../model/course';
import type { MazeEvent } from '../model/events';
import type { Config } from '../model/options';
import { copyState, ID, type State } from '../model/state';
import { NOWHERE } from '../paths/board';

/** What every life and level starts with. */
const lineUp = ({ start, homes }: Course, { openingTicks }: Config) => ({
  eater: { tile: start, heading: NOWHERE, progress: 0, steer: NOWHERE },
  monsters: homes.map((tile) => ({
    tile,
    heading: NOWHERE,
    progress: 0,
    errand: 'leaving' as const,
    edible: false,
    wait: 0,
    memory: null,
  })),
  opening: openingTicks,
  edibleTicks: 0,
  ladder: 0,
  phase: 0,
  phaseTicks: 0,
});

export function startGame(course: Course, config: Config, key: string): State {
  const { lives, level } = config;
  const candies = allCandies(course.candies.length);
  return copyState({
    engine: ID,
    format: 1,
    config,
    key,
    drawn: 0,
    candies,
    score: 0,
    lives,
    level,
    ...lineUp(course, config),
  });
}

export function startNextLevel(course: Course, state: State, events: MazeEvent[]): void {
  Object.assign(state, lineUp(course, state.config));
  state.candies = allCandies(course.candies.length);
  events.push({ type: 'levelUp', level: ++state.level });
}

export function loseLife(course: Course, state: State, monster: number, events: MazeEvent[]): void {
  events.push({ type: 'died', monster, ...course.points[state.eater.tile], lives: --state.lives });
  if (state.lives > 0) Object.assign(state, lineUp(course, state.config));
  else events.push({ type: 'gameOver' });
}
