// What the schema cannot check: that the shapes are well drawn, and that the options go together.
import { describe } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import { NES_ORDER } from '../rules/randomiser';
import type { Config } from './options';
import type { Rules, ShapeRule } from './rule-set';
import { fits } from './stack';
import { wellOf } from './well';

const failOption = (path: string, problem: string) => fail('invalid-option', path, problem);

export function checkOptions(config: Config): void {
  config.rules.shapes.forEach(checkShape);
  checkKicks(config.rules);
  checkRandomiser(config.rules);
  checkEntry(config);
  checkStart(config);
  checkPuzzle(config);
  checkGoal(config);
}

function checkGoal({ goal, dig, board, initialHeight, height }: Config): void {
  if (goal && Object.keys(goal).length !== 1) failOption('goal', 'give one of lines, ticks and perfect');
  if (!dig) return;
  if (goal) failOption('goal', 'a dig race is its own goal');
  if (board.length > 0 || initialHeight > 0) failOption('dig', 'a dig race has no board or initialHeight');
  if (dig.shown > height - 2) failOption('dig.shown', `a well of height ${height} takes at most ${height - 2}`);
}

function checkShape({ letter, rows, turns, turned }: ShapeRule, index: number, shapes: readonly ShapeRule[]): void {
  const path = `rules.shapes[${index}]`;
  if (shapes.findIndex((shape) => shape.letter === letter) < index)
    failOption(`${path}.letter`, `${letter} is used twice`);
  checkDrawing(rows, letter, `${path}.rows`);
  if (!turned) return;
  checkDrawing(turned, letter, `${path}.turned`);
  const cellsIn = (drawing: readonly string[]) => drawing.join('').replaceAll('.', '').length;
  if (turns === false) failOption(`${path}.turned`, `${letter} does not turn`);
  if (cellsIn(turned) !== cellsIn(rows)) failOption(`${path}.turned`, `${letter} must keep its ${cellsIn(rows)} cells`);
}

function checkDrawing(rows: readonly string[], letter: string, path: string): void {
  const pivots = rows.join('').split('@').length - 1;
  if (rows.some((row) => row.length !== rows[0].length)) failOption(path, `the rows of ${letter} differ in length`);
  if (!/[#@]/.test(rows.join(''))) failOption(path, `${letter} has no cell`);
  if (pivots > 1) failOption(path, `${letter} has more than one pivot @`);
  if (pivots === 0 && rows.length !== rows[0].length) failOption(path, `${letter} needs a pivot @ or a square box`);
}

function checkRandomiser({ randomiser, shapes }: Rules): void {
  const areThose = shapes.length === NES_ORDER.length && shapes.every(({ letter }) => NES_ORDER.includes(letter));
  if (randomiser === 'nes' && !areThose) failOption('rules.randomiser', `nes deals just the shapes ${NES_ORDER}`);
}

function checkKicks({ kicks }: Rules): void {
  const served = new Set<string>();
  kicks.forEach(({ shapes }, index) => {
    for (const letter of shapes ?? ['the other shapes']) {
      if (served.has(letter)) failOption(`rules.kicks[${index}]`, `there is already a table for ${letter}`);
      served.add(letter);
    }
  });
}

function checkEntry(config: Config): void {
  const well = wellOf(config);
  for (const { letter, orientations } of well.shapes) {
    const [entering] = orientations;
    if (fits(well, [], entering, well.entryX, config.rules.entry.y)) continue;
    const tooWide = well.entryX + entering.left < 0 || well.entryX + entering.right >= config.width;
    failOption(
      tooWide ? 'width' : 'rules.entry',
      `shape ${letter} cannot enter a well of ${config.width} by ${config.height}`,
    );
  }
}

function checkStart({ initialHeight, height, hidden, showNext, showShadow, board, rules }: Config): void {
  if (initialHeight > height - 4) failOption('initialHeight', `a well of height ${height} takes at most ${height - 4}`);
  if (hidden && initialHeight === 0) failOption('hidden', 'there are no blocks to hide without an initialHeight');
  if (initialHeight > 0 && board.length > 0) failOption('board', 'give a board or an initialHeight, not both');
  if (showNext && rules.previews === 0) failOption('showNext', 'these rules have no preview');
  if (showShadow && rules.shadow === false) failOption('showShadow', 'these rules have no ghost piece');
}

function checkPuzzle({ board, queue, queueOnly, hold, width, height, rules }: Config): void {
  const letters = rules.shapes.map((shape) => shape.letter).join('');
  const room = rules.topOut === 'wholePiece' ? height + rules.extraRows : height;
  if (board.length > room) failOption('board', `expected at most ${room} rows, got ${board.length}`);
  board.forEach((row, y) => {
    if (row.length !== width) failOption(`board[${y}]`, `expected ${width} cells, got ${row.length}`);
    const x = [...row].findIndex((cell) => !`.#${letters}`.includes(cell));
    if (x >= 0) failOption(`board[${y}]`, `expected . # or one of ${letters} in column ${x}, got ${describe(row[x])}`);
    if (!row.includes('.')) failOption(`board[${y}]`, 'the row is full');
  });
  if (hold !== null && !rules.hold) failOption('hold', 'these rules have no hold');
  if (hold !== null && !letters.includes(hold)) failOption('hold', `expected one of ${letters}, got ${describe(hold)}`);
  if (queueOnly && queue === '') failOption('queueOnly', 'it needs a queue');
  const stray = [...queue].find((letter) => !letters.includes(letter));
  if (stray) failOption('queue', `expected letters out of ${letters}, got ${describe(stray)}`);
}
