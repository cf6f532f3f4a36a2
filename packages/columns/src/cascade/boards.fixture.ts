/** Rows apart by `/`, with `.` for a gap, a digit for its kind, `#` for 8, `X` for 9, and `a` to `c` for 11 to 13. */
const MARKS = '.1234567#X?abc';

export const read = (text) =>
  text.split('/').map((row) => [...row].map((mark) => (/\d/.test(mark) ? Number(mark) : MARKS.indexOf(mark))));
export const drawn = (board) => board.map((row) => row.join('').replaceAll('0', '.')).join('/');
export const names = (cells) => cells.map(({ x, y }) => `${x},${y}`).sort();

export const HOLE = 8;
export const CRATE = 9;
