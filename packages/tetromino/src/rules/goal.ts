import type { State } from '../model/state';

export function isGoalMet({ config: { goal }, table }: State): boolean {
  if (goal === undefined) return false;
  return goal.lines === undefined ? table.ticks === goal.ticks : table.lines >= goal.lines;
}
