// The same work at one size and at ten times the size. Each runner counts units that grow with the size.
import assert from 'node:assert/strict';
import { playGame } from 'stepcade/arena';
import { resolveCascade } from 'stepcade/columns';
import { serialize, verifyReplay } from 'stepcade/core';
import { bcts, tetromino } from 'stepcade/tetromino';
import { dice, type Runner, times } from '../measure';
import { script } from './fantasy-land';

const game = (seed: number, maxActions: number, record = false) =>
  playGame(tetromino, { entrant: { name: 'bot', bot: bcts }, seed, maxActions, record });

export const growth: Record<string, (scale: number) => Runner> = {
  'Game length, 1,000 pieces, for each piece': (scale) => () => game(0, 1000 * scale).result.actions,
  'Board area, 25 by 13, for each cell of each wave'(scale) {
    const random = dice();
    const boards = times(20, () => times(13, () => times(25 * scale, () => 1 + random.int(6))));
    return () => boards.reduce((sum, board) => sum + 13 * 25 * scale * (1 + resolveCascade(board).waves.length), 0);
  },
  'Players, 25, for each command': (scale) => script(25 * scale).play,
  'Replays, 20, for each replay'(scale) {
    const replays = times(20 * scale, (seed) => serialize(game(seed, 200, true).replay));
    return () => replays.filter((replay) => verifyReplay(tetromino, replay).ok).length;
  },
};

/** The heap in use after a collection, at the last move of a game that is not recorded. */
export function heapAtEnd(pieces: number): number {
  const { gc } = globalThis;
  assert(gc, 'This needs --expose-gc');
  let heap = 0;
  const watched: typeof bcts = () => {
    const choose = bcts();
    let moves = 0;
    return (view, legal, random) => {
      moves++;
      if (moves === pieces) {
        gc();
        heap = process.memoryUsage().heapUsed;
      }
      return choose(view, legal, random);
    };
  };
  playGame(tetromino, { entrant: { name: 'bot', bot: watched }, seed: 0, maxActions: pieces });
  assert(heap > 0, `The game ended before piece ${pieces}`);
  return heap;
}
