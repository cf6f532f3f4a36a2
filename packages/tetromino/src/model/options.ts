import { validate } from '@stepcade/core';
import { cachedConfig, describe, fail, flag, integer, list, object, oneOf, text } from '@stepcade/core/internal';
import * as v from 'valibot';
import { PRESETS } from './presets';
import { MOST_EXTRA_ROWS, type RuleOverrides, type Rules, rulesSchema, type ShapeRule } from './rule-set';
import { fits } from './stack';
import { wellOf } from './well';

/** The options of a tetromino game. Defaults that are not given here depend on the preset. */
export interface TetrominoOptions {
  /** `egaint` by default. */
  readonly preset?: 'egaint' | 'guideline' | 'research';
  /** 4 to 30; 10 by default. */
  readonly width?: number;
  /** 4 to 60. */
  readonly height?: number;
  /** The level to start at. */
  readonly level?: number;
  /** The shape set, `classic` by default. It is `custom` when `rules.shapes` holds others. */
  readonly shapes?: 'classic' | 'easy' | 'medium' | 'hard' | 'custom';
  /** Rows of random blocks to start on: 0 to 12. */
  readonly initialHeight?: number;
  /** Hides those blocks until the game ends. */
  readonly hidden?: boolean;
  readonly showNext?: boolean;
  readonly showShadow?: boolean;
  /** Lets the host send `garbage` actions. */
  readonly garbage?: boolean;
  /** The bottom rows, top to bottom: `.` is empty, `#` is filler, and anything else is a shape's letter. */
  readonly board?: readonly string[];
  /** The letters of the first pieces, after which the randomiser starts afresh. */
  readonly queue?: string;
  /** The letter of a piece that starts in the hold. */
  readonly hold?: string | null;
  /** Parts of the preset's rules to replace. */
  readonly rules?: RuleOverrides;
}

export type Config = Required<TetrominoOptions> & { readonly rules: Rules };

export const WIDEST = 30;
export const TALLEST = 60;
export const LONGEST_QUEUE = 10_000;
const HIGHEST_OPEN_START = 99;

export const optionsSchema = object({
  preset: v.optional(oneOf(['egaint', 'guideline', 'research'])),
  width: v.optional(integer(4, WIDEST)),
  height: v.optional(integer(4, TALLEST)),
  level: v.optional(v.number('an integer')), // its range depends on the rules
  shapes: v.optional(oneOf(['classic', 'easy', 'medium', 'hard', 'custom'])),
  initialHeight: v.optional(integer(0, 12)),
  hidden: v.optional(flag()),
  showNext: v.optional(flag()),
  showShadow: v.optional(flag()),
  garbage: v.optional(flag()),
  board: v.optional(list(v.string('a row as text'), 0, TALLEST + MOST_EXTRA_ROWS)),
  queue: v.optional(text(0, LONGEST_QUEUE)),
  hold: v.nullish(text(1, 1)),
  rules: v.optional(rulesSchema),
});

const refuse: (path: string, problem: string) => never = (path, problem) => fail('invalid-option', path, problem);

export const parseConfig = cachedConfig((input) => validate(optionsSchema, input, 'invalid-option'), resolve);

function resolve(options: TetrominoOptions): Config {
  const { preset: presetName = 'egaint' } = options;
  const preset = PRESETS[presetName];
  const { set, shapes } = chooseShapes(options, presetName);
  const rules: Rules = {
    shapes,
    ...overlay(preset.rules, options.rules),
    scoring: overlay(preset.rules.scoring, options.rules?.scoring),
  };
  const highest = rules.levels.max ?? HIGHEST_OPEN_START;
  const config: Config = {
    preset: presetName,
    width: options.width ?? 10,
    height: options.height ?? preset.height,
    level: validate(integer(1, highest), options.level ?? Math.min(preset.level, highest), 'invalid-option', 'level'),
    shapes: set,
    initialHeight: options.initialHeight ?? 0,
    hidden: options.hidden ?? false,
    showNext: options.showNext ?? rules.previews > 0,
    showShadow: options.showShadow ?? preset.showShadow,
    garbage: options.garbage ?? false,
    board: options.board ?? [],
    queue: options.queue ?? '',
    hold: options.hold ?? null,
    rules,
  };
  shapes.forEach(checkShape);
  checkKicks(rules);
  checkEntry(config);
  checkStart(config);
  checkPuzzle(config);
  return config;
}

