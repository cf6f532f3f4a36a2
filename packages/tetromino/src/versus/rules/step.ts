import { accept, addCapped, type Header, reject } from '@stepcade/core/kit';
import { isOver, type Result as WellResult } from '../../model/state';
import { isGoalMet } from '../../rules/goal';
import { init as initWell } from '../../rules/init';
import { listLegal as listSolo } from '../../rules/legal';
import { step as stepWell } from '../../rules/step';
import { tick as tickWell } from '../../rules/tick';
import { asActionOf, type VersusAction, type VersusInput } from '../model/actions';
import type { VersusEvent } from '../model/events';
import type { Config } from '../model/options';
import { bySeat, SEATS, type Seat, seatsOf } from '../model/seats';
import { copyState, type Result, type Side, type State, soloOf, standing } from '../model/state';
import { attack, deliver } from './attack';
import { raiseGarbage } from './garbage';

/** Plays an input. It reads and changes only its own seat's side, so the order of two seats' inputs cannot matter. */
export function step(state: State, { player, input }: VersusInput): Result {
  const well = soloOf(state, state.sides[player]);
  if (isOver(well)) return reject(state, 'game-over');
  const result = stepWell(well, input);
  if (!result.ok) return reject(state, result.reason);
  const next = copyState(state);
  const events: VersusEvent[] = [];
  followWell(next, player, result, events);
  return accept(next, events);
}

/** Lets ticks pass one at a time, since in any of them one well may act on the other. */
export function tick(before: State, ticks: number): Result {
  const state = copyState(before);
  const events: VersusEvent[] = [];
  for (let left = ticks; left > 0 && state.winners === null; left--) tickOnce(state, events);
  return accept(state, events);
}

/** Each stage is done for both seats before the next begins, so that neither is favoured. */
function tickOnce(state: State, events: VersusEvent[]): void {
  for (const seat of SEATS) deliver(state, seat, events);
  state.ticks++;
  for (const seat of SEATS) {
    const well = soloOf(state, state.sides[seat]);
    if (!isOver(well)) followWell(state, seat, tickWell(well, 1), events);
  }
  const outcome = outcomeOf(state);
  if (!outcome) return;
  state.winners = [...outcome.winners];
  events.push(outcome);
}

/** Makes a step of the solo game a side's own: its well, and its events. */
export function takeStep(side: Side, player: Seat, step: WellResult, events: VersusEvent[]): void {
  side.table = step.state.table;
  side.piece = step.state.piece;
  for (const event of step.events) events.push({ type: 'well', player, event });
}

/** Takes a step of a seat's well, in which at most one piece locked. If it cleared it attacks, and if not, garbage rises. */
function followWell(state: State, seat: Seat, step: WellResult, events: VersusEvent[]): void {
  const side = state.sides[seat];
  takeStep(side, seat, step, events);
  if (!step.events.some(({ type }) => type === 'locked')) return;
  side.pieces = addCapped(side.pieces, 1);
  const clear = step.events.find((event) => event.type === 'cleared');
  if (clear?.type === 'cleared') attack(state, seat, clear, events);
  else raiseGarbage(state, seat, events);
}

/** How the match ends if a tick ends here, or null if it goes on. */
export function outcomeOf(state: State): Extract<VersusEvent, { type: 'gameOver' }> | null {
  const { sides, ticks, config } = state;
  if (isOver(sides['1']) || isOver(sides['2'])) {
    const arrived = SEATS.filter((seat) => isGoalMet(soloOf(state, sides[seat])));
    if (arrived.length === 0) return { type: 'gameOver', winners: standing(state), cause: 'knockout' };
    return { type: 'gameOver', winners: arrived.length === 1 ? arrived : [], cause: 'goal' };
  }
  return ticks >= config.maxTicks ? { type: 'gameOver', winners: [], cause: 'time' } : null;
}

/** A seat's list is the solo game's, in the same order. With no player it is both lists, less their ticks. */
export function listLegal(state: State, player?: string): VersusAction[] {
  const legal = seatsOf(player).flatMap((seat) => legalFor(state, seat));
  return player === undefined ? legal.filter(({ type }) => type !== 'tick') : legal;
}

function legalFor(state: State, seat: Seat): VersusAction[] {
  const well = soloOf(state, state.sides[seat]);
  return isOver(well) ? [] : listSolo(well).map((action) => asActionOf(seat, action));
}

export function init({ config, key }: Header<Config>) {
  const { table, piece } = initWell({ engine: 'tetromino', format: 1, config: config.well, key });
  const sides = bySeat((): Side => ({ table, piece, waiting: [], sending: [], sent: 0, pieces: 0, holesDrawn: 0 }));
  return { ticks: 0, sides, winners: null };
}
