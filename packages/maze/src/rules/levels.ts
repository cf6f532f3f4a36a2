import type { Course } from '../model/course';
import type { Config, Speeds } from '../model/options';
import type { State } from '../model/state';

/** Half a tile a tick. No actor can then cross a whole tile unseen. */
const FASTEST = 500;

export function speedAt({ speedUp }: Config, level: number, base: number): number {
  const percent = Math.min(speedUp.mostPercent, 100 + speedUp.percent * (level - 1));
  return Math.min(FASTEST, ((base * percent) / 100) | 0);
}

/** Everyone's speed now. Every tick asks, so the course keeps those of the level that it was last asked about. */
export function speedsOf(course: Course, { config, level }: State): Speeds {
  if (course.pace?.level !== level) {
    const { eater, monster, edible, eaten, tunnel } = config.speeds;
    const speed = (base: number) => speedAt(config, level, base);
    const usual = { eater: speed(eater), monster: speed(monster), edible: speed(edible), eaten: speed(eaten) };
    const speeds = tunnel ? { ...usual, tunnel: speed(tunnel) } : usual;
    course.pace = { level, speeds };
  }
  return course.pace.speeds;
}

export const edibleTicksAt = ({ edible }: Config, level: number): number =>
  Math.max(Math.min(edible.fewest, edible.ticks), edible.ticks - edible.fewerEachLevel * (level - 1));

export const blinkTicksAt = (config: Config, level: number): number =>
  Math.floor(edibleTicksAt(config, level) / config.edible.blinkPart);
