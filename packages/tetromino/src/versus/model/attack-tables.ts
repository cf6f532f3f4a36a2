import { flag, integer, list, object, oneOf } from '@stepcade/core/internal';
import * as v from 'valibot';
import { SHAPE_SIZE } from '../../model/rule-set';

/**
 * How many garbage rows each kind of line clear sends, for the `attack` option and {@link attackOf}.
 *
 * Every number is an integer from 0 to 100. In a list, the last entry also serves for greater counts. The
 * [rules page](../../../../../docs/rules/versus.md#attacks) has the built-in tables.
 *
 * @example
 * ```ts
 * import { type AttackTable, versus } from 'stepcade/tetromino/versus';
 *
 * // Start from a built-in table, and turn combos off.
 * const guideline = versus.parseConfig({ attack: 'guideline' }).attack as AttackTable;
 * const state = versus.init(1, { attack: { ...guideline, combos: [0] } });
 * console.log(guideline.clears, versus.status(state).over);
 * // => [ 0, 0, 1, 2, 4 ] false
 * ```
 *
 * @category Attacks
 */
export interface AttackTable {
  /** Rows sent by a clear with no T-spin, indexed by the rows cleared, from 0. It has 1 to 9 entries. */
  readonly clears: readonly number[];
  /** The same for a T-spin, in place of `clears`. */
  readonly spins: readonly number[];
  /** The same for a mini T-spin, in place of `clears`. */
  readonly miniSpins: readonly number[];
  /** Rows added for a back-to-back (B2B) clear. */
  readonly backToBack: number;
  /** Rows added for a combo, indexed by the clear's `combo`, which is 0 for a first clear. It has 1 to 100 entries. */
  readonly combos: readonly number[];
  /** Rows sent by a perfect clear, which empties the well. */
  readonly perfectClear: number;
  /** Whether `perfectClear` is added to the rest of the attack. If not, it replaces the rest. */
  readonly perfectClearAdds: boolean;
}

const guideline: AttackTable = {
  clears: [0, 0, 1, 2, 4],
  spins: [0, 2, 4, 6],
  miniSpins: [0, 0, 1],
  backToBack: 1,
  combos: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
  perfectClear: 10,
  perfectClearAdds: false,
};

const jstris: AttackTable = {
  ...guideline,
  combos: [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
  perfectClearAdds: true,
};

const TABLES = { guideline, jstris };

export const tableFor = (attack: keyof typeof TABLES | AttackTable): AttackTable =>
  typeof attack === 'string' ? TABLES[attack] : attack;

const rows = integer(0, 100);
const rowsByClear = list(rows, 1, SHAPE_SIZE + 1);

const tableSchema = object({
  clears: rowsByClear,
  spins: rowsByClear,
  miniSpins: rowsByClear,
  backToBack: rows,
  combos: list(rows, 1, 100),
  perfectClear: rows,
  perfectClearAdds: flag(),
});

export const attackSchema = v.union(
  [oneOf(['guideline', 'jstris']), tableSchema],
  'expected guideline, jstris or a table',
);
