import { flag, integer, list, object, oneOf } from '@stepcade/core/internal';
import * as v from 'valibot';
import { SHAPE_SIZE } from '../../model/rule-set';

/** The rows that a clear sends, each from 0 to 100. In every list the last entry serves for greater counts. */
export interface AttackTable {
  /** By rows cleared, from none. */
  readonly clears: readonly number[];
  /** In place of `clears`, for a T-spin. */
  readonly spins: readonly number[];
  /** In place of `clears`, for a mini T-spin. */
  readonly miniSpins: readonly number[];
  /** Added for a clear that is back to back. */
  readonly backToBack: number;
  /** Added by the clear's `combo`, which is 0 for a first clear. */
  readonly combos: readonly number[];
  /** For emptying the well. */
  readonly perfectClear: number;
  /** Whether `perfectClear` is added to the rest. If not, it is sent in place of the rest. */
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

export const attackSchema = v.union([oneOf(['guideline', 'jstris']), tableSchema], 'guideline, jstris or a table');
