import { TICKS_PER_SECOND } from 'stepcade/core';
import type { Goal, TetrominoOptions, TetrominoView } from 'stepcade/tetromino';
import { formatClock, formatPoints, formatTime } from '../page/format';
import type { Stats } from '../stage/stats';

/** The goals that the arcade offers. */
export const modes: Readonly<Record<string, { readonly goal?: Goal; readonly blurb: string }>> = {
  endless: { blurb: 'Score until the well fills.' },
  sprint: { goal: { lines: 40 }, blurb: 'Clear 40 lines as fast as you can.' },
  ultra: { goal: { ticks: 120 * TICKS_PER_SECOND }, blurb: 'Score all you can in two minutes.' },
};

/** The mode that options are of. A replay may have a goal of another size. */
export function modeOf({ goal }: TetrominoOptions): string {
  if (!goal) return 'endless';
  return goal.lines === undefined ? 'ultra' : 'sprint';
}

/** The numbers that matter in a game's mode, the chief one first. */
export function statsOf({ score, level, lines, value, bonus, ticks, config: { goal } }: TetrominoView): Stats {
  if (!goal) return { Score: score, Level: level, Lines: lines, ...(value !== null && { Value: value, Bonus: bonus }) };
  const played = ticks ?? 0;
  if (goal.lines !== undefined)
    return { Time: formatTime(played), 'Lines left': Math.max(0, goal.lines - lines), Level: level };
  const secondsLeft = Math.ceil(((goal.ticks ?? 0) - played) / TICKS_PER_SECOND);
  return { Score: score, 'Time left': formatClock(secondsLeft * TICKS_PER_SECOND), Lines: lines };
}

/** A sprint's lines and time, or any other game's points. */
export function resultOf({ score, lines, ticks, config }: TetrominoView): string {
  if (modeOf(config) !== 'sprint') return formatPoints(score);
  return `${lines} ${lines === 1 ? 'line' : 'lines'} in ${formatTime(ticks ?? 0)}`;
}
