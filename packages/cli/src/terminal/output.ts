import { Console } from 'node:console';
import { printable } from '@stepcade/core/internal';
import stringWidth from 'string-width';

/** Lays out rows under a heading. `alignment` has an `l` or an `r` for each column. */
export function formatTable(alignment: string, rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'number' ? formatNumber(cell) : printable(cell))));
  const widths = [...alignment].map((_, column) => Math.max(...cells.map((row) => stringWidth(row[column]))));
  const pad = (cell: string, column: number) => {
    const space = ' '.repeat(widths[column] - stringWidth(cell));
    return alignment[column] === 'l' ? cell + space : space + cell;
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

export const formatNumber = (value: number, decimals = 0): string =>
  value.toLocaleString('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

export const counted = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

export const print = (text: string): void => void process.stdout.write(`${text}\n`);

/** Standard output is for results, whatever a user's game or bot logs. */
export function divertLogs(): void {
  globalThis.console = new Console(process.stderr);
}
