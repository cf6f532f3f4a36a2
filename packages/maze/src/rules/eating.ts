import { addCapped } from '@stepcade/core/kit';
import { countCandies, hasCandy, withoutCandy } from '../model/candies';
import type { Course } from '../model/course';
import type { MazeEvent } from '../model/events';
import type { Bonus } from '../model/options';
import type { State } from '../model/state';
import { indexOf } from '../paths/network';
import { blinkTicksAt, edibleTicksAt } from './levels';
import { isHarmless, isPastDoors } from './monsters';
import { turnRound } from './movement';
import { endBonus } from './rounds';

/** A score stops at the largest exact integer, so this is what points are still worth. */
const payable = ({ score }: State, points: number) => addCapped(score, points) - score;

function award(state: State, points: number, events: MazeEvent[]): void {
  const { extraLife } = state.config.points;
  const earned = Math.floor((state.score + points) / extraLife) - Math.floor(state.score / extraLife);
  state.score += points;
  state.lives = addCapped(state.lives, earned);
  if (earned > 0) events.push({ type: 'extraLife', lives: state.lives });
}

/** Eats whatever is on the eater's tile, and says whether there was anything. */
export function eatCandy(course: Course, state: State, events: MazeEvent[]): boolean {
  const index = course.candyAt[state.eater.tile];
  if (!hasCandy(state.candies, index)) return false;
  const candy = course.candies[index];
  const points = payable(state, candy.super ? state.config.points.superCandy : state.config.points.candy);
  state.candies = withoutCandy(state.candies, index);
  events.push({ type: 'ateCandy', x: candy.x, y: candy.y, super: candy.super, points });
  award(state, points, events);
  if (candy.super) makeEdible(course, state);
  const { bonus } = state.config;
  if (bonus?.after.includes(course.candies.length - countCandies(state.candies))) {
    state.bonusTicks = bonus.ticks;
    events.push({ type: 'bonusAppeared', ...bonus.at });
  }
  return true;
}

export const bonusPointsAt = ({ points }: Bonus, level: number): number => points[Math.min(level, points.length) - 1];

export function eatBonus(course: Course, state: State, events: MazeEvent[]): void {
  const { bonus } = state.config;
  if (!bonus || state.bonusTicks === undefined || state.eater.tile !== indexOf(course.layout, bonus.at)) return;
  const points = payable(state, bonusPointsAt(bonus, state.level));
  delete state.bonusTicks;
  events.push({ type: 'ateBonus', ...bonus.at, points });
  award(state, points, events);
}

export function runBonusTimer(state: State, events: MazeEvent[]): void {
  if (state.bonusTicks !== undefined && --state.bonusTicks === 0) endBonus(state, events);
}

function makeEdible(course: Course, state: State): void {
  state.edibleTicks = edibleTicksAt(state.config, state.level);
  state.ladder = 0;
  for (const monster of state.monsters) {
    if (isHarmless(monster)) continue;
    monster.edible = true;
    if (isPastDoors(course, monster)) turnRound(monster);
  }
}

export function runEdibleTimer(state: State, events: MazeEvent[]): void {
  if (state.edibleTicks === 0) return;
  if (--state.edibleTicks > 0) {
    if (state.edibleTicks === blinkTicksAt(state.config, state.level)) events.push({ type: 'blinking' });
    return;
  }
  for (const monster of state.monsters) monster.edible = false;
  events.push({ type: 'edibleEnded' });
}

export function eatMonster(course: Course, state: State, index: number, events: MazeEvent[]): void {
  const monster = state.monsters[index];
  const ladder = state.config.points.monsters;
  const points = payable(state, ladder[Math.min(state.ladder, ladder.length - 1)]);
  state.ladder++;
  monster.errand = 'eaten';
  monster.edible = false;
  events.push({ type: 'ateMonster', monster: index, ...course.points[monster.tile], points });
  award(state, points, events);
}
