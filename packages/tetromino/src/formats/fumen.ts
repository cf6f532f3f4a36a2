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
import { validate } from '@stepcade/core';
import { object, requireView, safeInteger } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { decoder, encoder, Field, Mino, type Page } from 'tetris-fumen';
import * as v from 'valibot';
import type { TetrominoOptions } from '../model/options';
import type { TetrominoView } from '../model/view';
import { readQuiz } from './fumen-pages';
import { failFumen, pagesIn } from './fumen-text';

const WIDTH = 10;
const HEIGHT = 23;

const optionsSchema = object({ page: v.optional(safeInteger(1)) });

/**
 * Reads a page of a fumen as a puzzle.
 *
 * The pieces are those of a quiz comment (`#Q=[hold](current)next`), or else the piece on the page. Full rows are
 * cleared, and the garbage row below the floor is left out. The [rules page](../../../../docs/rules/tetromino.md#fumen)
 * covers unclear input.
 *
 * @param text - A fumen of version 115 or 110, or a link to one, in up to 20,000 characters. It may be wrapped over
 * lines, have words around it, or have spaces where a query string had `+`.
 * @param options - Which page to read.
 * @returns Options to spread into those of `tetromino.init`: `board`, `queue`, and `hold` if the quiz holds a piece.
 * Use them with the `guideline` preset, since the others have no hold.
 * @throws `invalid-file`, if the data is missing, cut short, damaged or ambiguous, or if the board would be empty
 * although blocks were drawn; `too-large`, past the limit; `invalid-argument`, if `text` is not a string, or there is
 * no such page.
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
export function fromFumen(
  text: string,
  options: {
    /**
     * The page to read, from 1.
     * @defaultValue `1`
     */
    readonly page?: number;
  } = {},
): Pick<TetrominoOptions, 'board' | 'queue' | 'hold'> {
  const { page } = validate(optionsSchema, options, 'invalid-argument');
  const number = page ?? 1;
  const pages = decode(pagesIn(text, number));
  const shown = pages[number - 1] ?? fail('invalid-argument', 'page', `the fumen ends with page ${pages.length}`);
  const drawn = rowsOf(shown);
  const board = drawn.filter((row) => row.includes('.'));
  const { hold, queue } = readQuiz(shown.comment);
  if (drawn.length > 0 && board.length === 0) {
    failFumen(`every row of page ${number} is full, as in a finished perfect clear, so they would all be cleared`);
  }
  if (page === undefined && board.length === 0 && queue === '') refuseLaterBlocks(decode(pagesIn(text)));
  return { board, queue: queue || (shown.operation?.type ?? ''), ...(hold ? { hold } : {}) };
}

function decode(fumen: string): Page[] {
  try {
    return decoder.decode(fumen);
  } catch {
    return failFumen('a piece or a quiz in it is impossible');
  }
}

const rowsOf = ({ field }: Page): string[] =>
  field
    .str({ garbage: false })
    .split('\n')
    .filter((row) => row !== '')
    .map((row) => row.replaceAll('_', '.').replaceAll('X', '#'));

function refuseLaterBlocks(pages: readonly Page[]): void {
  const later = pages.findIndex((page, at) => at > 0 && (page.operation || rowsOf(page).length > 0));
  if (later < 0) return;
  failFumen(`page 1 has no blocks, but page ${later + 1} of ${pages.length} has; choose one with the option page`);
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
