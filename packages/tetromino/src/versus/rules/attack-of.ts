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
 * The rows that a clear sends, before any cancel garbage and before attacks grow.
 *
 * @param cleared - A `cleared` event of the solo game.
 * @param table - `guideline`, which is the default, `jstris`, or a table of your own.
 * @throws `invalid-argument`, if either is malformed.
 *
 * @example
 * ```ts
 * import { tetromino } from 'stepcade/tetromino';
 * import { attackOf } from 'stepcade/tetromino/versus';
 *
 * const puzzle = tetromino.init(0, { preset: 'guideline', board: ['###....###'], queue: 'I' });
 * for (const event of tetromino.step(puzzle, { type: 'hardDrop' }).events) {
 *   if (event.type === 'cleared') console.log(attackOf(event, 'guideline')); // 10, for a perfect clear
 * }
 * ```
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
