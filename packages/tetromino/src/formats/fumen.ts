/**
 * Reads and writes fumen, the text format in which players share tetromino boards, openers and puzzles.
 *
 * {@link fromFumen} turns a fumen or a link into options for `tetromino.init`, and {@link toFumen} turns a view into a
 * fumen. They are apart from the engine, so that only their users load the fumen library.
 *
 * @example
 * ```ts
 * import { tetromino } from 'stepcade/tetromino';
 * import { fromFumen, toFumen } from 'stepcade/tetromino/fumen';
 *
 * const setup = tetromino.init(1, { preset: 'guideline', board: ['###...####'], queue: 'T' });
 * const shared = toFumen(tetromino.view(setup));
 *
 * const puzzle = tetromino.init(0, { preset: 'guideline', ...fromFumen(shared) });
 * const { board, piece } = tetromino.view(puzzle);
 * console.log(board.at(-1), piece?.shape); // => ###...#### T
 * ```
 *
 * @categoryDescription Fumen
 * From a shared board to a puzzle, and back.
 *
 * @module tetromino/fumen
 */
import { requireView } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { decoder, encoder, Field, Mino } from 'tetris-fumen';
import type { TetrominoOptions } from '../model/options';
import type { TetrominoView } from '../model/view';
import { readQuiz } from './fumen-pages';
import { firstPageIn } from './fumen-text';

const WIDTH = 10;
const HEIGHT = 23;

/**
 * Reads the first page of a fumen as a puzzle.
 *
 * The pieces are those of a quiz comment (`#Q=[hold](current)next`), or else the piece on the page. Full rows are
 * cleared, and the garbage row below the floor is left out. The [rules page](../../../../docs/rules/tetromino.md#fumen)
 * covers unclear input.
 *
 * @param text - A fumen of version 115 or 110, or a link to one, in up to 20,000 characters. It may be wrapped over
 * lines, have words around it, or have spaces where a query string had `+`.
 * @returns Options to spread into those of `tetromino.init`: `board`, `queue`, and `hold` if the quiz holds a piece.
 * Use them with the `guideline` preset, since the others have no hold.
 * @throws `invalid-file`, if the data is missing, cut short, damaged or ambiguous; `too-large`, past the limit;
 * `invalid-argument`, if `text` is not a string.
 *
 * @example
 * ```ts
 * import { fromFumen } from 'stepcade/tetromino/fumen';
 *
 * console.log(fromFumen('Try v115@bhB8Re+JYCAn3BAAvhAAAA next.'));
 * // => { board: [ '##........' ], queue: 'J' }
 * ```
 *
 * @category Fumen
 */
export function fromFumen(text: string): Pick<TetrominoOptions, 'board' | 'queue' | 'hold'> {
  const [{ field, comment, operation }] = decoder.decode(firstPageIn(text));
  const board = field
    .str({ garbage: false })
    .split('\n')
    .filter((row) => row.includes('_'))
    .map((row) => row.replaceAll('_', '.').replaceAll('X', '#'));
  const { hold, queue } = readQuiz(comment);
  return { board, queue: queue || (operation?.type ?? ''), ...(hold ? { hold } : {}) };
}

const isTetromino = (letter: string) => 'ILOZTJS'.includes(letter);

/**
 * Writes a position as a one-page fumen, to share or to open in a fumen editor.
 *
 * The held, falling and next pieces become a quiz comment, if all are tetrominoes. Blocks of other shapes come out
 * grey.
 *
 * @param view - What `tetromino.view` returned, for a well that is 10 wide with a stack of at most 23 rows.
 * @returns The fumen, which starts with `v115@`.
 * @throws `invalid-argument`, if `view` is not a view, or does not fit a fumen's field.
 *
 * @example
 * ```ts
 * import { tetromino } from 'stepcade/tetromino';
 * import { toFumen } from 'stepcade/tetromino/fumen';
 *
 * const state = tetromino.init(1, { preset: 'guideline', board: ['###...####'], queue: 'T' });
 * console.log(toFumen(tetromino.view(state)));
 * // => v115@bhC8CeD8JeVx0ZAFLDmClcJSAVDEHBEooRBUoAVBse?NFDvAAAA
 * ```
 *
 * @category Fumen
 */
export function toFumen(view: TetrominoView): string {
  requireView(view, 'board');
  const all = [...view.above, ...view.board];
  const top = all.findIndex((row) => /[^.]/.test(row));
  const rows = top < 0 ? [] : all.slice(top);
  if (view.width !== WIDTH || rows.length > HEIGHT) {
    fail(
      'invalid-argument',
      'view',
      `a fumen is ${WIDTH} by ${HEIGHT}, and this stack is ${view.width} by ${rows.length}`,
    );
  }
  const field = Field.create(
    rows.join('').replace(/./g, (mark) => (mark === '.' ? '_' : isTetromino(mark) ? mark : 'X')),
  );
  const pieces = [view.hold ?? '', view.piece?.shape ?? '', view.next.join('')];
  const isQuiz = view.piece !== null && [...pieces.join('')].every(isTetromino);
  const comment = isQuiz ? `#Q=[${pieces[0]}](${pieces[1]})${pieces[2]}` : '';
  return encoder.encode([{ field, comment, operation: minoOf(view)?.operation(), flags: { lock: false } }]);
}

/** The piece in fumen's terms, found by its cells, since pivots and rotations differ from preset to preset. */
function minoOf({ piece, height }: TetrominoView): Mino | undefined {
  if (!piece || !isTetromino(piece.shape)) return undefined;
  const cells = piece.cells.map(({ x, y }) => ({ x, y: height - 1 - y }));
  const covers = (mino: Mino) =>
    mino.positions().every(({ x, y }) => cells.some((cell) => cell.x === x && cell.y === y));
  return (['spawn', 'right', 'reverse', 'left'] as const)
    .flatMap((rotation) => cells.map(({ x, y }) => new Mino(piece.shape as Mino['type'], rotation, x, y)))
    .find((mino) => mino.isValid() && covers(mino));
}
