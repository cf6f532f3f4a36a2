import type { Pose } from '../brains/sight';
import { type Candy, DIRECTIONS, type Direction, NOWHERE } from '../paths/board';
import { blinkTicksAt, speedAt } from '../rules/levels';
import { poseOf } from '../rules/movement';
import { candiesIn } from './candies';
import type { Course } from './course';
import type { Layout } from './layout';
import type { Speeds } from './options';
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
  })[];
  /** Those left, super-candies included, in reading order. */
  readonly candies: readonly Candy[];
  readonly candiesLeft: number;
  /** How long the monsters stay edible. */
  readonly edibleTicks: number;
  /** How long until anybody moves. */
  readonly openingTicks: number;
  /** At this level. */
  readonly speeds: Speeds;
  readonly score: number;
  /** The eater in play counts as one. */
  readonly lives: number;
  readonly level: number;
  readonly over: boolean;
}

export function viewOf(course: Course, state: State): MazeView {
  const { config, eater, edibleTicks, score, lives, level } = state;
  const candies = candiesIn(state.candies, course.candies);
  const speed = (of: keyof Speeds) => speedAt(config, level, config.speeds[of]);
  const modeOf = ({ errand, edible }: Monster): MazeView['monsters'][number]['mode'] => {
    if (errand === 'eaten' || errand === 'waiting') return errand;
    return edible ? (edibleTicks <= blinkTicksAt(config, level) ? 'blinking' : 'edible') : 'dangerous';
  };
  const steer = eater.steer === NOWHERE ? null : DIRECTIONS[eater.steer];
  return {
    layout: config.layout,
    eater: config.demo ? null : Object.assign(poseOf(course, eater), { progress: eater.progress, steer }),
    monsters: state.monsters.map((monster) =>
      Object.assign(poseOf(course, monster), { progress: monster.progress, mode: modeOf(monster) }),
    ),
    candies,
    candiesLeft: candies.length,
    edibleTicks,
    openingTicks: state.opening,
    speeds: { eater: speed('eater'), monster: speed('monster'), edible: speed('edible'), eaten: speed('eaten') },
    score,
    lives,
    level,
    over: lives === 0,
  };
}
