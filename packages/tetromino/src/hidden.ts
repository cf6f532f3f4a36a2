import type { Field } from './field';
import { HIDDEN, rowText } from './paint';
import type { State } from './state';
import { type Rows, rowsFromText } from './well';

/** The stack as the player sees it, from the top of the stack down. Hidden blocks show once the game is over. */
export function visibleLines(field: Field, state: State): string[] {
  const lines: string[] = [];
  for (let row = state.table.rows.length - 1; row >= 0; row--) {
    const line = rowText(field, state.table.paint, row);
    lines.push(state.config.hidden ? line.replaceAll(HIDDEN, state.piece ? '.' : '#') : line);
  }
  return lines;
}

/** What is legal is worked out from these, or the list of legal actions would give hidden blocks away. */
export const visibleRows = (field: Field, state: State): Rows =>
  state.config.hidden ? rowsFromText(visibleLines(field, state)) : state.table.rows;
