// Perft as one would first write it: a grid of cells, and a breadth-first search over single positions.
import { tetromino } from 'stepcade/tetromino';

const { shapes, kicks } = tetromino.parseConfig({ preset: 'guideline' }).rules;
const [WIDTH, HEIGHT] = [10, 24];

function pieceOf(letter) {
  const { rows, turns = true } = shapes.find((shape) => shape.letter === letter);
  const size = rows[0].length;
  const rotations = [rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '.' ? [] : [[x, y]])))];
  while (turns && rotations.length < 4) rotations.push(rotations.at(-1).map(([x, y]) => [size - 1 - y, x]));
  return { rotations, cw: (kicks.find((table) => table.shapes === letter) ?? kicks[0]).cw, x: turns ? 3 : 4 };
}

function landings(board, { rotations, cw, x: startX }) {
  const fits = (x, y, rotation) => rotations[rotation].every(([dx, dy]) => board[y + dy]?.[x + dx] === 0);
  const queue = [[startX, 3, 0]];
  const seen = new Set();
  const found = new Map();
  const visit = (x, y, rotation) => {
    if (!fits(x, y, rotation)) return false;
    const key = (y * 16 + x + 2) * 4 + rotation;
    if (!seen.has(key)) queue.push([x, y, rotation]);
    return seen.add(key);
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

export function plainPerft(queue, board = Array.from({ length: HEIGHT }, () => Array(WIDTH).fill(0))) {
  const all = landings(board, pieceOf(queue[0]));
  if (queue.length === 1) return all.length;
  return all.reduce((sum, cells) => {
    const rows = board.map((row) => row.slice());
    for (const cell of cells) rows[Math.floor(cell / WIDTH)][cell % WIDTH] = 1;
    const kept = rows.filter((row) => row.includes(0));
    while (kept.length < HEIGHT) kept.unshift(Array(WIDTH).fill(0));
    return sum + plainPerft(queue.slice(1), kept);
  }, 0);
}
