import type { Scoring } from '../model/rule-set';
import type { Playing, State } from '../model/state';
import type { Spin } from './rotation';

export function levelOf({ config, table }: State): number {
  const { rows, max, counting } = config.rules.levels;
  const earned = Math.floor(table.lines / rows);
  const level = counting === 'total' ? Math.max(config.level, earned) : config.level + earned;
  return max === null ? level : Math.min(level, max);
}

/** The bonus for starting rows, for hiding them, and for each aid that was off for the piece's whole life. */
export function bonusOf({ config, table }: State): number {
  if (!config.rules.scoring.bonus) return 0;
  return config.initialHeight + (config.hidden ? 3 : 0) + (table.usedNext ? 0 : 1) + (table.usedShadow ? 0 : 1);
}

/** Adds to the score, which stops at the largest exact integer, and returns what was added. */
export function award(state: State, points: number): number {
  const added = Math.min(points, Number.MAX_SAFE_INTEGER - state.table.score);
  state.table.score += added;
  return added;
}

/** What a drop to row y pays. Only rows lower than the piece has been count, so floor kicks cannot farm points. */
export function dropPoints(state: Playing, y: number, hard: boolean): number {
  const { scoring } = state.config.rules;
  const perRow = (hard ? scoring.hardDrop : scoring.softDrop) * (scoring.dropsTimesLevel ? levelOf(state) : 1);
  return perRow * Math.max(0, y - state.piece.lowest) + (hard ? bonusOf(state) : 0);
}

/** A table's entry for a count, the last entry serving for greater counts. */
export const entryFor = (table: readonly number[], index: number): number => table[Math.min(index, table.length - 1)];

export const basePoints = (scoring: Scoring, rows: number, spin: Spin): number =>
  entryFor(spin === null ? scoring.clears : spin === 'full' ? scoring.spins : scoring.miniSpins, rows);

export interface Clear {
  readonly rows: readonly number[];
  readonly spin: Spin;
  readonly backToBack: boolean;
  readonly combo: number;
  readonly perfect: boolean;
}

/** What a clear pays, at the level before it. */
export function clearPoints(state: Playing, { rows, spin, backToBack, combo, perfect }: Clear): number {
  const { scoring } = state.config.rules;
  const count = rows.length;
  let points = basePoints(scoring, count, spin);
  if (backToBack) points = Math.floor((points * scoring.backToBackPercent) / 100);
  points += scoring.combo * combo;
  if (perfect)
    points += backToBack && count >= 4 ? scoring.backToBackPerfectClear : entryFor(scoring.perfectClears, count);
  // The bonus comes once for each row, once for clearing several, and once for emptying the well.
  const bonuses = count + (count > 1 ? 1 : 0) + (perfect ? 1 : 0);
  return levelOf(state) * points + bonusOf(state) * bonuses;
}
