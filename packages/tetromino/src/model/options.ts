import { validate } from '@stepcade/core';
import { flag, integer, list, object, oneOf, safeInteger, text } from '@stepcade/core/internal';
import { derivedFrom, fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { checkOptions } from './check-options';
import { PRESETS } from './presets';
import { MOST_EXTRA_ROWS, type RuleOverrides, type Rules, rulesSchema } from './rule-set';

/** What ends a game that is not lost first: so many rows, which is a sprint, or so many ticks, which is an ultra. */
export type Goal =
  { readonly lines: number; readonly ticks?: undefined } | { readonly ticks: number; readonly lines?: undefined };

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
  /** Ends the game at a number of rows or of ticks, from 1 up. None by default. */
  readonly goal?: Goal;
  /** Parts of the preset's rules to replace. */
  readonly rules?: RuleOverrides;
}

/** Options that came after the first release are left out while they are off, so that older configs stay as they were. */
export type Config = Required<Omit<TetrominoOptions, 'goal'>> & { readonly rules: Rules; readonly goal?: Goal };

export const WIDEST = 30;
export const TALLEST = 60;
export const LONGEST_QUEUE = 10_000;
const HIGHEST_OPEN_START = 99;

/** That it has one field and not both is checked with the other options. */
const goalSchema = object({
  lines: v.optional(safeInteger(1)),
  ticks: v.optional(safeInteger(1)),
}) as v.GenericSchema<Goal>;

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
  goal: v.optional(goalSchema),
  rules: v.optional(rulesSchema),
});

export function resolveOptions(options: TetrominoOptions): Config {
  const { preset: presetName = 'egaint', goal } = options;
  const { entryDelay, clearDelay } = options.rules ?? {};
  const preset = PRESETS[presetName];
  const { set, shapes } = chooseShapes(options, presetName);
  const rules: Rules = {
    shapes,
    ...overlay(preset.rules, options.rules),
    scoring: overlay(preset.rules.scoring, options.rules?.scoring),
    ...(entryDelay ? { entryDelay } : {}),
    ...(clearDelay ? { clearDelay } : {}),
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
    ...(goal && { goal }),
  };
  checkOptions(config);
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
  if (set === 'custom')
    return { set, shapes: own ?? fail('invalid-option', 'shapes', 'a custom set needs rules.shapes') };
  const shapes =
    PRESETS[preset].sets[set] ?? fail('invalid-option', 'shapes', `the ${preset} preset has only the classic set`);
  if (own && JSON.stringify(own) !== JSON.stringify(shapes)) {
    fail('invalid-option', 'shapes', `rules.shapes is not the ${set} set; give one or the other`);
  }
  return { set, shapes };
}

/** The options that a player may know: all but the puzzle, whose queue is a secret until it is shown. */
export const publicOptions = derivedFrom((config: Config): TetrominoOptions => {
  const { board, queue, hold, ...others } = config;
  const isPuzzle = board.length > 0 || queue !== '' || hold !== null;
  return isPuzzle ? Object.freeze({ ...others, board: Object.freeze([]), queue: '', hold: null }) : config;
});
