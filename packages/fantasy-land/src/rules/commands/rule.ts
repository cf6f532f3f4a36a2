import type { Command, FantasyLandReason } from '../../model/actions';
import type { State } from '../../model/state';
import { EFFECTS } from '../../model/world';
import type { Draft } from '../draft';

export type Refusal = FantasyLandReason | false;

/** A command's rule. Checking is apart from doing, so a refusal changes nothing, and the legal list is the same check. */
export interface Rule<Type extends Command['type']> {
  refusal(state: State, who: number, command: Command & { type: Type }): Refusal;
  perform(draft: Draft, who: number, command: Command & { type: Type }): void;
}

export const effectAt = (state: State, who: number) =>
  EFFECTS[state.config.world.areas[state.characters[who].area - 1].effect];

export const needsTurns = (state: State, who: number, turns = 1): Refusal =>
  state.characters[who].turns < turns && 'no-turns';

export const needsPoints = (state: State, who: number, cost: number): Refusal =>
  state.characters[who].score < cost && 'cannot-afford';

export const needsDevice = (state: State, who: number, device: (typeof EFFECTS)[number]): Refusal =>
  effectAt(state, who) !== device && 'no-device';
