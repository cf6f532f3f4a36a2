import type { Seed } from '@stepcade/core';
import { describe } from '@stepcade/core/internal';
import { failCommand } from '../failure';

const MOST_GAMES = 1_000_000;

/** A seed from the command line: a number if it is written as one, so that replays hold `42` and not `"42"`. */
export const seedFrom = (text: string): Seed => (Number.isSafeInteger(+text) && `${+text}` === text ? +text : text);

/** The seeds that `--games 0-9,42` and `--seed TEXT` name. With neither, they are the 256 tournament games. */
export function seedsFrom(games: string | undefined, texts: readonly string[] = []): Seed[] {
  const seeds: Seed[] = [];
  for (const part of (games ?? (texts.length > 0 ? undefined : '0-255'))?.split(',') ?? []) {
    const [, first, last = first] = /^\s*(\d{1,15})(?:-(\d{1,15}))?\s*$/.exec(part) ?? [];
    if (!(+first <= +last))
      failCommand(`--games takes numbers and rising ranges, such as 0-255 or 1,7, not ${describe(part)}`);
    if (seeds.length + +last - +first >= MOST_GAMES)
      failCommand(`--games names more than the limit of ${MOST_GAMES} games`);
    for (let game = +first; game <= +last; game++) seeds.push(game);
  }
  const all = [...seeds, ...texts.map(seedFrom)];
  const seen = new Set<Seed>();
  for (const seed of all) {
    if (seen.has(seed)) failCommand(`Game ${describe(seed)} is named twice`);
    seen.add(seed);
  }
  return all;
}
