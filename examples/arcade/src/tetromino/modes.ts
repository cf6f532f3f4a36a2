import { TICKS_PER_SECOND } from 'stepcade/core';
import type { TetrominoOptions, TetrominoView } from 'stepcade/tetromino';
import { formatClock, formatPoints, formatTime } from '../page/format';
import type { Stats } from '../stage/stats';

/** The goals that the arcade offers. */
export const modes: Readonly<Record<string, { readonly options: TetrominoOptions; readonly blurb: string }>> = {
  endless: { options: {}, blurb: 'Score until the well fills.' },
  sprint: { options: { goal: { lines: 40 } }, blurb: 'Clear 40 lines as fast as you can.' },
  ultra: { options: { goal: { ticks: 120 * TICKS_PER_SECOND } }, blurb: 'Score all you can in two minutes.' },
  dig: { options: { dig: { rows: 18, shown: 9 } }, blurb: 'Dig through 18 rows of garbage as fast as you can.' },
};

/** The mode that options are of. A replay may have a goal of another size. */
export function modeOf({ goal, dig }: TetrominoOptions): string {
  if (dig) return 'dig';
  if (goal?.lines !== undefined) return 'sprint';
  return goal?.ticks === undefined ? 'endless' : 'ultra';
}

/** Whether the best game is the quickest. */
export const isRace = (config: TetrominoOptions): boolean => ['sprint', 'dig'].includes(modeOf(config));

/** The numbers that matter in a game's mode, the chief one first. */
export function statsOf({ score, level, lines, value, bonus, ticks, digLeft, config }: TetrominoView): Stats {
  const { goal } = config;
  const played = ticks ?? 0;
  if (isRace(config)) {
    const left = digLeft ?? Math.max(0, (goal?.lines ?? 0) - lines);
    return { Time: formatTime(played), 'Lines left': left, Level: level };
  }
  if (goal?.ticks === undefined) {
    return { Score: score, Level: level, Lines: lines, ...(value !== null && { Value: value, Bonus: bonus }) };
  }
  const secondsLeft = Math.ceil((goal.ticks - played) / TICKS_PER_SECOND);
  return { Score: score, 'Time left': formatClock(secondsLeft * TICKS_PER_SECOND), Lines: lines };
}

/** A race's lines and time, or any other game's points. */
export function resultOf({ score, lines, ticks, config }: TetrominoView): string {
  if (!isRace(config)) return formatPoints(score);
  return `${lines} ${lines === 1 ? 'line' : 'lines'} in ${formatTime(ticks ?? 0)}`;
}
