// What painters share. They give a cell two columns, so that cells come out square.
import picocolors from 'picocolors';
import stringWidth from 'string-width';

export type Colours = ReturnType<typeof picocolors.createColors>;

export const coloursFor = ({ mono }: { readonly mono?: boolean }): Colours =>
  picocolors.createColors(!mono && process.stdout.isTTY === true && process.stdout.hasColors());

export const HUES = [
  'bgCyan',
  'bgMagenta',
  'bgYellow',
  'bgRed',
  'bgGreen',
  'bgWhite',
  'bgBlue',
  'bgGreenBright',
  'bgRedBright',
] as const;

/** Puts captions to the right of a picture. */
export function beside(picture: readonly string[], captions: readonly string[], from = 0): string[] {
  const width = stringWidth(picture[from] ?? '');
  return Array.from({ length: Math.max(picture.length, from + captions.length) }, (_, row) =>
    row < from || !captions[row - from]
      ? (picture[row] ?? '')
      : `${picture[row] ?? ' '.repeat(width)}  ${captions[row - from]}`,
  );
}

export const walled = (grid: readonly string[][], { dim }: Colours) => [
  ...grid.map((row) => dim('|') + row.join('') + dim('|')),
  dim(`+${'--'.repeat(grid[0].length)}+`),
];

export function put(grid: string[][], x: number, y: number, cell: string): void {
  if (y >= 0) grid[y][x] = cell;
}
