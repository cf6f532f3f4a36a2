import { HIDDEN, rowText } from '../model/paint';
import { type Rows, rowsFromText } from '../model/stack';
import { isOver, type State } from '../model/state';
import type { Well } from '../model/well';

/** The stack as the player sees it, from the top of the stack down. Hidden blocks show once the game is over. */
export function visibleLines(well: Well, state: State): string[] {
  const lines: string[] = [];
  for (let row = state.table.rows.length - 1; row >= 0; row--) {
    const line = rowText(well, state.table.paint, row);
    lines.push(state.config.hidden ? line.replaceAll(HIDDEN, isOver(state) ? '#' : '.') : line);
  }
  return lines;
}

/** What is legal is worked out from these, or the list of legal actions would give hidden blocks away. */
export const visibleRows = (well: Well, state: State): Rows =>
  state.config.hidden ? rowsFromText(visibleLines(well, state)) : state.table.rows;
