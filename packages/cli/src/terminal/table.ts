import { printable } from '@stepcade/core/internal';
import stringWidth from 'string-width';
import { escapeControls, formatNumber } from './output';

/** Lays out rows under a heading. `alignment` has an `l` or an `r` for each column. */
export function formatTable(alignment: string, rows: readonly (readonly (string | number)[])[]): string {
  const textOf = (cell: string | number) =>
    typeof cell === 'number' ? formatNumber(cell) : escapeControls(printable(cell));
  const cells = rows.map((row) => row.map(textOf));
  const widths = [...alignment].map((_, column) => Math.max(...cells.map((row) => stringWidth(row[column]))));
  const pad = (cell: string, column: number) => {
    const space = ' '.repeat(widths[column] - stringWidth(cell));
    return alignment[column] === 'l' ? cell + space : space + cell;
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
