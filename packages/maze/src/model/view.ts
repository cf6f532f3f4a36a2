import type { Json } from '@stepcade/core';
import { requireView } from '@stepcade/core/internal';
import type { Pose } from '../brains/sight';
import { type Direction, directionOf } from '../paths/headings';
import type { Candy } from '../paths/network';
import { bonusPointsAt } from '../rules/eating';
import { blinkTicksAt, speedsOf } from '../rules/levels';
import { poseOf } from '../rules/movement';
import { candiesIn } from './candies';
import type { Course } from './course';
import type { Layout, Tile } from './layout';
import type { MazeOptions, Speeds } from './options';
import type { Monster, State } from './state';

/**
 * Where the eater or a monster is, finely enough for smooth movement.
 *
 * Draw it at the centre of tile `x`, `y`, moved `progress / 1000` tiles in its `direction`.
 *
 * @category Playing the maze chase
 */
export interface ActorView extends Pose {
  /** How far it is past the tile's centre, in thousandths of a tile, from -500 to 499. */
  readonly progress: number;
}

/**
 * All that the player may know, as `maze.view` returns it. Renderers and bots read this.
 *
 * To draw a frame, paint the walls of `layout`, then `candies`, any `bonus`, `monsters` and `eater`.
 *
 * @category Playing the maze chase
 */
export interface MazeView {
  /** The maze as it was at the start. What is left to eat is in `candies`. */
  readonly layout: Layout;
  /** The player. Null in `demo` mode. */
  readonly eater:
    | (ActorView & {
        /** The buffered turn, which it takes as soon as it can, or null. */
        readonly steer: Direction | null;
      })
    | null;
  /** The monsters, in the order of `layout.monsters`. */
  readonly monsters: readonly (ActorView & {
    /**
     * - `dangerous`: it catches the eater.
     * - `edible`: it flees, and can be eaten.
     * - `blinking`: the same, but not for much longer.
     * - `eaten`: it is harmless, and on its way home.
     * - `waiting`: it is harmless, and at home.
     */
    readonly mode: 'dangerous' | 'edible' | 'blinking' | 'eaten' | 'waiting';
    /** Whether it is still on its way out from home, before its brain takes over. */
    readonly leaving: boolean;
    /** The ticks that it has left to wait at home. */
    readonly waitTicks: number;
    /** What its {@link Brain} remembers. It is null for the built-in ones. */
    readonly memory: Json;
  })[];
  /** The candies that are left, super-candies included, in reading order. */
  readonly candies: readonly Candy[];
  /** How many are left. */
  readonly candiesLeft: number;
  /** The bonus item, while it is out. */
  readonly bonus?: Tile & {
    /** What it would score. */
    readonly points: number;
    /** The ticks until it goes. */
    readonly ticks: number;
  };
  /** The ticks until the super-candy runs out, or 0 if none is active. */
  readonly edibleTicks: number;
  /** How many monsters have been eaten on the last super-candy. */
  readonly monstersEaten: number;
  /**
   * The current phase of the `schedule`, from 0. Even phases are scatter, and odd ones chase. Without a schedule it
   * stays 0, and monsters chase.
   */
  readonly phase: number;
  /** The ticks that this phase has lasted. It stays 0 in the last one, which never ends. */
  readonly phaseTicks: number;
  /** The ticks left of the pause at the start of a level or a life, or 0 in play. */
  readonly openingTicks: number;
  /** The speeds at this level. */
  readonly speeds: Speeds;
  /** The points so far. */
  readonly score: number;
  /** The lives that are left, counting the one in play. */
  readonly lives: number;
  /** The current level. */
  readonly level: number;
  /** Whether the last life is lost. */
  readonly over: boolean;
  /** The game's options, with defaults filled in. */
  readonly config: MazeOptions;
}

export function viewOf(course: Course, state: State): MazeView {
  const { config, eater, edibleTicks, score, lives, level } = state;
  const candies = candiesIn(state.candies, course.candies);
  const modeOf = ({ errand, edible }: Monster): MazeView['monsters'][number]['mode'] => {
    if (errand === 'eaten' || errand === 'waiting') return errand;
    return edible ? (edibleTicks <= blinkTicksAt(config, level) ? 'blinking' : 'edible') : 'dangerous';
  };
  const monsterView = (monster: Monster) => {
    const { x, y, direction } = poseOf(course, monster);
    const { progress, errand, wait, memory } = monster;
    return { x, y, direction, progress, mode: modeOf(monster), leaving: errand === 'leaving', waitTicks: wait, memory };
  };
  const { x, y, direction } = poseOf(course, eater);
  const view = {
    layout: config.layout,
    eater: config.demo ? null : { x, y, direction, progress: eater.progress, steer: directionOf(eater.steer) },
    monsters: state.monsters.map(monsterView),
    candies,
    candiesLeft: candies.length,
    edibleTicks,
    monstersEaten: state.ladder,
    phase: state.phase,
    phaseTicks: state.phaseTicks,
    openingTicks: state.opening,
    speeds: { ...speedsOf(course, state) },
    score,
    lives,
    level,
    over: lives === 0,
    config,
  };
  if (!config.bonus || !state.bonusTicks) return view;
  return {
    ...view,
    bonus: { ...config.bonus.at, points: bonusPointsAt(config.bonus, level), ticks: state.bonusTicks },
  };
}

const MONSTER_MARKS = { dangerous: 'G', edible: 'e', blinking: 'b', eaten: '"', waiting: '"' };

/** The maze in the text format's characters, with an edible monster as `e`, a blinking one `b`, an eaten one `"`, and the bonus `$`. */
export function render(view: MazeView): string {
  requireView(view, 'layout');
  const { layout, candies, eater, monsters, score, lives, level, over } = view;
  const grid = layout.tiles.map((row) => [...row.replace(/[.o]/g, ' ')]);
  for (const candy of candies) grid[candy.y][candy.x] = candy.super ? 'o' : '.';
  if (view.bonus) grid[view.bonus.y][view.bonus.x] = '$';
  for (const { x, y, mode } of monsters) grid[y][x] = MONSTER_MARKS[mode];
  if (eater) grid[eater.y][eater.x] = 'P';
  const figures = `Score ${score}  Lives ${lives}  Level ${level}${over ? '  Game over' : ''}`;
  return [...grid.map((row) => row.join('').trimEnd()), figures].join('\n');
}
