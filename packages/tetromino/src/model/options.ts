import { validate } from '@stepcade/core';
import { flag, integer, list, object, oneOf, safeInteger, text } from '@stepcade/core/internal';
import { derivedFrom, fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { checkOptions } from './check-options';
import { PRESETS } from './presets';
import { MOST_EXTRA_ROWS, type RuleOverrides, type Rules, rulesSchema } from './rule-set';

/**
 * A target that ends the game: `{ lines: 40 }` is a sprint, `{ ticks: 7200 }` a two-minute ultra, and
 * `{ perfect: true }` a perfect-clear puzzle.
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
      /** Not allowed with `lines`. */
      readonly perfect?: undefined;
    }
  /** An ultra. */
  | {
      /** The time to play, in ticks of 1/60 second, from 1 up. */
      readonly ticks: number;
      /** Not allowed with `ticks`. */
      readonly lines?: undefined;
      /** Not allowed with `ticks`. */
      readonly perfect?: undefined;
    }
  /** A perfect clear. */
  | {
      /** A clear must leave the well empty. */
      readonly perfect: true;
      /** Not allowed with `perfect`. */
      readonly lines?: undefined;
      /** Not allowed with `perfect`. */
      readonly ticks?: undefined;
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
   * - `nes`: the rules of the 1989 console game, with levels from 0 and no hold, ghost piece or hard drop.
   * - `research`: the reinforcement-learning benchmark, with no next piece or gravity, and one point a row.
   *
   * @defaultValue `'egaint'`
   */
  readonly preset?: 'egaint' | 'guideline' | 'nes' | 'research';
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
   * that is null: so up to 10 under `egaint`, 99 under `guideline` and 1 under `research`. Under `nes` it is from 0 to 29.
   *
   * @defaultValue `5` under `egaint`, `0` under `nes`, else `1`
   */
  readonly level?: number;
  /**
   * The set of pieces. `classic` is the 7 tetrominoes. `easy`, `medium` and `hard` add other shapes, for 13, 19 and 26
   * in all, and are not available under `guideline` or `nes`. `custom` stands for `rules.shapes`.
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
   * Whether the host may send `garbage` actions.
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
   * Whether only `queue` is dealt or shown. The held piece then comes last, and the game ends when none is left.
   *
   * @defaultValue `false`
   */
  readonly queueOnly?: boolean;
  /**
   * The letter of a piece that starts in the hold. The rules must have a hold.
   *
   * @defaultValue `null`
   */
  readonly hold?: string | null;
  /**
   * Ends the game after so many `lines` (a sprint) or `ticks` (an ultra), or at a `perfect` clear.
   *
   * @defaultValue none: play goes on until a top-out
   */
  readonly goal?: Goal;
  /**
   * A dig race, whose goal is to clear rows of garbage. Each has one hole, which is never in line with that of the row
   * before. It excludes `goal`, `board` and `initialHeight`.
   *
   * @defaultValue none
   */
  readonly dig?: {
    /** The rows to clear, from 1 to 1,000,000. */
    readonly rows: number;
    /**
     * How many are in the well at once, up to `height` less 2. More rise as soon as some are cleared.
     *
     * @defaultValue half the height, and at most `10`
     */
    readonly shown?: number;
  };
  /**
   * Parts of the preset's rules to replace, such as `kicks`, `gravity` or `scoring`.
   *
   * @defaultValue `{}`
   */
  readonly rules?: RuleOverrides;
}

/** Options that came after the first release are left out while they are off, so that older configs stay as they were. */
export type Config = Required<Omit<TetrominoOptions, 'goal' | 'dig' | 'queueOnly'>> & {
  readonly rules: Rules;
  readonly goal?: Goal;
  readonly dig?: Required<NonNullable<TetrominoOptions['dig']>>;
  readonly queueOnly?: true;
};

export const WIDEST = 30;
export const TALLEST = 60;
export const LONGEST_QUEUE = 10_000;
const HIGHEST_OPEN_START = 99;
const USUALLY_SHOWN = 10;

/** That it has one field and no more is checked with the other options. */
const goalSchema = object({
  lines: v.optional(safeInteger(1)),
  ticks: v.optional(safeInteger(1)),
  perfect: v.optional(v.literal(true, 'expected true')),
}) as v.GenericSchema<Goal>;

export const optionsSchema = object({
  preset: v.optional(oneOf(['egaint', 'guideline', 'nes', 'research'])),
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
  queueOnly: v.optional(flag()),
  hold: v.nullish(text(1, 1)),
  goal: v.optional(goalSchema),
  dig: v.optional(object({ rows: integer(1, 1_000_000), shown: v.optional(integer(1, TALLEST)) })),
  rules: v.optional(rulesSchema),
});

export function resolveOptions(options: TetrominoOptions): Config {
  const { preset: presetName = 'egaint', goal, dig, queueOnly } = options;
  const preset = PRESETS[presetName];
  const { set, shapes } = chooseShapes(options, presetName);
  const { scoring } = options.rules ?? {};
  const usualScoring = { ...preset.rules.scoring, ...(scoring?.timesLevel === false && { dropsTimesLevel: false }) };
  const rules: Rules = {
    ...overlay({ shapes, ...preset.rules }, options.rules, UNSAID_RULES),
    scoring: overlay(usualScoring, scoring, UNSAID_SCORING),
  };
  const height = options.height ?? preset.height;
  const config: Config = {
    preset: presetName,
    width: options.width ?? 10,
    height,
    level: startingLevel(rules, preset.level, options.level),
    shapes: set,
    initialHeight: options.initialHeight ?? 0,
    hidden: options.hidden ?? false,
    showNext: options.showNext ?? rules.previews > 0,
    showShadow: options.showShadow ?? (preset.showShadow && rules.shadow !== false),
    garbage: options.garbage ?? false,
    board: options.board ?? [],
    queue: options.queue ?? '',
    hold: options.hold ?? null,
    rules,
    ...(goal && { goal }),
    ...(dig && { dig: { rows: dig.rows, shown: dig.shown ?? Math.min(USUALLY_SHOWN, height >> 1) } }),
    ...(queueOnly && { queueOnly }),
  };
  checkOptions(config);
  return config;
}

/** What the optional parts are when they are left out. */
const UNSAID_RULES = {
  entryDelay: 0,
  clearDelay: 0,
  softDropLocks: false,
  hardDrop: true,
  shadow: true,
  buffering: true,
};
const UNSAID_SCORING = { timesLevel: true, atNewLevel: false };

/** The base with whatever the overrides give. One that adds nothing is left out, so that equal rules are equal JSON. */
function overlay<Base extends object>(base: Base, overrides: object = {}, unsaid: Record<string, unknown>): Base {
  const merged = { ...base } as Record<string, unknown>;
  for (const [key, value] of Object.entries(overrides)) {
    if (value === undefined) continue;
    if (key in base || value !== unsaid[key]) merged[key] = value;
  }
  return merged as Base;
}

function startingLevel({ levels }: Rules, usual: number, chosen: number | undefined): number {
  const { min = 1, max, firstGain, counting } = levels;
  if (max !== null && max < min) fail('invalid-option', 'rules.levels.max', `expected at least ${min}, got ${max}`);
  if (firstGain && counting === 'total')
    fail('invalid-option', 'rules.levels.firstGain', 'it needs counting fromStart');
  const highest = Math.min(max ?? HIGHEST_OPEN_START, firstGain ? min + firstGain.length - 1 : Infinity);
  const level = chosen ?? Math.max(min, Math.min(usual, highest));
  return validate(integer(min, highest), level, 'invalid-option', 'level');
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
