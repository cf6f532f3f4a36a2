// A position as the protocol tells it, and what a bot makes of it once it has been told of a move.
import type { TetrominoView } from '@stepcade/tetromino';
import { cellsOfMove, LETTERS, type Move } from './moves';

export const COLUMNS = 10;
export const ROWS = 40;

type Row = readonly (string | null)[];

export interface Position {
  /** Row 0 is the floor. */
  readonly board: readonly Row[];
  readonly hold: string | null;
  /** The piece in play, and then those to come. */
  readonly queue: readonly string[];
}

const cellOf = (mark: string) => (mark === '.' ? null : LETTERS.includes(mark) ? mark : 'G');

const toFullHeight = (rows: readonly Row[]): Row[] =>
  Array.from({ length: ROWS }, (_, y) => rows[y] ?? Array(COLUMNS).fill(null));

export const positionOf = (view: TetrominoView): Position => ({
  board: toFullHeight([...view.above, ...view.board].reverse().map((row) => [...row].map(cellOf))),
  hold: view.hold,
  queue: [...(view.piece ? [view.piece.shape] : []), ...view.next],
});

export const randomizerOf = ({ rules }: TetrominoView): string =>
  ({ bag: 'seven_bag', uniform: 'uniform', nes: 'unknown' })[rules.randomiser];

export function startMessage(view: TetrominoView) {
  const type = randomizerOf(view);
  return {
    type: 'start',
    ...positionOf(view),
    combo: view.combo,
    back_to_back: view.backToBack,
    randomizer: type === 'seven_bag' ? { type, bag_state: view.bag.length > 0 ? view.bag : LETTERS } : { type },
  };
}

/** A move of another letter than the piece in play holds first, and uses up two pieces if the hold was empty. */
export function positionAfter(view: TetrominoView, move: Move): Position {
  const { board, hold, queue } = positionOf(view);
  const rows = board.map((row) => [...row]);
  for (const { x, y } of cellsOfMove(view, move)) rows[view.height - 1 - y]?.splice(x, 1, move.location.type);
  const isHeld = move.location.type !== queue[0];
  return {
    board: toFullHeight(rows.filter((row) => row.includes(null))),
    hold: isHeld ? queue[0] : hold,
    queue: queue.slice(isHeld && hold === null ? 2 : 1),
  };
}

/** The pieces to tell a bot of, if that is all that it does not know, or null if it must start again. */
export function newPieces(known: Position, real: Position): readonly string[] | null {
  const isSameRow = (row: Row, y: number) => row.every((cell, x) => (cell === null) === (real.board[y][x] === null));
  const isKnown =
    known.hold === real.hold &&
    known.board.every(isSameRow) &&
    known.queue.every((letter, at) => letter === real.queue[at]);
  return isKnown ? real.queue.slice(known.queue.length) : null;
}
