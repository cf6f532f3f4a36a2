import { validate } from '@stepcade/core';
import { flag, list, oneOf, safeInteger } from '@stepcade/core/internal';
import * as v from 'valibot';
import type { TetrominoEvent } from '../../model/events';
import { SHAPE_SIZE } from '../../model/rule-set';
import { type Clear, entryFor } from '../../rules/scoring';
import { type AttackTable, attackSchema, tableFor } from '../model/attack-tables';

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
