import type { Config } from '../model/options';
import { rowText } from '../model/paint';
import type { State } from '../model/state';
import { wellOf } from '../model/well';

/** Only such a game counts its ticks. */
export const hasGoal = ({ goal, dig }: Partial<Record<keyof Config, unknown>>): boolean => Boolean(goal || dig);

export function isGoalMet(state: State): boolean {
  const { goal, dig } = state.config;
  const { lines, ticks, rows } = state.table;
  if (dig) return digLeft(state) === 0;
  if (goal === undefined) return false;
  if (goal.perfect) return lines > 0 && rows.length === 0;
  return goal.lines === undefined ? ticks === goal.ticks : lines >= goal.lines;
}

/** Garbage comes from below, so its rows are the lowest ones. */
export function garbageRows({ config, table }: State): number {
  const well = wellOf(config);
  let count = 0;
  while (count < table.rows.length && rowText(well, table.paint, count).includes('#')) count++;
  return count;
}

export const digLeft = (state: State): number => garbageRows(state) + (state.table.dig?.rows ?? 0);
