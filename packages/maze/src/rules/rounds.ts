// The start of a level and of a life.

import { TICKS_PER_SECOND } from '@stepcade/core';
import { addCapped } from '@stepcade/core/kit';
import { allCandies } from '../model/candies';
import type { Course } from '../model/course';
import type { MazeEvent } from '../model/events';
import type { Config } from '../model/options';
import type { Monster, State } from '../model/state';
import { NOWHERE } from '../paths/headings';
import { turnRound } from './movement';

/** What every life and level starts with. */
export const lineUp = ({ start, homes }: Course, { openingTicks, releaseTicks = 0 }: Config) => ({
  eater: { tile: start, heading: NOWHERE, progress: 0, steer: NOWHERE },
  monsters: homes.map(
    (tile, index): Monster => ({
      tile,
      heading: NOWHERE,
      progress: 0,
      errand: index * releaseTicks > 0 ? 'waiting' : 'leaving',
      edible: false,
      wait: index * releaseTicks,
      memory: null,
    }),
  ),
  opening: openingTicks,
  edibleTicks: 0,
  ladder: 0,
  phase: 0,
  phaseTicks: 0,
});

export function endBonus(state: State, events: MazeEvent[]): void {
  if (state.bonusTicks === undefined) return;
  delete state.bonusTicks;
  events.push({ type: 'bonusEnded' });
}

export function startNextLevel(course: Course, state: State, events: MazeEvent[]): void {
  endBonus(state, events);
  Object.assign(state, lineUp(course, state.config));
  state.candies = allCandies(course.candies.length);
  state.level = addCapped(state.level, 1);
  events.push({ type: 'levelUp', level: state.level });
}

export function loseLife(course: Course, state: State, monster: number, events: MazeEvent[]): void {
  endBonus(state, events);
  state.lives--;
  events.push({ type: 'died', monster, ...course.points[state.eater.tile], lives: state.lives });
  if (state.lives > 0) Object.assign(state, lineUp(course, state.config));
  else events.push({ type: 'gameOver' });
}

export function init(course: Course, config: Config) {
  const { lives, level } = config;
  return { drawn: 0, candies: allCandies(course.candies.length), score: 0, lives, level, ...lineUp(course, config) };
}

export const isCornerPhase = ({ config, phase }: State): boolean =>
  config.schedule.length > 0 && !config.demo && phase % 2 === 0;

/** The schedule stands still while monsters are edible, and turns them round at each change. */
export function runSchedule(state: State, events: MazeEvent[]): void {
  const { schedule, demo } = state.config;
  if (state.phase >= schedule.length || demo || state.edibleTicks > 0) return;
  if (++state.phaseTicks < schedule[state.phase] * TICKS_PER_SECOND) return;
  state.phase++;
  state.phaseTicks = 0;
  for (const monster of state.monsters) if (monster.errand === 'roaming') turnRound(monster);
  events.push({ type: 'phase', phase: isCornerPhase(state) ? 'corners' : 'chase' });
}
