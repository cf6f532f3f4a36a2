import type { ShapeRule, TetrominoView } from 'stepcade/tetromino';

/** The rows to show above the well, so that a piece is seen whole as it enters, however it is turned there. */
export function skyOf({ rules }: TetrominoView): number {
  return Math.max(0, ...rules.shapes.map((shape) => reachOf(shape) - rules.entry.y));
}

/** How far a shape's blocks are from its pivot. One that marks none turns about the middle of its box. */
function reachOf({ rows }: ShapeRule): number {
  const y = rows.findIndex((row) => row.includes('@'));
  if (y < 0) return Math.floor((Math.max(rows.length, rows[0].length) - 1) / 2);
  const x = rows[y].indexOf('@');
  return Math.max(x, y, rows[y].length - 1 - x, rows.length - 1 - y);
}
