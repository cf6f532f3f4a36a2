import { driver } from '@stepcade/harness';
import { tetromino } from '@stepcade/tetromino';

export const KEYS = {
  '<': { type: 'move', direction: 'left' },
  '>': { type: 'move', direction: 'right' },
  r: { type: 'rotate', direction: 'cw' },
  l: { type: 'rotate', direction: 'ccw' },
  f: { type: 'rotate', direction: '180' },
  v: { type: 'softDrop' },
  '!': { type: 'hardDrop' },
  h: { type: 'hold' },
  n: { type: 'toggle', aid: 'next' },
  s: { type: 'toggle', aid: 'shadow' },
};

const drive = driver(tetromino, KEYS);

/** A game under test, whose `stack` is its board without the empty rows on top. */
export const game = (options, seed) =>
  Object.defineProperty(drive(options, seed), 'stack', {
    get() {
      const rows = [...this.view.above, ...this.view.board];
      const top = rows.findIndex((row) => /[^.]/.test(row));
      return top < 0 ? [] : rows.slice(top);
    },
  });
