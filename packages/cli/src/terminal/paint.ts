// Each game as lines for a terminal, two columns to a cell so that cells come out square.
import type { ColumnsView } from '@stepcade/columns';
import type { MazeView } from '@stepcade/maze';
import type { TetrominoView } from '@stepcade/tetromino';
import picocolors from 'picocolors';
import stringWidth from 'string-width';

export type Colours = ReturnType<typeof picocolors.createColors>;

export const coloursFor = ({ mono }: { readonly mono?: boolean }): Colours =>
  picocolors.createColors(!mono && process.stdout.isTTY === true && process.stdout.hasColors());

const HUES = [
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

const walled = (grid: readonly string[][], { dim }: Colours) => [
  ...grid.map((row) => dim('|') + row.join('') + dim('|')),
  dim(`+${'--'.repeat(grid[0].length)}+`),
];

function put(grid: string[][], x: number, y: number, cell: string): void {
  if (y >= 0) grid[y][x] = cell;
}

export function paintTetromino(view: TetrominoView, colours: Colours): string[] {
  const { rules, piece, next, hold } = view;
  const block = (letter: string) => {
    if (letter === '.' || letter === '#') return colours.dim(letter === '.' ? ' .' : '##');
    return colours.black(colours[HUES[rules.shapes.findIndex((shape) => shape.letter === letter) % 7]]('[]'));
  };
  // Where pieces enter wholly above the well, the rows that they are in must show too.
  const sky = rules.entry.y < 0 ? 1 - rules.entry.y : 0;
  const grid = [
    ...Array(sky)
      .fill(null)
      .map((_, row) =>
        [...(view.above.at(row - sky) ?? '.'.repeat(view.width))].map((mark) => (mark === '.' ? '  ' : block(mark))),
      ),
    ...view.board.map((row) => [...row].map(block)),
  ];
  for (const { x, y } of view.shadow ?? []) put(grid, x, y + sky, colours.dim('::'));
  for (const { x, y } of piece?.cells ?? []) put(grid, x, y + sky, block(piece?.shape ?? '#'));

  const drawing = (letter: string) =>
    (rules.shapes.find((shape) => shape.letter === letter)?.rows ?? [])
      .filter((row) => /[#@]/.test(row))
      .map((row) => row.replace(/./g, (mark) => (mark === '.' ? '  ' : block(letter))));
  const fixed = (lines: string[]) => [...lines, '', '', ''].slice(0, Math.max(3, lines.length));
  return beside(walled(grid, colours), [
    `Score ${view.score}`,
    `Level ${view.level}  Lines ${view.lines}`,
    view.value === null ? '' : `Value ${view.value}  Bonus ${view.bonus}`,
    '',
    ...(rules.previews > 0 ? [`Next ${next.join(' ')}`, ...fixed(drawing(next[0]))] : []),
    ...(rules.hold ? ['Hold', ...fixed(drawing(hold ?? ''))] : []),
  ]);
}

/** Each kind has a look of its own, so that the game can be played without colours. */
const GEMS = ['()', '[]', '<>', '{}', '/\\', '==', '$$', '%%', '++'];

export function paintColumns(view: ColumnsView, colours: Colours): string[] {
  const block = (mark: string) => {
    if (mark === '.') return colours.dim(' .');
    if (mark === 'E' || mark === 'M') return colours.bold(mark === 'E' ? 'XX' : colours.inverse('**'));
    return colours.black(colours[HUES[+mark - 1]](GEMS[+mark - 1]));
  };
  const blocks = [...(view.piece?.blocks ?? view.next ?? '...')];
  const sky = blocks.length - 1;
  const grid = [
    ...blocks.slice(1).map(() => Array<string>(view.width).fill('  ')),
    ...view.board.map((row) => [...row].map(block)),
  ];
  if (view.piece)
    for (const [below, mark] of blocks.entries()) put(grid, view.piece.x, view.piece.y + below, block(mark));
  const figures = [`Score   ${view.score}`, `Level   ${view.level}`, `Removed ${view.removed}`];
  return beside(walled(grid, colours), [...figures, '', 'Next', ...[...(view.next ?? '')].map(block)], sky);
}

export function paintMaze(view: MazeView, colours: Colours): string[] {
  const { layout, eater } = view;
  const wall = colours.isColorSupported ? colours.bgGreen('  ') : '##';
  const grid = layout.tiles.map((row) =>
    [...row].map((mark): string => (mark === '#' ? wall : mark === '-' ? '--' : '  ')),
  );
  for (const candy of view.candies) put(grid, candy.x, candy.y, candy.super ? colours.bold('()') : ' .');
  const looks = {
    dangerous: colours.bold(colours.red('><')),
    edible: colours.cyan('~~'),
    eaten: colours.dim('""'),
    waiting: colours.dim('""'),
  };
  for (const { x, y, mode } of view.monsters) {
    put(grid, x, y, mode === 'blinking' ? (view.edibleTicks % 20 < 10 ? '!!' : looks.edible) : looks[mode]);
  }
  if (eater) put(grid, eater.x, eater.y, colours.bold(colours.yellow('@@')));
  const figures = [
    `Score ${view.score}`,
    `Level ${view.level}`,
    `Lives ${view.lives}`,
    view.openingTicks > 0 ? 'Get ready' : '',
  ];
  return beside(
    grid.map((row) => row.join('')),
    figures,
  );
}
