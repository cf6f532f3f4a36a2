import type { Random } from '@stepcade/core';
import { requireView } from '@stepcade/core/internal';
import { startingBlocks } from '../rules/init';
import { positionAfter } from '../rules/randomiser';
import { HIDDEN, paintFromText } from './paint';
import { rowsFromText } from './stack';
import type { Table } from './state';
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
  const queue = imagineQueue(well, view, random);
  const table: Table = {
    drawn: positionAfter(well, Math.ceil(queue.length / well.shapes.length)),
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
    swapped: view.rules.hold && !view.canHold,
    usedNext,
    usedShadow,
  };
  if (config.goal) table.ticks = view.ticks ?? 0;
  if (view.delay) table.delay = { ticks: view.delay.ticks, turn: view.delay.turn };
  return { config, table, piece };
}

/** The preview, then the rest of its bag in any order, then whatever a preview that is off still needs. */
function imagineQueue({ rules, shapes }: Well, { next, bag }: TetrominoView, random: Random): string {
  const queue = [...next, ...random.shuffle(bag)];
  const letters = shapes.map(({ letter }) => letter);
  while (queue.length < rules.previews) {
    if (rules.randomiser === 'bag') queue.push(...random.shuffle(letters));
    else queue.push(random.pick(letters));
  }
  return queue.join('');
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