/** The base with each of its fields replaced where the overrides give one. */
function overlay<Base extends object>(base: Base, overrides: { readonly [Key in keyof Base]?: unknown } = {}): Base {
  const merged = { ...base };
  for (const key in base) if (overrides[key] !== undefined) merged[key] = overrides[key] as Base[typeof key];
  return merged;
}

function chooseShapes(options: TetrominoOptions, preset: Config['preset']) {
  const own = options.rules?.shapes;
  const set: Config['shapes'] = options.shapes ?? (own ? 'custom' : 'classic');
  if (set === 'custom') return { set, shapes: own ?? refuse('shapes', 'a custom set needs rules.shapes') };
  const shapes = PRESETS[preset].sets[set] ?? refuse('shapes', `the ${preset} preset has only the classic set`);
  if (own && JSON.stringify(own) !== JSON.stringify(shapes)) {
    refuse('shapes', `rules.shapes is not the ${set} set; give one or the other`);
  }
  return { set, shapes };
}

function checkShape({ letter, rows }: ShapeRule, index: number, shapes: readonly ShapeRule[]): void {
  const path = `rules.shapes[${index}]`;
  const pivots = rows.join('').split('@').length - 1;
  if (shapes.findIndex((shape) => shape.letter === letter) < index) refuse(`${path}.letter`, `${letter} is used twice`);
  if (rows.some((row) => row.length !== rows[0].length))
    refuse(`${path}.rows`, `the rows of ${letter} differ in length`);
  if (!/[#@]/.test(rows.join(''))) refuse(`${path}.rows`, `${letter} has no cell`);
  if (pivots > 1) refuse(`${path}.rows`, `${letter} has more than one pivot @`);
  if (pivots === 0 && rows.length !== rows[0].length)
    refuse(`${path}.rows`, `${letter} needs a pivot @ or a square box`);
}

function checkKicks({ kicks }: Rules): void {
  const served = new Set<string>();
  kicks.forEach(({ shapes }, index) => {
    for (const letter of shapes ?? ['the other shapes']) {
      if (served.has(letter)) refuse(`rules.kicks[${index}]`, `there is already a table for ${letter}`);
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
    refuse(
      tooWide ? 'width' : 'rules.entry',
      `shape ${letter} cannot enter a well of ${config.width} by ${config.height}`,
    );
  }
}

function checkStart({ initialHeight, height, hidden, showNext, board, rules }: Config): void {
  if (initialHeight > height - 4) refuse('initialHeight', `a well of height ${height} takes at most ${height - 4}`);
  if (hidden && initialHeight === 0) refuse('hidden', 'there are no blocks to hide without an initialHeight');
  if (initialHeight > 0 && board.length > 0) refuse('board', 'give a board or an initialHeight, not both');
  if (showNext && rules.previews === 0) refuse('showNext', 'these rules have no preview');
}

function checkPuzzle({ board, queue, hold, width, height, rules }: Config): void {
  const letters = rules.shapes.map((shape) => shape.letter).join('');
  const room = rules.topOut === 'wholePiece' ? height + rules.extraRows : height;
  if (board.length > room) refuse('board', `expected at most ${room} rows, got ${board.length}`);
  board.forEach((row, y) => {
    if (row.length !== width) refuse(`board[${y}]`, `expected ${width} cells, got ${row.length}`);
    const x = [...row].findIndex((cell) => !`.#${letters}`.includes(cell));
    if (x >= 0) refuse(`board[${y}]`, `expected . # or one of ${letters} in column ${x}, got ${describe(row[x])}`);
    if (!row.includes('.')) refuse(`board[${y}]`, 'the row is full');
  });
  if (hold !== null && !rules.hold) refuse('hold', 'these rules have no hold');
  if (hold !== null && !letters.includes(hold)) refuse('hold', `expected one of ${letters}, got ${describe(hold)}`);
  const stray = [...queue].find((letter) => !letters.includes(letter));
  if (stray) refuse('queue', `expected letters out of ${letters}, got ${describe(stray)}`);
}
