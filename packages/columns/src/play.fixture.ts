import { columns } from '@stepcade/columns';
import { driver } from '@stepcade/harness';

const KEYS = {
  '<': { type: 'move', direction: 'left' },
  '>': { type: 'move', direction: 'right' },
  r: { type: 'rotate' },
  '!': { type: 'drop' },
};
export const game = driver(columns, KEYS);
export const at = (column, turns = 0) => ({ type: 'place', column, turns });
export const stackOf = ({ view }) => view.board.filter((row) => /[^.]/.test(row)).join('/');
export const tower = (row, height) => Array.from({ length: height }, (_, y) => row.replaceAll('#', '6789'[y % 4]));
