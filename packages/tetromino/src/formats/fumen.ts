/**
 * Fumen, the text in which players share boards. It is apart from the engine so that only its users load its library.
 *
 * @example
 * ```ts
 * import { tetromino } from 'stepcade/tetromino';
 * import { fromFumen, toFumen } from 'stepcade/tetromino/fumen';
 *
 * const shared = toFumen(tetromino.view(tetromino.init(1, { preset: 'guideline', board: ['###...####'] })));
 * const puzzle = tetromino.init(0, { preset: 'guideline', ...fromFumen(shared) });
 * console.log(shared, tetromino.view(puzzle).next);
 * ```
 *
 * @module tetromino/fumen
 */
import { describe, messageOf, requireView, tooLarge } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { decoder, encoder, Field, Mino } from 'tetris-fumen';
import type { TetrominoOptions } from '../model/options';
import type { TetrominoView } from '../model/view';

const WIDTH = 10;
const HEIGHT = 23;
/** The library decodes every page, in time that grows with the square of the length. */
const LONGEST = 20_000;

/** A comment of this form gives the held piece, the one in play and those to come. */
const QUIZ = /^#Q=\[([ILOZTJS]?)\]\(([ILOZTJS]?)\)([ILOZTJS]*)/i;

const failFile = (problem: string) => fail('invalid-file', '', problem, 'fumen');

/** The fumen alone, checked for characters that the library would take for numbers without a word. */
function isolate(text: string): string {
  if (typeof text !== 'string') fail('invalid-argument', 'text', `expected text, got ${describe(text)}`);
  if (text.length > LONGEST) tooLarge(`The fumen is longer than the limit of ${LONGEST} characters`);
  const unescaped = text.replace(/%(40|2B|2F|3F)/gi, (code) => decodeURIComponent(code));
  const [, version, body] =
    /[vmd](11[05])@([^&#]*)/i.exec(unescaped) ?? failFile('expected v115@ or v110@ and its data');
  const data = body.replace(/[?\s]/g, '');
  const stray = /[^A-Za-z0-9+/]/.exec(data);
  if (stray) failFile(`${describe(stray[0])} at character ${stray.index + 1} of its data is not part of the format`);
  return `v${version}@${data}`;
}

function firstPage(fumen: string) {
  try {
    const [{ field, comment, operation }] = decoder.decode(fumen);
    return { rows: field.str({ garbage: false }).split('\n').filter(Boolean), comment, piece: operation?.type };
  } catch (error) {
    return failFile(`it is cut short or damaged (${messageOf(error)})`);
  }
}

/**
 * Puzzle options for the first page of a fumen, or of a link to one. The pieces are those of a quiz comment, or else
 * the piece on the page. Full rows are cleared, and the garbage row below the floor is left out.
 */
export function fromFumen(text: string): Pick<TetrominoOptions, 'board' | 'queue' | 'hold'> {
  const { rows, comment, piece = '' } = firstPage(isolate(text));
  const board = rows.filter((row) => row.includes('_')).map((row) => row.replaceAll('_', '.').replaceAll('X', '#'));
  const [, hold, current = '', next = ''] = QUIZ.exec(comment.replace(/\s/g, '').toUpperCase()) ?? [];
  return { board, queue: current + next || piece, ...(hold ? { hold } : {}) };
}

const isTetromino = (letter: string) => 'ILOZTJS'.includes(letter);

/** A view of a well that is 10 wide as a fumen, with its pieces as a quiz. Cells of other shapes come out grey. */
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
