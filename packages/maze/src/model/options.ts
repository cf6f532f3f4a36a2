import { describe, flag, integer, list, object, safeInteger, text } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { type Temper, temperSchema } from '../brains/sight';
import { readDrawing } from '../formats/text/drawing';
import { distancesTo, UNREACHABLE } from '../paths/distances';
import { indexOf, networkOf } from '../paths/network';
import { BUILT_IN_MAZE } from './built-in-layout';
import { checkLayout, type Layout, layoutSchema, MOST_MONSTERS, type Tile, tileSchema, trustedLayout } from './layout';

/**
 * How fast each actor moves, in thousandths of a tile a tick, from 1 to 500. At 125, that is 7.5 tiles a second.
 *
 * @category Playing the maze chase
 */
export interface Speeds {
  /**
   * The eater's speed.
   *
   * @defaultValue `125`
   */
  readonly eater: number;
  /**
   * A dangerous monster's speed.
   *
   * @defaultValue `115`
   */
  readonly monster: number;
  /**
   * An edible (frightened) monster's speed.
   *
   * @defaultValue `70`
   */
  readonly edible: number;
  /**
   * An eaten monster's speed on its way home.
   *
   * @defaultValue `250`
   */
  readonly eaten: number;
  /**
   * The fastest that a monster goes in a tunnel, unless it is eaten. A tunnel runs from an edge that wraps to the first
   * junction.
   *
   * @defaultValue none: monsters keep their speed
   */
  readonly tunnel?: number;
}

/**
 * The options of `maze.init`. One that is unknown or out of range throws `invalid-option`.
 *
 * Times are in ticks of 1/60 second, except in `schedule`.
 *
 * @example
 * ```ts
 * import { generateMaze, maze } from 'stepcade/maze';
 *
 * // Arcade-style play: four personalities that scatter and chase in turn.
 * const state = maze.init(1, {
 *   layout: generateMaze('garden'),
 *   brains: ['chaser', 'ambusher', 'flanker', 'shy'],
 *   schedule: true,
 * });
 * console.log(maze.view(state).monsters.length); // => 4
 * ```
 *
 * @category Playing the maze chase
 */
