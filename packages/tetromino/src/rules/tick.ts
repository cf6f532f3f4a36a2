import { accept, addCapped } from '@stepcade/core/kit';
import type { TetrominoEvent } from '../model/events';
import { copyState, copyToSteer, isOver, type Playing, type Result, type State } from '../model/state';
import { type Well, wellOf } from '../model/well';
import { wait } from './delay';
import { isGoalMet } from './goal';
import { fall, isResting, pull } from './gravity';
import { endGame } from './locking';

/** Lets ticks pass. It jumps from one fall, lock or entry to the next, so an hour costs no more than what happens in it. */
export function tick(before: State, ticks: number): Result {
  const well = wellOf(before.config);
  if (ticks === 1 && before.piece && before.table.ticks === undefined && !isResting(well, before as Playing)) {
    return tickInTheAir(well, before as Playing);
  }
  const state = copyState(before);
  const { goal } = state.config;
  const played = state.table.ticks ?? 0;
  const allowed = goal?.ticks ? Math.min(ticks, goal.ticks - played) : ticks;
  const events: TetrominoEvent[] = [];
  let left = allowed;
  while (left > 0 && !isOver(state)) {
    left -= state.piece ? pull(well, state as Playing, left, events) : wait(well, state, left, events);
  }
  if (state.table.ticks !== undefined) {
    state.table.ticks = addCapped(played, allowed - left);
    if (goal?.ticks && isGoalMet(state) && !isOver(state)) endGame(state, 'goal', events);
  }
  return accept(state, events);
}

/** The commonest tick of all. Nothing can lock in it, so the table need not be copied. */
function tickInTheAir(well: Well, before: Playing): Result {
  const state = copyToSteer(before);
  const events: TetrominoEvent[] = [];
  fall(well, state, 1, events);
  return accept(state, events);
}
