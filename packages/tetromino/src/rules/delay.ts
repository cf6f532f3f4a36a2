// The time between a lock and the next piece's entry. A turn or a hold that is asked for then is kept for that piece.
import { accept, reject } from '@stepcade/core/kit';
import type { TetrominoEvent } from '../model/events';
import { copyState, type Delay, type Playing, type Result, type State } from '../model/state';
import type { Well } from '../model/well';
import { enterNext } from './entry';
import { holdRefusal, swapWithHold } from './hold';
import type { Turn } from './rotation';
import { rotate } from './steering';

/** The coming piece may be a secret, so a 180 turn is kept if any shape has one. */
export const canBuffer = ({ rules, shapes }: Well, turn: Turn): boolean =>
  rules.buffering !== false && (turn !== '180' || shapes.some(({ flips }) => flips));

export function bufferTurn(well: Well, state: State, turn: Turn): Result {
  if (!canBuffer(well, turn)) return reject(state, well.rules.buffering === false ? 'no-piece' : 'not-in-rules');
  const next = copyState(state);
  next.table.delay = { ticks: (state.table.delay as Delay).ticks, turn };
  return accept(next);
}

export function bufferHold(well: Well, state: State): Result {
  const refusal = holdRefusal(well, state);
  if (refusal) return reject(state, refusal);
  const next = copyState(state);
  next.table.swapped = true;
  return accept(next);
}

/** Lets up to so many ticks of a delay pass, and returns those spent. */
export function wait(well: Well, state: State, ticks: number, events: TetrominoEvent[]): number {
  const delay = state.table.delay as Delay;
  if (ticks < delay.ticks) state.table.delay = { ticks: delay.ticks - ticks, turn: delay.turn };
  else endDelay(well, state, events);
  return Math.min(ticks, delay.ticks);
}

/** The piece enters, is held, and turns, just as if the keys were pressed then. A turn that is refused is dropped. */
export function endDelay(well: Well, state: State, events: TetrominoEvent[]): void {
  const { delay, swapped } = state.table;
  delete state.table.delay;
  enterNext(well, state, events);
  if (state.piece && swapped && !holdRefusal(well, state)) swapWithHold(well, state as Playing, events);
  if (!state.piece || !delay?.turn) return;
  const turned = rotate(well, state as Playing, delay.turn);
  state.piece = turned.state.piece;
  events.push(...turned.events);
}
