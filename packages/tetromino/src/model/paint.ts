// What each cell of the stack is made of: six bits a cell, five cells a number, row by row from the floor up.
// Numbers copy several times faster than a string a row does, and a lock copies them all.

import { flip, padded, type Rows } from './stack';
import type { Cell, Well } from './well';

export type Paint = readonly number[];

/** A starting block that is out of sight until the game ends. */
export const HIDDEN = '?';

/** A cell's code is its index here. Saves hold these codes, so the order is fixed. */
export const MARKS = `.#${HIDDEN}ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz`;

const CODES = Array.from({ length: 128 }, (_, character) => MARKS.indexOf(String.fromCharCode(character)));

const CELLS_A_WORD = 5;
const BITS_A_CELL = 6;

export const wordsPerRow = (well: Well): number => ((well.width + CELLS_A_WORD - 1) / CELLS_A_WORD) | 0;

/** `start` is the index of the row's first word. */
function setCell(paint: number[], start: number, x: number, code: number): void {
  const word = (x / CELLS_A_WORD) | 0;
  paint[start + word] |= code << (BITS_A_CELL * (x - word * CELLS_A_WORD));
}

/** Packs rows that are drawn from the floor up. */
export function paintFromText(well: Well, lines: readonly string[]): number[] {
  const paint = padded([], lines.length * wordsPerRow(well));
  lines.forEach((line, row) => {
    for (let x = 0; x < line.length; x++) setCell(paint, row * wordsPerRow(well), x, MARKS.indexOf(line[x]));
  });
  return paint;
}

/** The character of one of a word's cells. */
const markAt = (word: number, cell: number) => MARKS.charCodeAt((word >> (BITS_A_CELL * cell)) & 63);

/** One row as text, counted from the floor. A code that stands for nothing gives the character 0. */
export function rowText(well: Well, paint: Paint, row: number): string {
  let text = '';
  for (let at = row * wordsPerRow(well); text.length < well.width; at++) {
    const word = paint[at];
    text += String.fromCharCode(markAt(word, 0), markAt(word, 1), markAt(word, 2), markAt(word, 3), markAt(word, 4));
  }
  return text.slice(0, well.width);
}

/** A copy with these cells painted, as tall as the stack that now holds them. */
export function withCells(well: Well, paint: Paint, rows: Rows, cells: readonly Cell[], letter: string): number[] {
  const words = wordsPerRow(well);
  const result = padded(paint, rows.length * words);
  const code = CODES[letter.charCodeAt(0)];
  for (let at = 0; at < cells.length; at++) setCell(result, flip(well, cells[at].y) * words, cells[at].x, code);
  return result;
}

/** Takes out the rows at these ys, which go from top to bottom, and cuts the rest to the stack's new height. */
export function removeRows(well: Well, paint: number[], ys: readonly number[], height: number): void {
  const words = wordsPerRow(well);
  for (const y of ys)
    for (let at = flip(well, y) * words; at + words < paint.length; at++) paint[at] = paint[at + words];
  while (paint.length > height * words) paint.pop();
}
