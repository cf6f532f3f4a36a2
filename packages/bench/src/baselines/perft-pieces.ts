// The shapes and kicks of the `guideline` rules, as tables for the baseline's search.
import { type Cell, type KickTable, type Rules, type ShapeRule, tetromino } from 'stepcade/tetromino';
import { times } from '../times';

interface Shift {
  readonly dx: number;
  readonly dy: number;
}

interface Orientation {
  /** The rows of its box from the top, with a bit for each column. */
  readonly masks: readonly number[];
  readonly turns: readonly { readonly to: number; readonly kicks: readonly Shift[] }[];
  /** The first rotation that can cover the same cells, and how far its box is then from this one's. */
  readonly twin: Shift & { readonly rotation: number };
}

/** By rotation. */
export type PerftPiece = readonly Orientation[];

function rotationsOf({ rows, turns = true }: ShapeRule): Cell[][] {
  const size = rows[0].length;
  let cells = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '.' ? [] : [{ x, y }])));
  const rotations = [cells];
  while (turns && rotations.length < 4) {
    cells = cells.map(({ x, y }) => ({ x: size - 1 - y, y: x }));
    rotations.push(cells);
  }
  return rotations;
}

function masksOf(cells: readonly Cell[]): number[] {
  const masks = times(1 + Math.max(...cells.map(({ y }) => y)), () => 0);
  for (const { x, y } of cells) masks[y] |= 1 << x;
  return masks;
}

const least = (cells: readonly Cell[], axis: 'x' | 'y') => Math.min(...cells.map((cell) => cell[axis]));

function twinOf(cells: readonly Cell[], rotations: readonly Cell[][]): Orientation['twin'] {
  for (const [rotation, other] of rotations.entries()) {
    const dx = least(cells, 'x') - least(other, 'x');
    const dy = least(cells, 'y') - least(other, 'y');
    const isCovered = ({ x, y }: Cell) => other.some((cell) => cell.x + dx === x && cell.y + dy === y);
    if (cells.every(isCovered)) return { rotation, dx, dy };
  }
  throw new Error('A rotation is its own twin at least');
}

/** A turn back tries the opposite of each kick of the turn that it undoes. */
function turnsFrom(rotation: number, { cw }: KickTable): Orientation['turns'] {
  const back = (rotation + 3) % 4;
  // `0 - n` where `-n` would give a negative zero, which is no integer to the compiler.
  return [
    { to: (rotation + 1) % 4, kicks: cw[rotation].map(([right, up]) => ({ dx: right, dy: 0 - up })) },
    { to: back, kicks: cw[back].map(([right, up]) => ({ dx: 0 - right, dy: up })) },
  ];
}

export function perftPieces(): Record<string, PerftPiece> {
  const { shapes, kicks } = tetromino.parseConfig({ preset: 'guideline' }).rules as Rules;
  function pieceOf(shape: ShapeRule): PerftPiece {
    const rotations = rotationsOf(shape);
    const table = kicks.find((each) => each.shapes === shape.letter) ?? kicks[0];
    return rotations.map((cells, rotation) => ({
      masks: masksOf(cells),
      turns: rotations.length > 1 ? turnsFrom(rotation, table) : [],
      twin: twinOf(cells, rotations),
    }));
  }
  return Object.fromEntries(shapes.map((shape) => [shape.letter, pieceOf(shape)]));
}
