import type { ShapeRule } from './rule-set';

const shape = (letter: string, value: number, ...rows: string[]): ShapeRule => ({ letter, rows, value });

const classic = [
  shape('I', 2, '#@##'),
  shape('T', 2, '#@#', '.#.'),
  { ...shape('O', 3, '@#', '##'), turns: false },
  shape('Z', 3, '#@.', '.##'),
  shape('S', 3, '.@#', '##.'),
  shape('L', 3, '#@#', '#..'),
  shape('J', 3, '#@#', '..#'),
];

const easy = [
  ...classic,
  shape('a', 0, '@'),
  shape('b', 0, '@#'),
  shape('c', 1, '@.', '.#'),
  shape('d', 1, '@#', '#.'),
  shape('e', 1, '#@#'),
  shape('f', 3, '##@##'),
];

const medium = [
  ...easy,
  shape('g', 3, '.@.', '#.#'),
  shape('h', 4, '.@#', '#..'),
  shape('i', 4, '#@.', '..#'),
  shape('j', 4, '#@#', '#.#'),
  shape('k', 4, '###', '.@.', '.#.'),
  shape('l', 5, '.#.', '#@#', '.#.'),
];

const hard = [
  ...medium,
  shape('m', 5, '.##', '#@.', '#..'),
  shape('n', 6, '..#', '#@#', '#..'),
  shape('o', 6, '#..', '#@#', '..#'),
  shape('p', 6, '@##', '#..', '#..'),
  shape('q', 7, '#.#', '.@.', '.#.'),
  shape('r', 7, '.@.', '#.#', '.#.'),
  shape('s', 7, '#.#', '.@.', '#.#'),
];

export const SHAPE_SETS = { classic, easy, medium, hard };

/** The Super Rotation System's pieces: flat side down, and an I that turns about the centre of its box. */
export const SRS_SHAPES: readonly ShapeRule[] = [
  { letter: 'I', rows: ['....', '####', '....', '....'] },
  { letter: 'T', rows: ['.#.', '#@#'] },
  { letter: 'O', rows: ['##', '@#'], turns: false },
  { letter: 'Z', rows: ['##.', '.@#'] },
  { letter: 'S', rows: ['.##', '#@.'] },
  { letter: 'L', rows: ['..#', '#@#'] },
  { letter: 'J', rows: ['#..', '#@#'] },
];

/** The pieces of `nes`: flat side up, and with only two positions for S, Z and I. */
export const NES_SHAPES: readonly ShapeRule[] = [
  { letter: 'I', rows: ['##@#'], turned: ['#', '#', '@', '#'] },
  { letter: 'T', rows: ['#@#', '.#.'] },
  { letter: 'O', rows: ['#@', '##'], turns: false },
  { letter: 'Z', rows: ['#@.', '.##'], turned: ['.#', '@#', '#.'] },
  { letter: 'S', rows: ['.@#', '##.'], turned: ['#.', '@#', '.#'] },
  { letter: 'L', rows: ['#@#', '#..'] },
  { letter: 'J', rows: ['#@#', '..#'] },
];
