// Perft as one would first write it: a grid of cells, and a breadth-first search over single positions.
import assert from 'node:assert/strict';
import { type KickTable, type Rules, tetromino } from 'stepcade/tetromino';

type Board = number[][];
type Offset = [x: number, y: number];

interface Piece {
  rotations: Offset[][];
  cw: KickTable['cw'];
  x: number;
}

const { shapes, kicks } = tetromino.parseConfig({ preset: 'guideline' }).rules as Rules;
const WIDTH = 10;
const HEIGHT = 24;

const emptyRow = (): number[] => Array(WIDTH).fill(0);

function pieceOf(letter: string): Piece {
  const shape = shapes.find((each) => each.letter === letter);
  assert(shape);
  const { rows, turns = true } = shape;
  const size = rows[0].length;
  let cells = rows.flatMap((row, y) => [...row].flatMap((mark, x): Offset[] => (mark === '.' ? [] : [[x, y]])));
  const rotations = [cells];
  while (turns && rotations.length < 4) {
    cells = cells.map(([x, y]) => [size - 1 - y, x]);
    rotations.push(cells);
  }
  const { cw } = kicks.find((table) => table.shapes === letter) ?? kicks[0];
  return { rotations, cw, x: turns ? 3 : 4 };
}

function landings(board: Board, { rotations, cw, x: startX }: Piece): number[][] {
  const fits = (x: number, y: number, rotation: number) =>
    rotations[rotation].every(([dx, dy]) => board[y + dy]?.[x + dx] === 0);
  const queue = [[startX, 3, 0]];
  const seen = new Set<number>();
  const found = new Map<string, number[]>();
  const visit = (x: number, y: number, rotation: number) => {
    if (!fits(x, y, rotation)) return false;
    const key = (y * 16 + x + 2) * 4 + rotation;
    if (!seen.has(key)) queue.push([x, y, rotation]);
    seen.add(key);
    return true;
  };
  for (const [x, y, rotation] of queue) {
    visit(x - 1, y, rotation);
    visit(x + 1, y, rotation);
    if (rotations.length > 1) {
      const back = (rotation + 3) % 4;
      cw[rotation].some(([dx, up]) => visit(x + dx, y - up, (rotation + 1) % 4));
      cw[back].some(([dx, up]) => visit(x - dx, y + up, back));
    }
    if (visit(x, y + 1, rotation)) continue;
    const cells = rotations[rotation].map(([dx, dy]) => (y + dy) * WIDTH + x + dx);
    found.set(`${cells.sort()}`, cells);
  }
  return [...found.values()];
}

export function plainPerft(queue: string, board: Board = Array.from({ length: HEIGHT }, emptyRow)): number {
  const all = landings(board, pieceOf(queue[0]));
  if (queue.length === 1) return all.length;
  return all.reduce((sum, cells) => {
    const rows = board.map((row) => row.slice());
    for (const cell of cells) rows[Math.floor(cell / WIDTH)][cell % WIDTH] = 1;
    const kept = rows.filter((row) => row.includes(0));
    while (kept.length < HEIGHT) kept.unshift(emptyRow());
    return sum + plainPerft(queue.slice(1), kept);
  }, 0);
}
