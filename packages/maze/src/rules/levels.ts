import type { Config } from '../model/options';

/** Half a tile a tick. No actor can then cross a whole tile unseen. */
const FASTEST = 500;

export function speedAt({ speedUp }: Config, level: number, base: number): number {
  const percent = Math.min(speedUp.mostPercent, 100 + speedUp.percent * (level - 1));
  return Math.min(FASTEST, ((base * percent) / 100) | 0);
}

export const edibleTicksAt = ({ edible }: Config, level: number): number =>
  Math.max(Math.min(edible.fewest, edible.ticks), edible.ticks - edible.fewerEachLevel * (level - 1));

export const blinkTicksAt = (config: Config, level: number): number =>
  Math.floor(edibleTicksAt(config, level) / config.edible.blinkPart);
