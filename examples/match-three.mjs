// A swap-style match-three game on the cascade resolver: swap two neighbours, resolve, refill from above, repeat.
import { clearOnce, resolveCascade, scoreWaves } from 'stepcade/columns';
import { openStream, seedKey } from 'stepcade/core';

const SIZE = 8;
const RULES = { directions: ['horizontal', 'vertical'] };
const random = openStream(seedKey('match three'), 'gems');

/** Fills the gaps with new gems and resolves, until the board is full and at rest. */
function refill(start) {
  const waves = [];
  for (let board = start; ; ) {
    const cascade = resolveCascade(board, RULES);
    waves.push(...cascade.waves);
    if (cascade.board.flat().every(Boolean)) return { board: cascade.board, waves };
    board = cascade.board.map((row) => row.map((gem) => gem || 1 + random.int(6)));
  }
}

/** The boards after each swap that makes a match. */
function* swapsOf(board) {
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      for (const [toX, toY] of [
        [x + 1, y],
        [x, y + 1],
      ]) {
        if (toX === SIZE || toY === SIZE) continue;
        const swapped = board.map((row) => [...row]);
        [swapped[y][x], swapped[toY][toX]] = [board[toY][toX], board[y][x]];
        if (clearOnce(swapped, RULES).matches.length > 0) yield swapped;
      }
    }
  }
}

const worth = (board) => scoreWaves(resolveCascade(board, RULES).waves);

let { board } = refill(Array.from({ length: SIZE }, () => Array(SIZE).fill(0)));
for (let move = 1; move <= 5; move++) {
  const [best] = [...swapsOf(board)].sort((a, b) => worth(b) - worth(a));
  if (!best) break;
  const result = refill(best);
  board = result.board;
  console.log(`Move ${move}: ${result.waves.length} waves, ${scoreWaves(result.waves)} points`);
}
console.log(board.map((row) => row.join(' ')).join('\n'));
