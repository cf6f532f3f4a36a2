// Draws the stages of a match-three cascade, board by board.
import { DARK, LIGHT, label, MARGIN, type Point, picture, square, WIDTH } from './svg';

export interface Stage {
  readonly caption: string;
  readonly board: readonly (readonly number[])[];
  /** The cells to outline. */
  readonly marked: readonly Point[];
}

const CELL = 26;
const CAPTION = 30;
const EMPTY = 0;
const HOLE = 8;
const CRATE = 9;
const COLOURS: Readonly<Record<number, string>> = { 1: '#ff8a70', 2: '#62b8ff', 3: '#6fdc9a', 4: '#ffd35c' };

function drawCell(corner: Point, kind: number): string[] {
  if (kind === HOLE) return [];
  if (kind === EMPTY) return [square(corner, CELL, 'fill="#262a52"')];
  if (kind === CRATE) {
    const planks = `<path d="M${corner.x + 6} ${corner.y + 6}l14 14m0-14l-14 14" stroke="#e8c79a" stroke-width="3"/>`;
    return [square(corner, CELL, 'fill="#8a5a2b"'), planks];
  }
  const centre = { x: corner.x + CELL / 2, y: corner.y + CELL / 2 };
  return [square(corner, CELL, `fill="${COLOURS[kind]}"`), label(centre, kind, DARK)];
}

function drawStage({ caption, board, marked }: Stage, origin: Point): string[] {
  const cornerOf = ({ x, y }: Point) => ({ x: origin.x + x * CELL, y: origin.y + CAPTION + y * CELL });
  const isFaded = (x: number, y: number) => marked.length > 0 && !marked.some((cell) => cell.x === x && cell.y === y);
  const cells = board.flatMap((row, y) =>
    row.map((kind, x) => `<g opacity="${isFaded(x, y) ? 0.8 : 1}">${drawCell(cornerOf({ x, y }), kind).join('')}</g>`),
  );
  const outlines = marked.map((cell) => square(cornerOf(cell), CELL, `fill="none" stroke="${LIGHT}" stroke-width="3"`));
  const captionAt = { x: origin.x + (board[0].length * CELL) / 2, y: origin.y + CAPTION / 2 };
  return [label(captionAt, caption), ...cells, ...outlines];
}

/** As many boards go side by side as fit. All must be of one size. */
export function drawStages(title: string, stages: readonly Stage[]): string {
  const [{ board }] = stages;
  const width = board[0].length * CELL;
  const height = board.length * CELL + CAPTION + MARGIN;
  const across = Math.floor((WIDTH - MARGIN) / (width + MARGIN));
  const gap = (WIDTH - across * width) / (across + 1);
  const shapes = stages.flatMap((stage, index) =>
    drawStage(stage, { x: gap + (index % across) * (width + gap), y: Math.floor(index / across) * height }),
  );
  return picture(title, Math.ceil(stages.length / across) * height, shapes);
}
