// Fitting text to the width of a caller's screen.
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

const COLUMN_GAP = 2;
/** An area on the map: three characters for its number, and two for the way east. */
const MAP_CELL = 5;
const MAP_NUMBER = 3;

const widest = (lines: readonly string[]) => lines.reduce((most, line) => Math.max(most, stringWidth(line)), 0);

const padded = (text: string, width: number) => text + ' '.repeat(Math.max(0, width - stringWidth(text)));

/** A line that fits stays as it is. The rows of a longer one keep its indent. */
export function wrap(text: string, width: number): string[] {
  return text.split(/\r?\n/).flatMap((line) => {
    if (stringWidth(line) <= width) return line;
    const indent = ' '.repeat(Math.min(line.length - line.trimStart().length, Math.floor(width / 2)));
    const rows = wrapAnsi(line.trimStart(), width - indent.length, { hard: true }).split('\n');
    return rows.map((row) => indent + row);
  });
}

function abreast(blocks: readonly (readonly string[])[], blockWidth: number): string[] {
  const height = Math.max(...blocks.map(({ length }) => length));
  const rowAt = (row: number) => blocks.map((lines) => padded(lines[row] ?? '', blockWidth)).join('');
  return Array.from({ length: height }, (_, row) => rowAt(row).trimEnd());
}

/** Drawings beside each other, in as many tiers as it takes. */
export function inTiers(drawings: readonly (readonly string[])[], width: number): string {
  const blockWidth = widest(drawings.flat()) + 1;
  const perTier = Math.max(1, Math.floor((width + 1) / blockWidth));
  const rows: string[] = [];
  for (let at = 0; at < drawings.length; at += perTier)
    rows.push(...abreast(drawings.slice(at, at + perTier), blockWidth));
  return rows.join('\n');
}

/** A list in two columns, if they fit. */
export function inColumns(list: string, width: number): string {
  const lines = list.split('\n');
  const half = Math.ceil(lines.length / 2);
  const [left, right] = [lines.slice(0, half), lines.slice(half)];
  const rows = abreast([left, right], widest(left) + COLUMN_GAP);
  return widest(rows) <= width ? rows.join('\n') : list;
}

/** Each strip begins with the areas that ended the one before. */
function inStrips(grid: string, width: number): string[] {
  const lines = grid.split('\n');
  const step = MAP_CELL * Math.floor((width - MAP_NUMBER) / MAP_CELL);
  const strips: string[] = [];
  for (let from = 0; from + MAP_NUMBER < widest(lines); from += step) {
    const rows = lines.map((line) => line.slice(from, from + step + MAP_NUMBER).trimEnd());
    strips.push(rows.join('\n').replace(/^\n+|\n+$/g, ''));
  }
  return strips;
}

/** Wrapping would scramble a map's grids, which lie between its title and its key, so a wide one is cut into strips. */
export function fitMap(map: string, width: number): string {
  const parts = map.split('\n\n');
  const isWideGrid = (part: string, at: number) => at > 0 && at < parts.length - 1 && widest(part.split('\n')) > width;
  return parts.flatMap((part, at) => (isWideGrid(part, at) ? inStrips(part, width) : part)).join('\n\n');
}
