// An attack's way from a clear to the opponent's waiting garbage.

import { validate } from '@stepcade/core';
import { flag, list, oneOf, safeInteger } from '@stepcade/core/internal';
import { addCapped } from '@stepcade/core/kit';
import * as v from 'valibot';
import type { TetrominoEvent } from '../../model/events';
import { SHAPE_SIZE } from '../../model/rule-set';
import { type Clear, entryFor } from '../../rules/scoring';
import { type AttackTable, attackSchema, tableFor } from '../model/attack-tables';
import type { VersusEvent } from '../model/events';
import type { VersusOptions } from '../model/options';
import { opponentOf, type Seat } from '../model/seats';
import { type Garbage, MOST_ATTACKS, type Side, type State } from '../model/state';

/** An attack first cancels the sender's waiting garbage. The rest is sent. */
export function attack(state: State, player: Seat, clear: Clear, events: VersusEvent[]): void {
  const side = state.sides[player];
  const base = rowsFor(clear, state.config.attack);
  if (base === 0) return;
  const strength = base + growthOf(state.ticks, state.config);
  const rows = cancel(side, strength);
  if (rows < strength) events.push({ type: 'cancelled', player, rows: strength - rows });
  if (rows === 0) return;
  const sending = [...side.sending];
  const joined = sending.length === MOST_ATTACKS ? sending.pop() : 0;
  side.sending = [...sending, addCapped(joined ?? 0, rows)];
  side.sent = addCapped(side.sent, rows);
  events.push({ type: 'attacked', player, rows });
}

/** The rows that every attack has gained by now. */
export function growthOf(ticks: number, { marginTime, marginInterval }: Required<VersusOptions>): number {
  return ticks < marginTime ? 0 : 1 + Math.floor((ticks - marginTime) / marginInterval);
}

/** Takes rows off the waiting garbage, oldest first and one for one, and returns those that are left over. */
function cancel(side: Side, rows: number): number {
  const waiting: Garbage[] = [];
  let left = rows;
  for (const garbage of side.waiting) {
    const cancelled = Math.min(left, garbage.rows);
    left -= cancelled;
    if (cancelled === 0) waiting.push(garbage);
    else if (cancelled < garbage.rows) waiting.push({ ...garbage, rows: garbage.rows - cancelled });
  }
  side.waiting = waiting;
  return left;
}

/** Adds what the opponent has sent to a seat's waiting garbage. Its wait began when it was sent, before this tick. */
export function deliver(state: State, player: Seat, events: VersusEvent[]): void {
  const sender = state.sides[opponentOf(player)];
  if (sender.sending.length === 0) return;
  const waiting = [...state.sides[player].waiting];
  const due = state.ticks + state.config.garbageDelay;
  for (const rows of sender.sending) {
    const joined = waiting.length === MOST_ATTACKS ? waiting.pop() : undefined;
    waiting.push({ rows: addCapped(joined?.rows ?? 0, rows), due, hole: null });
    events.push({ type: 'arrived', player, rows });
  }
  state.sides[player].waiting = waiting;
  sender.sending = [];
}

const clearSchema = v.object(
  {
    rows: list(v.unknown(), 1, SHAPE_SIZE),
    spin: v.nullable(oneOf(['mini', 'full'])),
    backToBack: flag(),
    combo: safeInteger(),
    perfect: flag(),
  },
  'a cleared event',
);

/**
 * Gives the garbage rows that a line clear sends, as for an attack-per-minute (APM) counter in a solo game.
 *
 * In a match, the attack may then grow with time, or be spent on cancelling.
 *
 * @param cleared - A `cleared` event of the solo game.
 * @param table - `'guideline'` (the default), `'jstris'`, or an {@link AttackTable} of your own.
 * @returns The rows, from 0.
 * @throws `invalid-argument`, if either argument is malformed.
 *
 * @example
 * ```ts
 * import { tetromino } from 'stepcade/tetromino';
 * import { attackOf } from 'stepcade/tetromino/versus';
 *
 * // A perfect clear.
 * const puzzle = tetromino.init(0, { preset: 'guideline', board: ['###....###'], queue: 'I' });
 * for (const event of tetromino.step(puzzle, { type: 'hardDrop' }).events) {
 *   if (event.type === 'cleared') console.log(attackOf(event)); // => 10
 * }
 * ```
 *
 * @category Attacks
 */
export function attackOf(
  cleared: Extract<TetrominoEvent, { readonly type: 'cleared' }>,
  table: 'guideline' | 'jstris' | AttackTable = 'guideline',
): number {
  validate(clearSchema, cleared, 'invalid-argument', 'cleared');
  return rowsFor(cleared, tableFor(validate(attackSchema, table, 'invalid-argument', 'table')));
}

export function rowsFor({ rows, spin, backToBack, combo, perfect }: Clear, table: AttackTable): number {
  if (perfect && !table.perfectClearAdds) return table.perfectClear;
  const bySpin = { full: table.spins, mini: table.miniSpins };
  const base = entryFor(spin === null ? table.clears : bySpin[spin], rows.length);
  return (
    base + entryFor(table.combos, combo) + (backToBack ? table.backToBack : 0) + (perfect ? table.perfectClear : 0)
  );
}
