import type { Tick } from '@stepcade/core';
import { accept } from '@stepcade/core/kit';
import type { MazeAction } from '../model/actions';
import { copyState, type Result, type State } from '../model/state';
import { DIRECTIONS, headingOf } from '../paths/headings';

export function step(state: State, { direction }: Exclude<MazeAction, Tick>): Result {
  const next = copyState(state);
  next.eater.steer = headingOf(direction);
  return accept(next);
}

/** A steer is only a wish, so every one is legal. */
export const listLegal = (): MazeAction[] => [
  ...DIRECTIONS.map((direction) => ({ type: 'steer', direction }) as const),
  { type: 'tick' },
];
