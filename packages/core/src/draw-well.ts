/** A cell to draw over the stack. Above the well, y is negative. */
export interface Mark {
  readonly x: number;
  readonly y: number;
  readonly text: string;
}

/** Draws a game of falling pieces as text, with captions beside it. Rows above the well have no walls. */
export function drawWell(
  { board, above }: { readonly board: readonly string[]; readonly above: readonly string[] },
  marks: readonly Mark[],
  captions: readonly (string | false)[],
): string {
  const width = board[0].length;
  const rowsAbove = Math.max(above.length, ...marks.map(({ y }) => -y));
  const sky = Array.from({ length: rowsAbove - above.length }, () => '.'.repeat(width));
  const grid = [...sky, ...above, ...board].map((row) => [...row]);
  for (const { x, y, text } of marks) grid[y + rowsAbove][x] = text;

  const lines = grid.map((row, at) => (at < rowsAbove ? ` ${row.join('').replaceAll('.', ' ')}` : `|${row.join('')}|`));
  lines.push(`+${'-'.repeat(width)}+`);
  captions.filter(Boolean).forEach((caption, at) => {
    lines[rowsAbove + at] = `${(lines[rowsAbove + at] ?? '').padEnd(width + 2)} ${caption}`;
  });
  return lines.map((line) => line.trimEnd()).join('\n');
}
