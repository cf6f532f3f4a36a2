import { describe, flag, integer, list, object, text } from '@stepcade/core/internal';
import { fail } from '@stepcade/core/kit';
import * as v from 'valibot';
import { type Temper, temperSchema } from '../brains/sight';
import { readDrawing } from '../formats/text/drawing';
import { boardOf, indexOf } from '../paths/board';
import { distancesTo, UNREACHABLE } from '../paths/distances';
import { BUILT_IN_MAZE } from './built-in-layout';
import { checkLayout, type Layout, layoutSchema, MOST_MONSTERS, type Tile, trustedLayout } from './layout';

/** In thousandths of a tile a tick. None is ever above 500. */
export interface Speeds {
  readonly eater: number;
  readonly monster: number;
  readonly edible: number;
  readonly eaten: number;
}

/** The options of a maze chase. Times are in ticks, but for the schedule's. */
export interface MazeOptions {
  /** Text for {@link parseMaze}, or a layout. The built-in maze by default. */
  readonly layout?: string | Layout;
  /** Names of brains, dealt to the monsters in turn; `['bumbler']` by default. */
  readonly brains?: readonly string[];
  /** Seconds of going to corners and of chasing, in turn, after which the next phase lasts. `true` is the arcade's. */
  readonly schedule?: boolean | readonly number[];
  /** Whether "ahead" of an eater that faces up is also as far to the left. */
  readonly arcadeQuirk?: boolean;
  /** 3 by default. */
  readonly lives?: number;
  /** The level to start at; 1 by default. */
  readonly level?: number;
  /** There is no eater, the monsters wander, and the game never ends. */
  readonly demo?: boolean;
  /** At level 1: 125, 115, 70 and 250 by default. */
  readonly speeds?: Partial<Speeds>;
  /** Each level adds `percent` (5) of the first level's speeds, up to `mostPercent` (200) of them. */
  readonly speedUp?: { readonly percent?: number; readonly mostPercent?: number };
  /** A super-candy lasts `ticks` (360), less `fewerEachLevel` (20), down to `fewest` (120). The last 1/`blinkPart` (3) blinks. */
  readonly edible?: {
    readonly ticks?: number;
    readonly fewerEachLevel?: number;
    readonly fewest?: number;
    readonly blinkPart?: number;
  };
  /** For a `candy` (1), a `superCandy` (5) and `monsters` in a row (10, 20, 40, 80), and between `extraLife`s (1,000). */
  readonly points?: {
    readonly candy?: number;
    readonly superCandy?: number;
    readonly monsters?: readonly number[];
    readonly extraLife?: number;
  };
  /** How long nobody moves at the start of a level or a life; 60 by default. */
  readonly openingTicks?: number;
  /** How long an eaten monster waits at home; 120 by default. */
  readonly homeTicks?: number;
  /** How many moves from home a monster's brain takes over; 6 by default. */
  readonly leavingMoves?: number;
  readonly temper?: Partial<Temper>;
}

const ARCADE_SCHEDULE = [7, 20, 7, 20, 5, 20, 5];

const speed = (usual: number) => v.optional(integer(1, 500), usual);
const amount = (usual: number, least = 0) => v.optional(integer(least, 1_000_000), usual);

export const optionsSchema = object({
  layout: v.optional(v.union([v.string(), layoutSchema], 'text or a layout'), BUILT_IN_MAZE),
  brains: v.optional(list(text(1, 64), 1, MOST_MONSTERS), ['bumbler']),
  schedule: v.optional(
    v.union([v.boolean(), list(integer(1, 86_400), 0, 100)], 'true, false or a list of seconds'),
    false,
  ),
  arcadeQuirk: v.optional(flag(), false),
  lives: v.optional(integer(1, 1000), 3),
  level: v.optional(integer(1, 1000), 1),
  demo: v.optional(flag(), false),
  speeds: v.optional(object({ eater: speed(125), monster: speed(115), edible: speed(70), eaten: speed(250) }), {}),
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
});

export type CheckedOptions = v.InferOutput<typeof optionsSchema>;

export type Config = Omit<CheckedOptions, 'layout' | 'schedule'> & {
  readonly layout: Layout & { readonly eater: Tile };
  readonly schedule: readonly number[];
};

/** `known` are the names of the engine's brains. */
export function resolveOptions(options: CheckedOptions, known: readonly string[]): Config {
  const { layout, schedule, brains } = options;
  requireBrains(brains, known);
  return {
    ...options,
    layout: playable(
      typeof layout === 'string' ? readDrawing(layout) : trustedLayout(checkLayout(layout, 'invalid-option')),
    ),
    schedule: schedule === true ? ARCADE_SCHEDULE : schedule || [],
  };
}

export function requireBrains(names: readonly string[], known: readonly string[]): void {
  names.forEach((name, index) => {
    if (known.includes(name)) return;
    const problem = `there is no brain ${describe(name)}; expected one of ${known.join(', ')}, or one given to createMaze`;
    fail('invalid-option', `brains[${index}]`, problem);
  });
}

function playable(layout: Layout): Config['layout'] {
  const { open, candies } = boardOf(layout);
  if (!layout.eater) fail('invalid-option', 'layout', 'it has no eater P');
  if (candies.length === 0) fail('invalid-option', 'layout', 'it has no candy');
  const field = distancesTo(open, indexOf(layout, layout.eater));
  const lost = candies.find((candy) => field[indexOf(layout, candy)] === UNREACHABLE);
  if (lost) fail('invalid-option', 'layout', `the eater cannot reach the candy at x ${lost.x}, y ${lost.y}`);
  return layout as Config['layout'];
}