export interface MazeOptions {
  /**
   * The maze, as a {@link Layout} or as text for {@link parseMaze}. It needs an eater and some candy, all of it within
   * reach.
   *
   * @defaultValue the built-in maze, with four monsters
   */
  readonly layout?: string | Layout;
  /**
   * The monsters' AI: 1 to 64 names, given to the monsters in order and repeated as needed. They are `bumbler`,
   * `hunter`, `wanderer`, `chaser`, `ambusher`, `flanker`, `shy`, and any given to {@link createMaze}.
   *
   * @defaultValue `['bumbler']`
   */
  readonly brains?: readonly string[];
  /**
   * Scatter and chase phases: the seconds that monsters head for their corners, then chase, and so on in turn. It has
   * up to 100 entries from 1 to 86,400, and the phase after the last never ends. `true` is Pac-Man's
   * `[7, 20, 7, 20, 5, 20, 5]`.
   *
   * @defaultValue `false`: they always chase
   */
  readonly schedule?: boolean | readonly number[];
  /**
   * Whether to copy Pac-Man's targeting bug: `ambusher` and `flanker` take "ahead" of an eater that faces up to be
   * as far left as it is up.
   *
   * @defaultValue `false`
   */
  readonly arcadeQuirk?: boolean;
  /**
   * The lives to start with, from 1 to 1,000.
   *
   * @defaultValue `3`
   */
  readonly lives?: number;
  /**
   * The starting level, from 1 to 1,000. Later levels are faster, and their super-candies shorter.
   *
   * @defaultValue `1`
   */
  readonly level?: number;
  /**
   * Attract mode: there is no eater, the monsters wander, and the game never ends.
   *
   * @defaultValue `false`
   */
  readonly demo?: boolean;
  /**
   * The speeds at level 1, in thousandths of a tile a tick, each from 1 to 500.
   *
   * @defaultValue `{ eater: 125, monster: 115, edible: 70, eaten: 250 }`
   */
  readonly speeds?: Partial<Speeds>;
  /**
   * How all the speeds rise with the level. None ever passes 500.
   *
   * @defaultValue `{ percent: 5, mostPercent: 200 }`
   */
  readonly speedUp?: {
    /**
     * What each level adds, as a percentage of the speeds at level 1, from 0 to 1,000,000.
     *
     * @defaultValue `5`
     */
    readonly percent?: number;
    /**
     * Where they stop rising, as a percentage of the speeds at level 1, from 100 to 1,000,000.
     *
     * @defaultValue `200`
     */
    readonly mostPercent?: number;
  };
  /**
   * How long a super-candy keeps the monsters edible (frightened).
   *
   * @defaultValue `{ ticks: 360, fewerEachLevel: 20, fewest: 120, blinkPart: 3 }`
   */
  readonly edible?: {
    /**
     * The ticks that it lasts at level 1, from 1 to 1,000,000.
     *
     * @defaultValue `360`
     */
    readonly ticks?: number;
    /**
     * The ticks that each later level takes off, from 0 to 1,000,000.
     *
     * @defaultValue `20`
     */
    readonly fewerEachLevel?: number;
    /**
     * The ticks below which later levels do not shorten it, from 1 to 1,000,000.
     *
     * @defaultValue `120`
     */
    readonly fewest?: number;
    /**
     * Monsters blink for the last 1/`blinkPart` of the time. It is from 1 to 1,000,000.
     *
     * @defaultValue `3`
     */
    readonly blinkPart?: number;
  };
  /**
   * What eating scores, and what an extra life takes.
   *
   * @defaultValue `{ candy: 1, superCandy: 5, monsters: [10, 20, 40, 80], extraLife: 1000 }`
   */
  readonly points?: {
    /**
     * Points for a candy, from 0 to 1,000,000.
     *
     * @defaultValue `1`
     */
    readonly candy?: number;
    /**
     * Points for a super-candy, from 0 to 1,000,000.
     *
     * @defaultValue `5`
     */
    readonly superCandy?: number;
    /**
     * Points for each monster in turn on one super-candy: 1 to 64 entries, from 0 to 1,000,000. The last also serves
     * for more.
     *
     * @defaultValue `[10, 20, 40, 80]`
     */
    readonly monsters?: readonly number[];
    /**
     * Each multiple of this score earns a life. It is from 1 to 1,000,000.
     *
     * @defaultValue `1000`
     */
    readonly extraLife?: number;
  };
  /**
   * The pause at the start of each level and life, in ticks from 0 to 1,000,000.
   *
   * @defaultValue `60`
   */
  readonly openingTicks?: number;
  /**
   * How long an eaten monster waits at home before it revives, in ticks from 1 to 1,000,000.
   *
   * @defaultValue `120`
   */
  readonly homeTicks?: number;
  /**
   * How many tiles from home, from 0 to 1,000,000, a monster's brain takes over. Until then, and until it is past any
   * doors, it takes the shortest path towards the eater's start.
   *
   * @defaultValue `6`
   */
  readonly leavingMoves?: number;
  /**
   * Tunes the built-in brains: see {@link Temper}.
   *
   * @defaultValue `{ bumbleOneIn: 8, ambushAhead: 4, flankAhead: 2, shyWithin: 8 }`
   */
  readonly temper?: Partial<Temper>;
  /**
   * At the start of a level or a life, each monster waits at home this many ticks longer than the one before it, from 0
   * to 1,000,000.
   *
   * @defaultValue `0`: all leave at once
   */
  readonly releaseTicks?: number;
  /**
   * Whether the brains given to {@link createMaze} are asked during scatter too. They see which `phase` it is.
   *
   * @defaultValue `false`: in scatter, every monster heads for its corner
   */
  readonly ownScatter?: boolean;
  /**
   * A bonus item, such as a fruit, that appears for a time. Its points count towards extra lives. `true` takes every
   * default.
   *
   * @defaultValue `false`
   */
  readonly bonus?: boolean | Partial<Bonus>;
}

/**
 * When and where the bonus item of {@link MazeOptions.bonus} appears, and what it scores.
 *
 * @category Playing the maze chase
 */
export interface Bonus {
  /**
   * It appears when so many of a level's candies have been eaten: up to 100 counts, each below the number of candies.
   *
   * @defaultValue a third of them, and two thirds
   */
  readonly after: readonly number[];
  /**
   * How long it stays, in ticks from 1 to 1,000,000. A death or a new level takes it away.
   *
   * @defaultValue `600`
   */
  readonly ticks: number;
  /**
   * Its points on each level from 1: up to 100 entries, from 0 to 1,000,000. The last also serves for later levels.
   *
   * @defaultValue `[25, 50, 75, 100]`
   */
  readonly points: readonly number[];
  /**
   * Its tile, which the eater must be able to reach.
   *
   * @defaultValue the eater's start
   */
  readonly at: Tile;
}

const ARCADE_SCHEDULE = [7, 20, 7, 20, 5, 20, 5];

const speed = (usual: number) => v.optional(integer(1, 500), usual);
const amount = (usual: number, least = 0) => v.optional(integer(least, 1_000_000), usual);

const bonusSchema = object({
  after: v.optional(list(safeInteger(1), 0, 100)),
  ticks: amount(600, 1),
  points: v.optional(list(integer(0, 1_000_000), 1, 100), [25, 50, 75, 100]),
  at: v.optional(tileSchema),
});

