// The protocol's moves, in which x goes right from the left wall and y goes up from the floor.
import { type Cell, cellsOf, type Place, type TetrominoView } from '@stepcade/tetromino';
import * as v from 'valibot';

type Offset = readonly [x: number, y: number];

/** Each piece facing north, around the cell that a move names, which is the `@`. */
const PIECES: Readonly<Record<string, readonly string[]>> = {
  I: ['#@##'],
  O: ['##', '@#'],
  T: ['.#.', '#@#'],
  L: ['..#', '#@#'],
  J: ['#..', '#@#'],
  S: ['.##', '#@.'],
  Z: ['##.', '.@#'],
};

export const LETTERS = Object.keys(PIECES);

const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;

const moveSchema = v.object({
  location: v.object({
    type: v.picklist(LETTERS),
    orientation: v.picklist(ORIENTATIONS),
    x: v.number(),
    y: v.number(),
  }),
  spin: v.optional(v.unknown()),
});

export type Move = v.InferOutput<typeof moveSchema>;

export const isMove = (value: unknown): value is Move => v.is(moveSchema, value);

/** The blocks of a drawing, from its bottom left corner. */
const blocksOf = (rows: readonly string[]): Offset[] =>
  rows.flatMap((row, top) =>
    [...row].flatMap((mark, x): Offset[] => (mark === '.' ? [] : [[x, rows.length - 1 - top]])),
  );

/** A letter's blocks around its named cell, after that many clockwise quarter turns. */
function offsetsOf(letter: string, turns: number): Offset[] {
  if (turns > 0) return offsetsOf(letter, turns - 1).map(([x, y]) => [y, -x]);
  const rows = PIECES[letter];
  const centre = rows[rows.length - 1].indexOf('@');
  return blocksOf(rows).map(([x, y]) => [x - centre, y]);
}

const keyOf = (cells: readonly Cell[]) => `${cells.map(({ x, y }) => `${x},${y}`).sort()}`;

/** The same for blocks wherever they are. */
function outlineOf(blocks: readonly Offset[]): string {
  const left = Math.min(...blocks.map(([x]) => x));
  const bottom = Math.min(...blocks.map(([, y]) => y));
  return keyOf(blocks.map(([x, y]) => ({ x: x - left, y: y - bottom })));
}

/** Whether a shape of ours is the protocol's piece of that letter, in any orientation. */
export function isPiece({ letter, rows }: { readonly letter: string; readonly rows: readonly string[] }): boolean {
  const outline = outlineOf(blocksOf(rows));
  return LETTERS.includes(letter) && ORIENTATIONS.some((_, turns) => outlineOf(offsetsOf(letter, turns)) === outline);
}

/** The cells that a move fills, as our view counts them. */
export function cellsOfMove({ height }: TetrominoView, { location }: Move): Cell[] {
  const offsets = offsetsOf(location.type, ORIENTATIONS.indexOf(location.orientation));
  return offsets.map(([x, y]) => ({ x: location.x + x, y: height - 1 - (location.y + y) }));
}

/** The legal placement that fills a move's cells: with the spin that it claims, if there is one, and else with any. */
export function placeFor(view: TetrominoView, places: readonly Place[], move: Move): Place | undefined {
  const wanted = keyOf(cellsOfMove(view, move));
  const fitting = places.filter((place) => keyOf(cellsOf(view, place)) === wanted);
  const claimsSpin = move.spin === 'mini' || move.spin === 'full';
  return (
    fitting.find(({ spin = 'none' }) => spin === move.spin) ??
    fitting.find(({ spin }) => (spin !== undefined) === claimsSpin) ??
    fitting[0]
  );
}
