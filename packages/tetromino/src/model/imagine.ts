import type { Random } from '@stepcade/core';
import { requireView } from '@stepcade/core/internal';
import { hasGoal } from '../rules/goal';
import { startingBlocks } from '../rules/init';
import { deal, positionAfter } from '../rules/randomiser';
import type { TetrominoOptions } from './options';
import { HIDDEN, paintFromText } from './paint';
import { rowsFromText } from './stack';
import type { Dig, Table } from './state';
import type { TetrominoView } from './view';
import { makeWell, type Well } from './well';

/** A game with this view. The coming pieces and the hidden blocks are drawn afresh. */
export function imagine(view: TetrominoView, random: Random) {
  requireView(view, 'board');
  const { config, piece, hold, score, lines, combo, backToBack, usedNext, usedShadow } = view;
  const well = makeWell(view);
  const seen = [...view.above, ...view.board];
  const drawing = config.hidden && !view.over ? withHiddenBlocks(view, seen, random) : seen;
  const rows = rowsFromText(drawing);
  const queue = imagineQueue(well, view, random).slice(0, view.queueLeft);
  const table: Table = {
    drawn: config.queueOnly ? 0 : positionAfter(well, Math.ceil(queue.length / well.shapes.length)),
    queue,
    hold,
    rows,
    paint: paintFromText(well, drawing.slice(drawing.length - rows.length).reverse()),
    score,
    lines,
    combo,
    backToBack,
    showNext: view.next.length > 0,
    showShadow: view.shadow !== null,
    swapped: view.delay ? view.delay.hold : view.rules.hold && !view.canHold,
    usedNext,
    usedShadow,
  };
  if (hasGoal(config)) table.ticks = view.ticks ?? 0;
  if (view.delay) table.delay = { ticks: view.delay.ticks, turn: view.delay.turn };
  if (config.dig) table.dig = imagineDig(view);
  return { config: withSomeQueue(config, well), table, piece };
}

/** A view does not show a puzzle's queue, without which `queueOnly` is no valid option. */
export const withSomeQueue = (config: TetrominoOptions, { shapes }: Well): TetrominoOptions =>
  config.queueOnly ? { ...config, queue: shapes[0].letter } : config;

function imagineDig({ above, board, digLeft = 0 }: TetrominoView): Dig {
  const garbage = [...above, ...board].filter((row) => row.includes('#'));
  return { rows: digLeft - garbage.length, hole: garbage.at(-1)?.search(/[^#]/) ?? 0, drawn: 0 };
}

/** The preview, then the rest of its bag in any order, then whatever a preview that is off, or a finite queue, still needs. */
function imagineQueue(well: Well, { next, bag, piece, queueLeft }: TetrominoView, random: Random): string {
  let queue = [...next, ...random.shuffle(bag)].join('');
  while (queue.length < (queueLeft ?? well.rules.previews)) queue += deal(well, queue.at(-1) ?? piece?.shape, random);
  return queue;
}

/** Deals blocks into the lowest rows that are not garbage. Each cleared row may or may not have been a starting one. */
function withHiddenBlocks({ config, lines, piece, above }: TetrominoView, seen: readonly string[], random: Random) {
  const { initialHeight = 0 } = config;
  let rowsLeft = initialHeight - random.int(Math.min(lines, initialHeight) + 1);
  const drawing = [...seen];
  for (let row = seen.length - 1; row >= 0 && rowsLeft > 0; row--) {
    if (seen[row].includes('#')) continue;
    const cells = [...seen[row]];
    const isUnderPiece = (x: number) => piece?.cells.some((cell) => cell.x === x && cell.y === row - above.length);
    const free = [...cells.keys()].filter((x) => cells[x] === '.' && !isUnderPiece(x));
    for (const x of random.shuffle(free).slice(0, startingBlocks(random, free.length))) cells[x] = HIDDEN;
    drawing[row] = cells.join('');
    rowsLeft--;
  }
  return drawing;
}
