// A program for `exec:` that reads each question whole, and thinks as little as it can: it takes the lowest placement.
import { createInterface } from 'node:readline';
import type { TetrominoAction } from 'stepcade/tetromino';

const depthOf = (action: TetrominoAction) => (action.type === 'place' ? action.y : -Infinity);

createInterface({ input: process.stdin }).on('line', (line) => {
  const message: { type: string; legal: TetrominoAction[] } = JSON.parse(line);
  if (message.type !== 'choose') return;
  const depths = message.legal.map(depthOf);
  process.stdout.write(`${depths.indexOf(Math.max(...depths))}\n`);
});
