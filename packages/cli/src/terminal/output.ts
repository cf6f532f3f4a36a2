import { Console } from 'node:console';
import { printable, spellOut } from '@stepcade/core/internal';
import stringWidth from 'string-width';

/** The invisible marks that give text a direction. A name may hold them, so `printable` lets them pass. */
const DIRECTION_MARKS = /[\u061c\u200e\u200f]/g;

/**
 * Spells out every control and direction character but line ends and tabs, as `\u009b`. In JSON they occur only
 * within strings, where that is an escape, so JSON keeps its value.
 */
export const escapeControls = (text: string): string =>
  text
    .replaceAll('\r\n', '\n')
    .replace(/[^\n\t]+/g, printable)
    .replace(DIRECTION_MARKS, spellOut);

export const formatNumber = (value: number, decimals = 0): string =>
  value.toLocaleString('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

export const counted = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Every result goes out through here, text or JSON, so that nothing from a file can steer the terminal. */
export const print = (text: string): void => void process.stdout.write(`${escapeControls(text)}\n`);

/** One line for the user that is no result, on standard error. */
export const note = (text: string): void => void process.stderr.write(`${escapeControls(printable(text))}\n`);

/** Standard output is for results, whatever a user's game or bot logs. */
export function divertLogs(): void {
  globalThis.console = new Console(process.stderr);
}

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

/** Runs work with a progress bar on standard error, if that is a terminal. */
export async function withProgress<Result>(
  total: number,
  unit: string,
  work: (advance: (count?: number) => void) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(() => {});
  const { Presets, SingleBar } = await import('cli-progress');
  const format = `{bar} {value}/{total} ${unit}, {eta_formatted} left`;
  // Line wrapping is left alone, so that an interrupt has no terminal setting to restore.
  const bar = new SingleBar(
    { format, clearOnComplete: true, linewrap: true, barsize: 30, etaBuffer: 100 },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  try {
    return await work((count = 1) => bar.increment(count));
  } finally {
    bar.stop();
  }
}
