import { accept } from '@stepcade/core/kit';
import { noCandies } from '../model/candies';
import type { Course } from '../model/course';
import type { MazeEvent } from '../model/events';
import { copyState, type Result, type State } from '../model/state';
import { eatBonus, eatCandy, eatMonster, runBonusTimer, runEdibleTimer } from './eating';
import { speedsOf } from './levels';
import { isHarmless, moveMonster } from './monsters';
import { moveEater } from './movement';
import { loseLife, runSchedule, startNextLevel } from './rounds';

export function tick(course: Course, before: State, ticks: number): Result {
  const state = copyState(before);
  const events: MazeEvent[] = [];
  for (let left = ticks; left > 0 && state.lives > 0; left--) {
    if (state.opening === 0) playTick(course, state, events);
    else if (--state.opening === 0) events.push({ type: 'started' });
  }
  return accept(state, events);
}

/** Candy is eaten first, a cleared level beats a death, and a dangerous monster beats an edible one. */
function playTick(course: Course, state: State, events: MazeEvent[]): void {
  const { config, eater, monsters } = state;
  const speeds = speedsOf(course, state);
  const eaterWasAt = eater.tile;
  runEdibleTimer(state, events);
  runBonusTimer(state, events);
  if (!config.demo) {
    moveEater(course, eater, speeds.eater);
    const hasEaten = eatCandy(course, state, events);
    eatBonus(course, state, events);
    if (hasEaten && noCandies(state.candies)) {
      startNextLevel(course, state, events);
      return;
    }
  }
  runSchedule(state, events);

  let met: number[] | null = null;
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index];
    const wasAt = monster.tile;
    moveMonster(course, state, index, speeds, events);
    const meets = monster.tile === eater.tile || (monster.tile === eaterWasAt && wasAt === eater.tile);
    if (!meets || isHarmless(monster) || config.demo) continue;
    met ??= [];
    met.push(index);
  }
  if (!met) return;
  const catcher = met.find((index) => !monsters[index].edible);
  if (catcher !== undefined) loseLife(course, state, catcher, events);
  else for (const index of met) eatMonster(course, state, index, events);
}
