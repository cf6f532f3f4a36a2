import type { Scoring } from '../model/rule-set';
import type { Playing, State } from '../model/state';
import type { Spin } from './rotation';

/** The level once so many lines have been cleared. */
export function levelOf({ config, table }: State, lines = table.lines): number {
  const { rows, min = 1, max, counting, firstGain } = config.rules.levels;
  const headStart = firstGain ? rows - firstGain[config.level - min] : 0;
  const earned = Math.max(0, Math.floor((lines + headStart) / rows));
  const level = counting === 'total' ? Math.max(config.level, earned) : config.level + earned;
  return max === null ? level : Math.min(level, max);
}

/** How many levels the game is above the lowest. */
export const levelIndexOf = (state: State, lines?: number): number =>
  levelOf(state, lines) - (state.config.rules.levels.min ?? 1);

export const multiplierOf = (state: State, lines?: number): number =>
  state.config.rules.scoring.timesLevel === false ? 1 : levelIndexOf(state, lines) + 1;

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
  const perRow = (hard ? scoring.hardDrop : scoring.softDrop) * (scoring.dropsTimesLevel ? levelIndexOf(state) + 1 : 1);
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

/** What a clear pays, before its rows are counted. */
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
  return multiplierOf(state, state.table.lines + (scoring.atNewLevel ? count : 0)) * points + bonusOf(state) * bonuses;
}
