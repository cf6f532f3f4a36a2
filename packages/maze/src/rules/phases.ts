import { TICKS_PER_SECOND } from '@stepcade/core';
import type { MazeEvent } from '../model/events';
import type { State } from '../model/state';
import { turnRound } from './movement';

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
