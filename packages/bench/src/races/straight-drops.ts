// A bot's game of straight drops, which any engine can follow.
import assert from 'node:assert/strict';
import {
  bcts,
  type Cell,
  cellsOf,
  type Place,
  pathTo,
  type TetrominoAction,
  type TetrominoOptions,
  type TetrominoState,
  tetromino,
} from 'stepcade/tetromino';
import { dice } from '../dice';
import type { Drawing } from '../peers/js-tetris-cli';
import { times } from '../times';

interface Drop {
  readonly place: Place;
  readonly keys: readonly TetrominoAction[];
  readonly letter: string;
  readonly cells: readonly Cell[];
}

/** The column at which the peer brings a piece in. */
const ENTRY_X = 3;

/** The bot's best placement of those that need no soft drop. */
function bestDrop(state: TetrominoState, choose: ReturnType<typeof bcts>): Drop {
  const view = tetromino.view(state);
  assert(view.piece, 'The game ended too soon');
  let legal = tetromino.legalActions(state);
  while (true) {
    const place = choose(view, legal, dice());
    assert(place.type === 'place');
    const keys = pathTo(view, place);
    assert(keys);
    const isStraight = keys.every(({ type }) => type !== 'softDrop');
    if (isStraight) return { place, keys, letter: view.piece.shape, cells: cellsOf(view, place) };
    legal = legal.filter((action) => action !== place);
  }
}

export function recordDrops(config: TetrominoOptions, pieces: number): Drop[] {
  const choose = bcts();
  let state = tetromino.init(1, config);
  return times(pieces, () => {
    const drop = bestDrop(state, choose);
    state = tetromino.step(state, drop.place).state;
    return drop;
  });
}

const least = (cells: readonly Cell[], axis: 'x' | 'y') => Math.min(...cells.map((cell) => cell[axis]));

function isSameShape(some: readonly Cell[], others: readonly Cell[]): boolean {
  const dx = least(others, 'x') - least(some, 'x');
  const dy = least(others, 'y') - least(some, 'y');
  return some.every(({ x, y }) => others.some((other) => other.x === x + dx && other.y === y + dy));
}

function cellsOnEntry(drawing: Drawing): Cell[] {
  return drawing.flatMap((row, y) => row.flatMap((cell, x) => (cell ? [{ x: x + ENTRY_X, y }] : [])));
}

/** The turns and the shift that give a drop's cells in an engine whose piece, after so many turns, is `drawingAfter`. */
export function translate({ letter, cells }: Drop, drawingAfter: (letter: string, turns: number) => Drawing) {
  for (let turns = 0; turns < 4; turns++) {
    const theirs = cellsOnEntry(drawingAfter(letter, turns));
    if (isSameShape(cells, theirs)) return { letter, turns, shift: least(cells, 'x') - least(theirs, 'x') };
  }
  throw new Error(`No turn of the peer's ${letter} fits`);
}
