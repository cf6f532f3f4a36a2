import type { Json } from '@stepcade/core';
import type { Pose } from '../brains/sight';
import type { Candy } from '../paths/board';
import { type Direction, directionOf } from '../paths/headings';
import { blinkTicksAt, speedsOf } from '../rules/levels';
import { poseOf } from '../rules/movement';
import { candiesIn } from './candies';
import type { Course } from './course';
import type { Layout } from './layout';
import type { MazeOptions, Speeds } from './options';
import type { Monster, State } from './state';

/** Where an actor is. To draw it, go `progress / 1000` tiles from the centre of x, y in its direction. */
export interface ActorView extends Pose {
  /** -500 to 499. */
  readonly progress: number;
}

/** What the player of a maze chase may know. */
export interface MazeView {
  /** The maze as it was at the start. What is left to eat is in `candies`. */
  readonly layout: Layout;
  /** `steer` is the turn that it will take when it can. Null in demo mode. */
  readonly eater: (ActorView & { readonly steer: Direction | null }) | null;
  readonly monsters: readonly (ActorView & {
    readonly mode: 'dangerous' | 'edible' | 'blinking' | 'eaten' | 'waiting';
    /** It is on its way out of its home, and its brain has yet to take over. */
    readonly leaving: boolean;
    /** How long it still waits at home. */
    readonly waitTicks: number;
    /** What its brain remembers. The built-in ones remember nothing. */
    readonly memory: Json;
  })[];
  /** Those left, super-candies included, in reading order. */
  readonly candies: readonly Candy[];
  readonly candiesLeft: number;
  /** How long the monsters stay edible. */
  readonly edibleTicks: number;
  /** How many monsters have been eaten on the last super-candy. */
  readonly monstersEaten: number;
  /** How many phases of the `schedule` are over. In the even ones, monsters go to their corners. */
  readonly phase: number;
  /** How long this phase has lasted. */
  readonly phaseTicks: number;
  /** How long until anybody moves. */
  readonly openingTicks: number;
  /** At this level. */
  readonly speeds: Speeds;
  readonly score: number;
  /** The eater in play counts as one. */
  readonly lives: number;
  readonly level: number;
  readonly over: boolean;
  /** The game's options, with the names of the brains. */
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
  return {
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
}