export const optionsSchema = object({
  layout: v.optional(v.union([v.string(), layoutSchema], 'expected text or a layout'), BUILT_IN_MAZE),
  brains: v.optional(list(text(1, 64), 1, MOST_MONSTERS), ['bumbler']),
  schedule: v.optional(
    v.union([v.boolean(), list(integer(1, 86_400), 0, 100)], 'expected true, false or a list of seconds'),
    false,
  ),
  arcadeQuirk: v.optional(flag(), false),
  lives: v.optional(integer(1, 1000), 3),
  level: v.optional(integer(1, 1000), 1),
  demo: v.optional(flag(), false),
  speeds: v.optional(
    object({
      eater: speed(125),
      monster: speed(115),
      edible: speed(70),
      eaten: speed(250),
      tunnel: v.exactOptional(integer(1, 500)),
    }),
    {},
  ),
  speedUp: v.optional(object({ percent: amount(5), mostPercent: amount(200, 100) }), {}),
  edible: v.optional(
    object({ ticks: amount(360, 1), fewerEachLevel: amount(20), fewest: amount(120, 1), blinkPart: amount(3, 1) }),
    {},
  ),
  points: v.optional(
    object({
      candy: amount(1),
      superCandy: amount(5),
      monsters: v.optional(list(integer(0, 1_000_000), 1, MOST_MONSTERS), [10, 20, 40, 80]),
      extraLife: amount(1000, 1),
    }),
    {},
  ),
  openingTicks: amount(60),
  homeTicks: amount(120, 1),
  leavingMoves: amount(6),
  temper: temperSchema,
  releaseTicks: v.optional(integer(0, 1_000_000)),
  ownScatter: v.optional(flag()),
  bonus: v.optional(v.union([v.boolean(), bonusSchema], 'expected true, false or an object')),
});

export type CheckedOptions = v.InferOutput<typeof optionsSchema>;

/** Options that came after the first release are left out while they are off, so that older configs stay as they were. */
export type Config = Omit<CheckedOptions, 'layout' | 'schedule' | 'bonus'> & {
  readonly bonus?: Bonus;
  readonly layout: Layout & { readonly eater: Tile };
  readonly schedule: readonly number[];
};

/** `known` are the names of the engine's brains. */
export function resolveOptions(options: CheckedOptions, known: readonly string[]): Config {
  const { releaseTicks, ownScatter, bonus, ...others } = options;
  const { layout: given, schedule, brains } = others;
  requireBrains(brains, known);
  const layout = playable(
    typeof given === 'string' ? readDrawing(given) : trustedLayout(checkLayout(given, 'invalid-option')),
  );
  return {
    ...others,
    layout,
    schedule: schedule === true ? ARCADE_SCHEDULE : schedule || [],
    ...(releaseTicks ? { releaseTicks } : {}),
    ...(ownScatter && { ownScatter }),
    ...(bonus && { bonus: bonusIn(layout, bonus === true ? v.parse(bonusSchema, {}) : bonus) }),
  };
}

function bonusIn(layout: Config['layout'], chosen: v.InferOutput<typeof bonusSchema>): Bonus {
  const { open, candies } = networkOf(layout);
  const thirds = [1, 2].map((count) => Math.floor((count * candies.length) / 3)).filter((count) => count > 0);
  const { after = thirds, ticks, points, at = layout.eater } = chosen;
  const late = after.findIndex((count) => count >= candies.length);
  if (late >= 0) fail('invalid-option', `bonus.after[${late}]`, `a level ends with its ${candies.length} candies`);
  const isInside = at.x < layout.width && at.y < layout.height;
  if (!isInside || distancesTo(open, indexOf(layout, layout.eater))[indexOf(layout, at)] === UNREACHABLE) {
    fail('invalid-option', 'bonus.at', `the eater cannot reach x ${at.x}, y ${at.y}`);
  }
  return { after, ticks, points, at };
}

export function requireBrains(names: readonly string[], known: readonly string[]): void {
  names.forEach((name, index) => {
    if (known.includes(name)) return;
    const problem = `there is no brain ${describe(name)}; expected one of ${known.join(', ')}, or one given to createMaze`;
    fail('invalid-option', `brains[${index}]`, problem);
  });
}

function playable(layout: Layout): Config['layout'] {
  const { open, candies } = networkOf(layout);
  if (!layout.eater) fail('invalid-option', 'layout', 'it has no eater P');
  if (candies.length === 0) fail('invalid-option', 'layout', 'it has no candy');
  const field = distancesTo(open, indexOf(layout, layout.eater));
  const lost = candies.find((candy) => field[indexOf(layout, candy)] === UNREACHABLE);
  if (lost) fail('invalid-option', 'layout', `the eater cannot reach the candy at x ${lost.x}, y ${lost.y}`);
  return layout as Config['layout'];
}
