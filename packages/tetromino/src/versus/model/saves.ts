import { integer, list, object, safeInteger } from '@stepcade/core/internal';
import { invariant } from '@stepcade/core/kit';
import * as v from 'valibot';
import { WIDEST } from '../../model/options';
import { checkState as checkWell, stateFields } from '../../model/saves';
import { outcomeOf } from '../rules/step';
import { nestedAt } from './options';
import { SEATS, seatSchema } from './seats';
import { MOST_ATTACKS, type Side, type State, soloOf } from './state';

const garbageSchema = object({ rows: safeInteger(1), due: safeInteger(), hole: v.nullable(integer(0, WIDEST - 1)) });

const sideSchema = object({
  ...stateFields,
  waiting: list(garbageSchema, 0, MOST_ATTACKS),
  sending: list(safeInteger(1), 0, MOST_ATTACKS),
  sent: safeInteger(),
  pieces: safeInteger(),
  holesDrawn: safeInteger(),
});

export const stateSchema: v.GenericSchema<unknown, Pick<State, 'ticks' | 'sides' | 'winners'>> = object({
  ticks: safeInteger(),
  sides: object({ '1': sideSchema, '2': sideSchema }),
  winners: v.nullable(list(seatSchema, 0, 1)),
});

export function checkState(state: State): void {
  const { config, ticks, winners } = state;
  for (const seat of SEATS) nestedAt(`sides.${seat}`, () => checkSide(state, state.sides[seat]));
  if (winners === null) {
    invariant(ticks < config.maxTicks, 'ticks', 'the match would have ended');
    return;
  }
  invariant(ticks <= config.maxTicks, 'ticks', 'it is past maxTicks');
  const outcome = outcomeOf(state);
  invariant(outcome !== null && outcome.winners[0] === winners[0], 'winners', 'the wells show another outcome');
}

function checkSide(state: State, side: Side): void {
  const { well, garbageDelay } = state.config;
  checkWell(soloOf(state, side));
  side.waiting.forEach(({ due, hole }, at) => {
    const path = `waiting[${at}]`;
    invariant(due <= state.ticks + garbageDelay, `${path}.due`, 'garbage does not wait so long');
    invariant(at === 0 || due >= side.waiting[at - 1].due, `${path}.due`, 'it is before that of older garbage');
    if (hole === null) return;
    invariant(hole < well.width, `${path}.hole`, 'it is outside the well');
    invariant(at === 0 && due <= state.ticks, `${path}.hole`, 'none of these rows can have risen');
  });
  const sending = side.sending.reduce((sum, rows) => sum + rows, 0);
  invariant(Math.min(sending, Number.MAX_SAFE_INTEGER) <= side.sent, 'sent', 'it is less than is on its way');
}
