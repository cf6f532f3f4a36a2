import { validate } from '@stepcade/core';
import { flag, integer, list, object, oneOf, safeInteger, text } from '@stepcade/core/internal';
import { derivedFrom, fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { checkOptions } from './check-options';
import { PRESETS } from './presets';
import { MOST_EXTRA_ROWS, type RuleOverrides, type Rules, rulesSchema } from './rule-set';

/**
 * A target that ends the game: `{ lines: 40 }` is a sprint, and `{ ticks: 7200 }` a two-minute ultra.
 *
 * The view then has the `ticks` played and `goalMet`. The score is still points, so rank a sprint by its `ticks`.
 *
 * @category Playing
 */
export type Goal =
  /** A sprint. */
  | {
      /** The rows to clear, from 1 up. */
      readonly lines: number;
      /** Not allowed with `lines`. */
      readonly ticks?: undefined;
    }
  /** An ultra. */
  | {
      /** The time to play, in ticks of 1/60 second, from 1 up. */
      readonly ticks: number;
      /** Not allowed with `ticks`. */
      readonly lines?: undefined;
    };

/**
 * The options of `tetromino.init`. Pick a `preset` first, since it sets the defaults of the others.
 *
 * An option that is unknown, out of range or at odds with the rules throws `invalid-option`.
 *
 * @example
 * ```ts
 * import { tetromino } from 'stepcade/tetromino';
 *
 * // A puzzle: one I piece, and one row to clear.
 * const puzzle = tetromino.init(0, { board: ['###....###'], queue: 'I', goal: { lines: 1 } });
 * const { state } = tetromino.step(puzzle, { type: 'hardDrop' });
 * console.log(tetromino.view(state).goalMet); // => true
 * ```
 *
 * @category Playing
 */
export interface TetrominoOptions {
  /**
   * The rules to play by.
   *
   * - `egaint`: a classic tournament game, with one next piece and no hold or wall kicks.
   * - `guideline`: modern rules, with SRS, a 7-bag, hold, a ghost piece, lock delay and T-spins.
   * - `research`: the reinforcement-learning benchmark, with no next piece or gravity, and one point a row.
   *
   * @defaultValue `'egaint'`
   */
  readonly preset?: 'egaint' | 'guideline' | 'research';
  /**
   * The columns of the well (the playfield), from 4 to 30. Every shape must have room to spawn.
   *
   * @defaultValue `10`
   */
  readonly width?: number;
  /**
   * The visible rows of the well, from 4 to 60.
   *
   * @defaultValue `24` under `egaint`, else `20`
   */
  readonly height?: number;
  /**
   * The starting level, which sets gravity and multiplies points. It is from 1 to `rules.levels.max`, or to 99 where
   * that is null: so up to 10 under `egaint`, 99 under `guideline` and 1 under `research`.
   *
   * @defaultValue `5` under `egaint`, else `1`
   */
  readonly level?: number;
  /**
   * The set of pieces. `classic` is the 7 tetrominoes. `easy`, `medium` and `hard` add other shapes, for 13, 19 and 26
   * in all, and are not available under `guideline`. `custom` stands for `rules.shapes`.
   *
   * @defaultValue `'classic'`, or `'custom'` if `rules.shapes` is given
   */
  readonly shapes?: 'classic' | 'easy' | 'medium' | 'hard' | 'custom';
  /**
   * Rows of random blocks to start on, from 0 to 12, and at most `height` less 4. It excludes `board`.
   *
   * @defaultValue `0`
   */
  readonly initialHeight?: number;
  /**
   * Whether the blocks of `initialHeight`, which it needs, are invisible until the game ends. They are still solid.
   *
   * @defaultValue `false`
   */
  readonly hidden?: boolean;
  /**
   * Whether the next queue is shown at the start. The `toggle` action changes that in play.
   *
   * @defaultValue `true`, unless `rules.previews` is 0, as under `research`
   */
  readonly showNext?: boolean;
  /**
   * Whether the ghost piece is shown at the start. The `toggle` action changes that in play.
   *
   * @defaultValue `true` under `guideline`, else `false`
   */
  readonly showShadow?: boolean;
  /**
   * Whether the host may send `garbage` actions, as for a dig race.
   *
   * @defaultValue `false`
   */
  readonly garbage?: boolean;
  /**
   * A starting stack, for a puzzle: the bottom rows, top to bottom, each `width` characters long. `.` is empty, `#` is
   * a grey block, and a shape's letter is a block of that shape. No row may be full.
   *
   * @defaultValue `[]`
   */
  readonly board?: readonly string[];
  /**
   * The letters of the first pieces, such as `'TIO'`: up to 10,000. The randomiser then starts with a fresh bag.
   *
   * @defaultValue `''`
   */
  readonly queue?: string;
  /**
   * The letter of a piece that starts in the hold. The rules must have a hold.
   *
   * @defaultValue `null`
   */
  readonly hold?: string | null;
  /**
   * Ends the game after so many `lines` (a sprint) or `ticks` (an ultra).
   *
   * @defaultValue none: play goes on until a top-out
   */
  readonly goal?: Goal;
  /**
   * Parts of the preset's rules to replace, such as `kicks`, `gravity` or `scoring`.
   *
   * @defaultValue `{}`
   */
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
