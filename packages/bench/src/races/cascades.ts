import { type Board, resolveCascade } from 'stepcade/columns';
import type { Random } from 'stepcade/core';
import { resolveNested } from '../baselines/cascade';
import { dice } from '../dice';
import type { Work } from '../measure/probes';
import { times } from '../times';

type Resolver = (board: Board) => { board: Board; waves: readonly { cleared: readonly unknown[] }[] };

const KINDS = 6;

export const fullBoard = (width: number, height: number, random: Random): number[][] =>
  times(height, () => times(width, () => 1 + random.int(KINDS)));

/** The answer is each last board, and how many blocks each wave cleared. */
function resolving(resolve: Resolver): Work {
  const random = dice();
  const boards = times(1000, () => fullBoard(6, 13, random));
  function answerTo(input: Board) {
    const { board, waves } = resolve(input);
    return { board, cleared: waves.map(({ cleared }) => cleared.length) };
  }
  return {
    answer: boards.map(answerTo),
    // Each result goes into the count, so that the work cannot be optimised away.
    run: () => boards.reduce((count, board) => count + Math.sign(resolve(board).board.length), 0),
  };
}

export const cascades = (): Work => resolving(resolveCascade);

export const baselineCascades = (): Work => resolving(resolveNested);
